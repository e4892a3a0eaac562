#include "io/mesh/scene.hpp"

#include "io/mesh/counts.hpp"
#include "io/mesh/welder.hpp"

#include <assimp/scene.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace spindrift::io {
namespace {

Status addPart(VertexWelder& welder, const aiMesh& part, const aiMatrix4x4& transform) {
    std::vector<unsigned> welded(part.mNumVertices);
    for (unsigned i = 0; i < part.mNumVertices; ++i) {
        const aiVector3D at = transform * part.mVertices[i];
        if (!std::isfinite(at.x + at.y + at.z)) return Error{ErrorCode::Syntax, "", "has a vertex that is not finite"};
        std::optional<glm::vec3> color;
        if (part.HasVertexColors(0)) color = {part.mColors[0][i].r, part.mColors[0][i].g, part.mColors[0][i].b};
        welded[i] = welder.addVertex({at.x, at.y, at.z}, color);
    }

    const bool isMirrored = transform.Determinant() < 0;
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        glm::uvec3 triangle(welded[face.mIndices[0]], welded[face.mIndices[1]], welded[face.mIndices[2]]);
        if (isMirrored) std::swap(triangle.y, triangle.z);
        welder.addTriangle(triangle);
    }
    return MeshCounts{welder.mesh().positions.size(), welder.mesh().triangles.size()}.check();
}

}  // namespace

Status checkScene(const aiScene& scene) {
    for (const aiMesh* part : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const auto isMissing = [&](unsigned index) { return index >= part->mNumVertices; };
        if (!part->HasPositions() && part->mNumVertices > 0) return Error{ErrorCode::Syntax, "", "has no positions"};
        for (const aiFace& face : std::span(part->mFaces, part->mNumFaces)) {
            if (face.mNumIndices == 0) return Error{ErrorCode::Syntax, "", "has a face with no vertices"};
            if (std::any_of(face.mIndices, face.mIndices + face.mNumIndices, isMissing)) {
                return Error{ErrorCode::Syntax, "", "has a face that names a vertex which it lacks"};
            }
        }
    }
    return {};
}

Result<Mesh> flattenScene(const aiScene& scene) {
    VertexWelder welder;
    std::vector<std::pair<const aiNode*, aiMatrix4x4>> nodes;
    if (scene.mRootNode != nullptr) nodes.emplace_back(scene.mRootNode, scene.mRootNode->mTransformation);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto [node, transform] = nodes[i];
        for (const unsigned part : std::span(node->mMeshes, node->mNumMeshes)) {
            if (const Status added = addPart(welder, *scene.mMeshes[part], transform); !added) return added.errors();
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            nodes.emplace_back(child, transform * child->mTransformation);
        }
    }
    return std::move(welder).finish();
}

}  // namespace spindrift::io
