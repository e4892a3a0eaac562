#include "io/mesh/gltf/compression.hpp"

#include "effect/text.hpp"
#include "io/mesh/gltf/accessors.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace spindrift::io::gltf {
namespace {

std::vector<float> readDracoAttribute(const draco::Mesh& mesh, int id, int components,
                                      const tinygltf::Accessor& accessor, bool isNormalized) {
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
    require(attribute != nullptr && attribute->num_components() >= components, "its Draco data lacks an attribute");
    // Draco scales the integers that it knows to be normalised.
    const bool needsScaling =
        isNormalized && !attribute->normalized() && draco::IsDataTypeIntegral(attribute->data_type());
    const float fullScale = needsScaling ? fullScaleOf(accessor.componentType) : 1;
    std::vector<float> values(std::size_t{mesh.num_points()} * components);
    for (std::uint32_t i = 0; i < mesh.num_points(); ++i) {
        const draco::AttributeValueIndex index = attribute->mapped_index(draco::PointIndex(i));
        float* value = &values[std::size_t{i} * components];
        require(index.value() < attribute->size() &&
                    attribute->ConvertValue(index, static_cast<std::int8_t>(components), value),
                "its Draco data is damaged");
    }
    for (float& value : values) value /= fullScale;
    return values;
}

}  // namespace

std::string decodeMeshopt(const tinygltf::Value& meshopt, std::string_view packed) {
    const std::string& mode = memberOf(meshopt, "mode").Get<std::string>();
    const std::string& filter = memberOf(meshopt, "filter").Get<std::string>();
    const std::size_t count = numberIn(meshopt, "count", 0);
    const std::size_t stride = numberIn(meshopt, "byteStride", 0);

    decltype(&meshopt_decodeVertexBuffer) decode = nullptr;
    const bool hasIndexStride = stride == 2 || stride == 4;
    if (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0) decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES" && hasIndexStride && count % 3 == 0) decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES" && hasIndexStride) decode = meshopt_decodeIndexSequence;
    std::string bytes(count * stride, '\0');
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    require(decode != nullptr && count > 0 && decode(bytes.data(), count, stride, source, packed.size()) == 0,
            "its meshopt data is damaged");

    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else {
        require(filter.empty() || filter == "NONE", "its meshopt data cannot have the filter " + quote(filter));
    }
    return bytes;
}

DracoMesh decodeDraco(std::string_view packed) {
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    require(decoded.ok(), "its Draco data is damaged");
    const std::shared_ptr<const draco::Mesh> source = std::move(decoded).value();
    require(MeshCounts{source->num_points(), source->num_faces()}.check());

    DracoMesh mesh;
    mesh.vertices = source->num_points();
    for (draco::FaceIndex i(0); i < source->num_faces(); ++i) {
        for (const draco::PointIndex& corner : source->face(i)) mesh.corners.push_back(corner.value());
    }
    mesh.read = [source](int id, int components, const tinygltf::Accessor& accessor, bool isNormalized) {
        return readDracoAttribute(*source, id, components, accessor, isNormalized);
    };
    return mesh;
}

}  // namespace spindrift::io::gltf
