#include "io/mesh/formats.hpp"
#include "io/mesh/gltf/primitive.hpp"
#include "io/mesh/welder.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
// The next header uses those above without including them.
#include <glm/gtc/color_space.hpp>

#include <array>
#include <set>

namespace spindrift::io {
namespace gltf {
namespace {

/// A quantised rotation is only nearly of unit length, so it is normalised.
glm::mat4 compose(const glm::vec3& translation, const glm::vec4& rotation, const glm::vec3& scale) {
    const glm::quat turn = glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::mat4(1), translation) * glm::mat4_cast(turn), scale);
}

/// Returns the element that starts at `numbers[index * T::length()]`, or `ifAbsent` if there are too few numbers.
template <class T, class Number>
T vectorAt(const std::vector<Number>& numbers, std::size_t index, T ifAbsent) {
    if (numbers.size() < (index + 1) * T::length()) return ifAbsent;
    for (int i = 0; i < T::length(); ++i) ifAbsent[i] = static_cast<float>(numbers[index * T::length() + i]);
    return ifAbsent;
}

template <class Number>
glm::mat4 transformAt(std::size_t index, const std::vector<Number>& translations, const std::vector<Number>& rotations,
                      const std::vector<Number>& scales) {
    return compose(vectorAt(translations, index, glm::vec3(0)), vectorAt(rotations, index, glm::vec4(0, 0, 0, 1)),
                   vectorAt(scales, index, glm::vec3(1)));
}

glm::mat4 parentFromNode(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::mat4(glm::make_mat4(node.matrix.data()));
    return transformAt(0, node.translation, node.rotation, node.scale);
}

/// A file without scenes is a library of parts, and shows every node that has no parent.
std::vector<int> rootsOf(const tinygltf::Model& model) {
    if (!model.scenes.empty()) return itemOf(model.scenes, std::max(model.defaultScene, 0), "scenes").nodes;
    std::set<int> roots;
    for (int i = 0; i < std::ssize(model.nodes); ++i) roots.insert(i);
    for (const tinygltf::Node& node : model.nodes) {
        for (const int child : node.children) roots.erase(child);
    }
    return {roots.begin(), roots.end()};
}

/// Holds a document's scene, flattened.
class Scene {
public:
    explicit Scene(std::string_view bytes) : document_(bytes) {
        checkDataSize(document_);
        // A file that has no nodes either shows each of its meshes once.
        const bool hasOnlyMeshes = model_.nodes.empty() && model_.scenes.empty();
        for (int i = 0; hasOnlyMeshes && i < std::ssize(model_.meshes); ++i) model_.nodes.emplace_back().mesh = i;

        for (const int root : rootsOf(model_)) place(root, glm::mat4(1), 1);
        for (std::size_t i = 0; i < order_.size(); ++i) {  // NOLINT(modernize-loop-convert): The list grows.
            const auto [node, depth] = order_[i];
            for (const int child : model_.nodes[node].children) place(child, worldFromNode_[node], depth + 1);
        }
    }

    MeshCounts count() const {
        std::map<int, MeshCounts> meshes;
        MeshCounts total;
        for (const auto& [index, depth] : order_) {
            const tinygltf::Node& node = model_.nodes[index];
            if (node.mesh < 0) continue;
            if (!meshes.contains(node.mesh)) meshes[node.mesh] = countMesh(itemOf(model_.meshes, node.mesh, "meshes"));
            add(total, meshes[node.mesh], instanceCount(node));
        }
        return total;
    }

    Result<Mesh> read(const FileReader& reader) const {
        Accessors accessors(document_, reader);
        std::map<int, std::vector<MeshPiece>> meshes;
        // Draco data may hold more than its accessors claim, so everything is counted again.
        MeshCounts decoded;
        MeshCounts placed;
        VertexWelder welder;
        for (const auto& [index, depth] : order_) {
            const tinygltf::Node& node = model_.nodes[index];
            if (node.mesh < 0) continue;
            if (!meshes.contains(node.mesh)) meshes[node.mesh] = readMesh(model_.meshes[node.mesh], accessors, decoded);
            if (meshes[node.mesh].empty()) continue;
            for (const glm::mat4& worldFromMesh : instancesOf(index, accessors)) {
                for (const MeshPiece& part : meshes[node.mesh]) {
                    add(placed, {part.mesh.positions.size(), part.mesh.triangles.size()}, 1);
                    welder.addMesh(part, worldFromMesh);
                }
            }
        }
        return std::move(welder).finish();
    }

private:
    static void add(MeshCounts& total, const MeshCounts& more, std::uint64_t times) {
        require(more.check());
        total.vertices += more.vertices * times;
        total.triangles += more.triangles * times;
        total.hasUvs = total.hasUvs || more.hasUvs;
        total.hasNormals = total.hasNormals || more.hasNormals;
        require(total.check());
    }

