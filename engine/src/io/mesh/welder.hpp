#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <glm/mat4x4.hpp>

#include <array>
#include <optional>
#include <unordered_map>

namespace spindrift::io {

/// What a file may say of a triangle's corner, besides its vertex.
struct CornerAttributes {
    std::optional<glm::vec2> uv{};
    std::optional<glm::vec3> normal{};  ///< It may have any length.
};

/// Holds a part of a mesh that is not yet welded. It has a UV and a normal for each vertex, or none.
struct MeshPiece {
    Mesh mesh{};
    std::vector<glm::vec2> uvs{};
    std::vector<glm::vec3> normals{};

    CornerAttributes attributesOf(std::size_t vertex) const {
        return {uvs.empty() ? std::nullopt : std::optional(uvs[vertex]),
                normals.empty() ? std::nullopt : std::optional(normals[vertex])};
    }
};

/// Builds a Mesh by welding the vertices that share a position. A welded vertex keeps the first one's colour.
class VertexWelder {
public:
    /// A vertex without a colour gets `plainColor`, if any other vertex has one.
    explicit VertexWelder(const glm::vec3& plainColor = glm::vec3(1)) : plainColor_(plainColor) {}

    /// Returns the index of the welded vertex.
    unsigned addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color);
    /// If any corner of the mesh has a UV, one without gets (0, 0). If any has a normal, one without gets its
    /// triangle's. A value that is not finite, and a normal of no length, count as missing.
    void addTriangle(const glm::uvec3& triangle, const std::array<CornerAttributes, 3>& corners = {});
    /// Adds the part's vertices, transformed, and returns the welded index of each.
    std::vector<unsigned> addVertices(const Mesh& part, const glm::mat4& transform);
    /// Adds the part's triangles too. They keep their outside if the transform is a reflection.
    void addMesh(const MeshPiece& part, const glm::mat4& transform);

    const Mesh& mesh() const { return mesh_; }
    /// Refuses a mesh that is empty, is past the limits or has a position that is not finite.
    Result<Mesh> finish() &&;

private:
    void completeCorners();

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
