// A mesh particle's corners, as shaders/draw/facing.glsl reads them.
#include "compose/recipe.hpp"

namespace spindrift {

void addParticleMesh(Recipe& recipe, const ParticleMesh& described) {
    const Mesh& mesh = *described.file.data;
    // Twice the area long, which weights the mean at a vertex.
    const auto faceNormal = [&](const glm::uvec3& t) {
        return glm::cross(mesh.positions[t.y] - mesh.positions[t.x], mesh.positions[t.z] - mesh.positions[t.x]);
    };
    std::vector<glm::vec3> normals(mesh.positions.size(), glm::vec3(0));
    for (const glm::uvec3& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) normals[triangle[corner]] += faceNormal(triangle);
    }
    float tallest = 1e-20F;
    for (const glm::vec3& position : mesh.positions) tallest = std::max(tallest, std::abs(position.y));

    recipe.features.sprite = glsl::spriteSquare;
    recipe.features.meshFirst = static_cast<int>(recipe.table.size());
    recipe.features.meshCorners = static_cast<int>(3 * mesh.triangles.size());
    glsl::Maths maths;
    for (const glm::uvec3& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t i = triangle[corner];
            const glm::vec3 color = described.colors && !mesh.colors.empty() ? mesh.colors[i] : glm::vec3(1);
            const glm::vec3 normal = maths.normalizeOr(described.smooth ? normals[i] : faceNormal(triangle), {0, 0, 1});
            recipe.table.emplace_back(glm::floatBitsToUint(mesh.positions[i]), maths.packColor(color));
            recipe.table.push_back(glm::floatBitsToUint(glm::vec4(normal, 0.5F * mesh.positions[i].y / tallest)));
        }
    }
}

}  // namespace spindrift