    void place(int node, const glm::mat4& worldFromParent, std::size_t depth) {
        if (depth > limits::meshNesting) require(pastLimit(limits::meshNesting, "nested nodes"));
        const glm::mat4 worldFromNode = worldFromParent * parentFromNode(itemOf(model_.nodes, node, "nodes"));
        require(worldFromNode_.emplace(node, worldFromNode).second, "its nodes do not form a tree");
        order_.emplace_back(node, depth);
    }

    MeshCounts countMesh(const tinygltf::Mesh& mesh) const {
        MeshCounts counts;
        for (const tinygltf::Primitive& primitive : mesh.primitives) add(counts, countPrimitive(model_, primitive), 1);
        return counts;
    }

    std::vector<MeshPiece> readMesh(const tinygltf::Mesh& mesh, Accessors& accessors, MeshCounts& decoded) const {
        std::vector<MeshPiece> parts;
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (!primitive.attributes.contains("POSITION")) continue;
            Mesh& part = parts.emplace_back(readPrimitive(model_, primitive, accessors)).mesh;
            require(!part.positions.empty(), "a primitive is unfinished");
            add(decoded, {part.positions.size(), part.triangles.size()}, 1);
            for (glm::vec3& color : part.colors) color = glm::convertLinearToSRGB(color);
        }
        return parts;
    }

    /// Returns the accessors of the translations, rotations and scales of a node's instances, with -1 for any that it
    /// lacks.
    static std::array<int, 3> instanceAccessors(const tinygltf::Node& node) {
        const tinygltf::Value* instancing = extensionOf(node, "EXT_mesh_gpu_instancing");
        if (instancing == nullptr) return {-1, -1, -1};
        const tinygltf::Value& attributes = memberOf(*instancing, "attributes");
        return {numberIn(attributes, "TRANSLATION"), numberIn(attributes, "ROTATION"), numberIn(attributes, "SCALE")};
    }

    std::size_t instanceCount(const tinygltf::Node& node) const {
        std::set<std::size_t> counts;
        for (const int index : instanceAccessors(node)) {
            if (index >= 0) counts.insert(itemOf(model_.accessors, index, "accessors").count);
        }
        require(counts.size() <= 1 && !counts.contains(0),
                "the attributes of a node's instances are empty or differ in length");
        return counts.empty() ? 1 : *counts.begin();
    }

    /// A skin is not applied. But that of a quantised mesh holds the scale of its positions in its inverse bind
    /// matrices, so such a mesh is placed by its first joint.
    glm::mat4 worldFromMeshOf(int index, Accessors& accessors) const {
        const tinygltf::Node& node = model_.nodes[index];
        if (node.skin < 0) return worldFromNode_.at(index);
        const tinygltf::Accessor* positions = attributeOf(model_, model_.meshes[node.mesh].primitives[0], "POSITION");
        if (positions == nullptr || positions->componentType == TINYGLTF_COMPONENT_TYPE_FLOAT)
            return worldFromNode_.at(index);
        const tinygltf::Skin& skin = itemOf(model_.skins, node.skin, "skins");
        const auto joint = worldFromNode_.find(itemOf(skin.joints, 0, "joints"));
        require(joint != worldFromNode_.end(), "a skin's joint is not in the scene");
        if (skin.inverseBindMatrices < 0) return joint->second;
        return joint->second * accessors.firstMatrix(skin.inverseBindMatrices);
    }

    std::vector<glm::mat4> instancesOf(int index, Accessors& accessors) const {
        const auto [translation, rotation, scale] = instanceAccessors(model_.nodes[index]);
        const auto readAll = [&](int accessor, int width) {
            return accessor < 0 ? std::vector<float>() : accessors.read(accessor, width, width);
        };
        const std::vector<float> translations = readAll(translation, 3);
        const std::vector<float> rotations = readAll(rotation, 4);
        const std::vector<float> scales = readAll(scale, 3);
        std::vector<glm::mat4> instances(instanceCount(model_.nodes[index]), worldFromMeshOf(index, accessors));
        for (std::size_t i = 0; i < instances.size(); ++i)
            instances[i] *= transformAt(i, translations, rotations, scales);
        return instances;
    }

    Document document_;
    tinygltf::Model& model_ = document_.model;
    std::vector<std::pair<int, std::size_t>>
        order_;  ///< These are the scene's nodes, breadth first, with their depths.
    std::map<int, glm::mat4> worldFromNode_;
};

}  // namespace
}  // namespace gltf

Result<MeshCounts> countGltf(std::string_view bytes) {
    try {
        return gltf::Scene(bytes).count();
    } catch (const gltf::Refusal& refusal) {
        return refusal.errors;
    }
}

Result<Mesh> decodeGltf(std::string_view bytes, const FileReader& reader) {
    try {
        return gltf::Scene(bytes).read(reader);
    } catch (const gltf::Refusal& refusal) {
        return refusal.errors;
    }
}

}  // namespace spindrift::io
