#pragma once

#include <spindrift/io.hpp>

#include <gtest/gtest.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace spindrift::test {

inline Mesh decoded(std::string_view bytes, const std::string& name, const io::FileReader& reader = {}) {
    const Result<Mesh> mesh = io::decodeMesh(bytes, name, reader);
    EXPECT_EQ(mesh.message(), "");
    return mesh ? *mesh : Mesh();
}

/// Returns the sum of the triangles' normals, each as long as its area.
inline glm::vec3 areaOf(const Mesh& mesh) {
    glm::vec3 area(0);
    for (const glm::uvec3& t : mesh.triangles) {
        area += glm::cross(mesh.positions[t.y] - mesh.positions[t.x], mesh.positions[t.z] - mesh.positions[t.x]) / 2.0F;
    }
    return area;
}

/// Checks that each corner has the UV and the normal that these functions give for its position.
inline void expectCorners(const Mesh& mesh, const auto& uvAt, const auto& normalAt, float tolerance = 1e-5F) {
    ASSERT_FALSE(mesh.triangles.empty());
    ASSERT_EQ(mesh.cornerUvs.size(), 3 * mesh.triangles.size());
    ASSERT_EQ(mesh.cornerNormals.size(), 3 * mesh.triangles.size());
    for (std::size_t i = 0; i < mesh.cornerUvs.size(); ++i) {
        const glm::vec3& position = mesh.positions[mesh.triangles[i / 3][static_cast<int>(i % 3)]];
        EXPECT_LE(glm::distance(mesh.cornerUvs[i], uvAt(position)), tolerance) << "corner " << i;
        EXPECT_LE(glm::distance(mesh.cornerNormals[i], glm::normalize(normalAt(position))), tolerance)
            << "corner " << i;
    }
}

inline bool hasVertex(const Mesh& mesh, const glm::vec3& position, float tolerance = 0) {
    return std::any_of(mesh.positions.begin(), mesh.positions.end(),
                       [&](const glm::vec3& other) { return glm::distance(other, position) <= tolerance; });
}

}  // namespace spindrift::test
