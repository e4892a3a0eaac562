#pragma once

#include "io/bytes.hpp"

#include <spindrift/asset.hpp>
#include <spindrift/limits.hpp>

#include <cstdint>

namespace spindrift::io {

/// Says how much a mesh file holds. A file is counted before it is decoded, so that one past a limit is refused
/// quickly.
struct MeshCounts {
    std::uint64_t vertices = 0;
    std::uint64_t triangles = 0;  ///< A point or a line counts as one.
    std::uint64_t maxCorners = 0;
    bool hasUvs = false;
    bool hasNormals = false;

    void addFace(std::uint64_t corners) {
        triangles += std::max<std::uint64_t>(corners, 3) - 2;
        maxCorners = std::max(maxCorners, corners);
    }

    /// Returns the size of the decoded Mesh, with a colour for each vertex.
    std::uint64_t decodedBytes() const {
        const std::uint64_t cornerBytes = (hasUvs ? sizeof(glm::vec2) : 0) + (hasNormals ? sizeof(glm::vec3) : 0);
        return vertices * 2 * sizeof(glm::vec3) + triangles * (sizeof(glm::uvec3) + 3 * cornerBytes);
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
