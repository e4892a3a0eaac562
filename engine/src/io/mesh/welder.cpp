#include "io/mesh/welder.hpp"

#include "io/mesh/counts.hpp"

#include <glm/matrix.hpp>

#include <cmath>

namespace spindrift::io {

std::size_t VertexWelder::PositionHash::operator()(const glm::vec3& position) const {
    constexpr std::size_t prime = 31;
    const std::hash<float> hash;
    return (hash(position.x) * prime + hash(position.y)) * prime + hash(position.z);
}

unsigned VertexWelder::addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color) {
    hasColors_ = hasColors_ || color;
    // NaN equals nothing, so each such vertex would lengthen one bucket of the hash table.
    isFinite_ = isFinite_ && std::isfinite(position.x + position.y + position.z);
    if (!isFinite_ && !mesh_.positions.empty()) return 0;
    const auto [entry, isNew] = indices_.try_emplace(position, static_cast<unsigned>(mesh_.positions.size()));
    if (isNew) {
        mesh_.positions.push_back(position);
        mesh_.colors.push_back(color.value_or(plainColor_));
    }
    return entry->second;
}

std::vector<unsigned> VertexWelder::addVertices(const Mesh& part, const glm::mat4& transform) {
    std::vector<unsigned> welded(part.positions.size());
    for (std::size_t i = 0; i < welded.size(); ++i) {
        const glm::vec3 position = glm::mat3(transform) * part.positions[i] + glm::vec3(transform[3]);
        welded[i] = addVertex(position, part.colors.empty() ? std::nullopt : std::optional(part.colors[i]));
    }
    return welded;
}

void VertexWelder::addMesh(const Mesh& part, const glm::mat4& transform) {
    const std::vector<unsigned> welded = addVertices(part, transform);
    const bool isMirrored = glm::determinant(transform) < 0;
    for (const glm::uvec3& t : part.triangles) {
        addTriangle({welded[t.x], welded[isMirrored ? t.z : t.y], welded[isMirrored ? t.y : t.z]});
    }
}

Result<Mesh> VertexWelder::finish() && {
    if (!isFinite_) return Error{ErrorCode::Syntax, "", "has a vertex that is not finite"};
    const Status within = MeshCounts{mesh_.positions.size(), mesh_.triangles.size()}.check();
    if (!within) return within.errors();
    if (mesh_.positions.empty()) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (!hasColors_) mesh_.colors = std::vector<glm::vec3>();
    return std::move(mesh_);
}

}  // namespace spindrift::io
