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

inline bool hasVertex(const Mesh& mesh, const glm::vec3& position, float tolerance = 0) {
    return std::any_of(mesh.positions.begin(), mesh.positions.end(),
                       [&](const glm::vec3& other) { return glm::distance(other, position) <= tolerance; });
}

}  // namespace spindrift::test
