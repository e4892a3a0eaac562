#pragma once

#include "io/bytes.hpp"

#include <spindrift/limits.hpp>

#include <cstdint>

namespace spindrift::io {

/// How much a mesh file holds. It is tallied before it is decoded, so that one past a limit is refused quickly.
struct MeshTally {
    std::uint64_t vertices = 0;
    std::uint64_t triangles = 0;  ///< A point or a line counts as one.
    std::uint64_t mostCorners = 0;

    void addFace(std::uint64_t corners) {
        triangles += std::max<std::uint64_t>(corners, 3) - 2;
        mostCorners = std::max(mostCorners, corners);
    }

    Status check() const {
        if (std::max(vertices, triangles) > limits::meshElements) {
            return pastLimit(limits::meshElements, "vertices or triangles");
        }
        // Triangulating takes time as the square of the corners.
        if (mostCorners > limits::polygonCorners) return pastLimit(limits::polygonCorners, "corners in a polygon");
        return {};
    }
};

inline Error unsoundMesh(std::string_view extension, const std::string& cause) {
    return {ErrorCode::Syntax, "", "is not a sound ." + std::string(extension) + " file: " + cause};
}

}  // namespace spindrift::io
