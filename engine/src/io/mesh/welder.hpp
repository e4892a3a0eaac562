#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <optional>
#include <unordered_map>

namespace spindrift::io {

/// Builds a Mesh by welding the vertices that share a position. A welded vertex keeps the first one's colour.
class VertexWelder {
public:
    /// Returns the index of the welded vertex.
    unsigned addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color);
    void addTriangle(const glm::uvec3& triangle) { mesh_.triangles.push_back(triangle); }

    const Mesh& mesh() const { return mesh_; }
    Result<Mesh> finish() &&;

private:
    struct PositionHash {
        std::size_t operator()(const glm::vec3& position) const;
    };

    Mesh mesh_;
    std::unordered_map<glm::vec3, unsigned, PositionHash> indices_;
    bool hasColors_ = false;
};

}  // namespace spindrift::io
