#include "io/mesh/joiner.hpp"

namespace spindrift::io {

std::size_t MeshJoiner::PositionHash::operator()(const glm::vec3& position) const {
    const std::hash<float> hash;
    return (hash(position.x) * 31 + hash(position.y)) * 31 + hash(position.z);
}

unsigned MeshJoiner::addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color) {
    hasColors_ = hasColors_ || color;
    const auto [entry, isNew] = indices_.try_emplace(position, static_cast<unsigned>(mesh_.positions.size()));
    if (isNew) {
        mesh_.positions.push_back(position);
        mesh_.colors.push_back(color.value_or(glm::vec3(1)));
    }
    return entry->second;
}

Result<Mesh> MeshJoiner::finish() && {
    if (mesh_.positions.empty()) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (!hasColors_) mesh_.colors = std::vector<glm::vec3>();
    return std::move(mesh_);
}

}  // namespace spindrift::io
