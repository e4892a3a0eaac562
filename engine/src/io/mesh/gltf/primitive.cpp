#include "io/mesh/gltf/primitive.hpp"

#include "io/mesh/gltf/compression.hpp"
#include "io/mesh/polygon.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace spindrift::io::gltf {
namespace {

/// Returns the first components of each of `count` elements.
template <class T = glm::vec3>
std::vector<T> toVectors(const std::vector<float>& components, std::size_t count) {
    std::vector<T> vectors(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::copy_n(&components[i * (components.size() / count)], T::length(), glm::value_ptr(vectors[i]));
    }
    return vectors;
}

/// Points and lines have no triangles. A triangle that names a vertex which the primitive lacks is left out, as a GPU
/// may do.
std::vector<glm::uvec3> assemble(int mode, const std::vector<unsigned>& corners, std::size_t vertices) {
    std::vector<glm::uvec3> triangles;
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) triangles = unstrip(corners);
    for (glm::uvec3& t : triangles) t = {corners[t.x], corners[t.y], corners[t.z]};
    for (std::size_t i = 2; mode == TINYGLTF_MODE_TRIANGLE_FAN && i < corners.size(); ++i) {
        triangles.emplace_back(corners[0], corners[i - 1], corners[i]);
    }
    for (std::size_t i = 2; mode == TINYGLTF_MODE_TRIANGLES && i < corners.size(); i += 3) {
        triangles.emplace_back(corners[i - 2], corners[i - 1], corners[i]);
    }
    const auto dropped = std::erase_if(triangles, [&](const glm::uvec3& t) {
        return std::max({t.x, t.y, t.z}) >= vertices;
    });
    require(dropped == 0 || !triangles.empty(), "every triangle of a primitive names a vertex which it lacks");
    return triangles;
}

template <class T = glm::vec3>
std::vector<T> readVectors(const DracoMesh& mesh, int id, const tinygltf::Accessor& accessor, bool isNormalized) {
    DracoAttribute attribute = mesh.read(id, T::length());
    const float fullScale = isNormalized && attribute.isUnscaled ? fullScaleOf(accessor.componentType) : 1;
    for (float& value : attribute.values) value /= fullScale;
    return toVectors<T>(attribute.values, mesh.vertices);
}

/// Reads a primitive's UVs and normals, from its Draco data if they are there.
struct AttributeReader {
    const tinygltf::Model& model;
    const tinygltf::Primitive& primitive;
    Accessors& accessors;
    const DracoMesh* draco = nullptr;
    const tinygltf::Value* dracoIds = nullptr;

    /// An attribute that is malformed is left out and is no error, since the mesh may be wanted only for its shape.
    template <class T>
    std::vector<T> read(const std::string& name, std::size_t count) const {
        try {
            const tinygltf::Accessor* accessor = attributeOf(model, primitive, name);
            if (accessor == nullptr) return {};
            if (draco != nullptr && dracoIds->Has(name)) {
                return readVectors<T>(*draco, numberIn(*dracoIds, name.c_str()), *accessor, accessor->normalized);
            }
            if (accessor->count != count) return {};
            return toVectors<T>(accessors.read(primitive.attributes.at(name), T::length(), T::length()), count);
        } catch (const Refusal& refusal) {
            if (refusal.errors.front().code == ErrorCode::LimitExceeded) throw;
            return {};
        }
    }

    MeshPiece complete(Mesh mesh) const {
        const std::size_t count = mesh.positions.size();
        return {std::move(mesh), read<glm::vec2>("TEXCOORD_0", count), read<glm::vec3>("NORMAL", count)};
    }
};

MeshPiece readDraco(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                    const tinygltf::Value& extension, Accessors& accessors) {
    const DracoMesh source = decodeDraco(accessors.view(numberIn(extension, "bufferView")));
    const tinygltf::Value& ids = memberOf(extension, "attributes");
    const tinygltf::Accessor& positions = *attributeOf(model, primitive, "POSITION");
    Mesh part{readVectors(source, numberIn(ids, "POSITION"), positions, positions.normalized)};
    if (const tinygltf::Accessor* colors = attributeOf(model, primitive, "COLOR_0")) {
        // An attribute may be stored beside the compressed ones.
        part.colors = ids.Has("COLOR_0")
                          ? readVectors(source, numberIn(ids, "COLOR_0"), *colors, true)
                          : toVectors(accessors.read(primitive.attributes.at("COLOR_0"), 3, 4, true), colors->count);
        require(part.colors.size() == part.positions.size(), "a primitive has more or fewer colours than positions");
    }
    part.triangles = assemble(TINYGLTF_MODE_TRIANGLES, source.corners, part.positions.size());
    return AttributeReader{model, primitive, accessors, &source, &ids}.complete(std::move(part));
}

}  // namespace

const tinygltf::Accessor* attributeOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                      const std::string& name) {
    const auto found = primitive.attributes.find(name);
    return found != primitive.attributes.end() ? &itemOf(model.accessors, found->second, "accessors") : nullptr;
}

MeshCounts countPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    const tinygltf::Accessor* positions = attributeOf(model, primitive, "POSITION");
    if (positions == nullptr) return {};
    const tinygltf::Accessor* colors = attributeOf(model, primitive, "COLOR_0");
    require(colors == nullptr || colors->count == positions->count,
            "a primitive has more or fewer colours than positions");
    const int mode = primitive.mode;
    const std::size_t corners =
        (primitive.indices < 0 ? *positions : itemOf(model.accessors, primitive.indices, "accessors")).count;
    const std::size_t leastCorners = mode == TINYGLTF_MODE_POINTS ? 1 : mode < TINYGLTF_MODE_TRIANGLES ? 2 : 3;
    require(positions->count > 0 && mode <= TINYGLTF_MODE_TRIANGLE_FAN && corners >= leastCorners,
            "a primitive is unfinished");
    return {.vertices = positions->count,
            .triangles = mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners,
            .hasUvs = primitive.attributes.contains("TEXCOORD_0"),
            .hasNormals = primitive.attributes.contains("NORMAL")};
}

MeshPiece readPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive, Accessors& accessors) {
    if (const tinygltf::Value* draco = extensionOf(primitive, "KHR_draco_mesh_compression")) {
        return readDraco(model, primitive, *draco, accessors);
    }
    const std::size_t count = attributeOf(model, primitive, "POSITION")->count;
    Mesh part{toVectors(accessors.read(primitive.attributes.at("POSITION"), 3, 3), count)};
    if (primitive.attributes.contains("COLOR_0")) {
        part.colors = toVectors(accessors.read(primitive.attributes.at("COLOR_0"), 3, 4, true), count);
    }
    std::vector<unsigned> corners;
    if (primitive.indices < 0) {
        corners.resize(count);
        std::iota(corners.begin(), corners.end(), 0U);
    } else {
        for (const float index : accessors.read(primitive.indices, 1, 1)) {
            corners.push_back(index >= 0 && index < static_cast<float>(count) ? static_cast<unsigned>(index) : ~0U);
        }
    }
    part.triangles = assemble(primitive.mode, corners, count);
    return AttributeReader{model, primitive, accessors}.complete(std::move(part));
}

}  // namespace spindrift::io::gltf
