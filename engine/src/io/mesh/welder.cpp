#include "io/mesh/welder.hpp"

namespace spindrift::io {

std::size_t VertexWelder::PositionHash::operator()(const glm::vec3& position) const {
    constexpr std::size_t prime = 31;
    const std::hash<float> hash;
    return (hash(position.x) * prime + hash(position.y)) * prime + hash(position.z);
}

unsigned VertexWelder::addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color) {
    hasColors_ = hasColors_ || color;
    const auto [entry, isNew] = indices_.try_emplace(position, static_cast<unsigned>(mesh_.positions.size()));
    if (isNew) {
        mesh_.positions.push_back(position);
        mesh_.colors.push_back(color.value_or(glm::vec3(1)));
    }
    return entry->second;
}

Result<Mesh> VertexWelder::finish() && {
    if (mesh_.positions.empty()) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (!hasColors_) mesh_.colors = std::vector<glm::vec3>();
    return std::move(mesh_);
}

}  // namespace spindrift::io
