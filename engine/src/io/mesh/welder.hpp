#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <glm/mat4x4.hpp>

#include <optional>
#include <unordered_map>

namespace spindrift::io {

/// Builds a Mesh by welding the vertices that share a position. A welded vertex keeps the first one's colour.
class VertexWelder {
public:
    /// A vertex without a colour gets `plainColor`, if any other vertex has one.
    explicit VertexWelder(const glm::vec3& plainColor = glm::vec3(1)) : plainColor_(plainColor) {}

    /// Returns the index of the welded vertex.
    unsigned addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color);
    void addTriangle(const glm::uvec3& triangle) { mesh_.triangles.push_back(triangle); }
    /// Adds the part's vertices, transformed, and returns the welded index of each.
    std::vector<unsigned> addVertices(const Mesh& part, const glm::mat4& transform);
    /// Adds the part's triangles too. They keep their outside if the transform is a reflection.
    void addMesh(const Mesh& part, const glm::mat4& transform);

    const Mesh& mesh() const { return mesh_; }
    /// Refuses a mesh that is empty, is past the limits or has a position that is not finite.
    Result<Mesh> finish() &&;

private:
    struct PositionHash {
        std::size_t operator()(const glm::vec3& position) const;
    };

    glm::vec3 plainColor_;
    Mesh mesh_;
    std::unordered_map<glm::vec3, unsigned, PositionHash> indices_;
    bool hasColors_ = false;
    bool isFinite_ = true;
};

}  // namespace spindrift::io
