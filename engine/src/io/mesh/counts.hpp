#pragma once

#include "io/bytes.hpp"

#include <spindrift/limits.hpp>

#include <cstdint>

namespace spindrift::io {

/// Says how much a mesh file holds. A file is counted before it is decoded, so that one past a limit is refused
/// quickly.
struct MeshCounts {
    std::uint64_t vertices = 0;
    std::uint64_t triangles = 0;  ///< A point or a line counts as one.
    std::uint64_t maxCorners = 0;

    void addFace(std::uint64_t corners) {
        triangles += std::max<std::uint64_t>(corners, 3) - 2;
        maxCorners = std::max(maxCorners, corners);
    }

    Status check() const {
        if (std::max(vertices, triangles) > limits::meshElements) {
            return pastLimit(limits::meshElements, "vertices or triangles");
        }
        // The time to triangulate a polygon grows with the square of its corners.
        if (maxCorners > limits::polygonCorners) return pastLimit(limits::polygonCorners, "corners in a polygon");
        return {};
    }
};

inline Error malformedMesh(std::string_view extension, const std::string& cause) {
    return {ErrorCode::Syntax, "", "is not a sound ." + std::string(extension) + " file: " + cause};
}

}  // namespace spindrift::io
