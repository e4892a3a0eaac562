#include "io/mesh/scene.hpp"

#include "io/mesh/tally.hpp"

#include <assimp/scene.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <unordered_map>

namespace spindrift::io {
namespace {

struct PositionHash {
    std::size_t operator()(const glm::vec3& position) const {
        const std::hash<float> hash;
        return (hash(position.x) * 31 + hash(position.y)) * 31 + hash(position.z);
    }
};

class MeshJoiner {
public:
    Status add(const aiMesh& part, const aiMatrix4x4& transform) {
        std::vector<unsigned> joined(part.mNumVertices);
        for (unsigned i = 0; i < part.mNumVertices; ++i) {
            const aiVector3D at = transform * part.mVertices[i];
            if (!std::isfinite(at.x + at.y + at.z))
                return Error{ErrorCode::Syntax, "", "has a vertex that is not finite"};
            joined[i] = indexOf({at.x, at.y, at.z}, part.HasVertexColors(0) ? part.mColors[0][i] : aiColor4D(1));
        }
        hasColors_ = hasColors_ || part.HasVertexColors(0);

        const bool isMirrored = transform.Determinant() < 0;
        for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            glm::uvec3 triangle(joined[face.mIndices[0]], joined[face.mIndices[1]], joined[face.mIndices[2]]);
            if (isMirrored) std::swap(triangle.y, triangle.z);
            mesh_.triangles.push_back(triangle);
        }
        return MeshTally{mesh_.positions.size(), mesh_.triangles.size()}.check();
    }

    Result<Mesh> finish() && {
        if (mesh_.positions.empty()) return Error{ErrorCode::Syntax, "", "has no vertices"};
        if (!hasColors_) mesh_.colors = std::vector<glm::vec3>();
        return std::move(mesh_);
    }

private:
    unsigned indexOf(const glm::vec3& position, const aiColor4D& color) {
        const auto [entry, isNew] = indices_.try_emplace(position, static_cast<unsigned>(mesh_.positions.size()));
        if (isNew) {
            mesh_.positions.push_back(position);
            mesh_.colors.emplace_back(color.r, color.g, color.b);
        }
        return entry->second;
    }

    Mesh mesh_;
    std::unordered_map<glm::vec3, unsigned, PositionHash> indices_;
    bool hasColors_ = false;
};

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
    MeshJoiner joiner;
    std::vector<std::pair<const aiNode*, aiMatrix4x4>> nodes;
    if (scene.mRootNode != nullptr) nodes.emplace_back(scene.mRootNode, scene.mRootNode->mTransformation);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto [node, transform] = nodes[i];
        for (const unsigned part : std::span(node->mMeshes, node->mNumMeshes)) {
            if (const Status added = joiner.add(*scene.mMeshes[part], transform); !added) return added.errors();
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            nodes.emplace_back(child, transform * child->mTransformation);
        }
    }
    return std::move(joiner).finish();
}

}  // namespace spindrift::io
