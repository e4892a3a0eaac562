#include "io/mesh/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace spindrift::io::gltf {
namespace {

DracoAttribute readDracoAttribute(const draco::Mesh& mesh, int id, int components) {
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
    require(attribute != nullptr && attribute->num_components() >= components, "its Draco data lacks an attribute");
    std::vector<float> values(std::size_t{mesh.num_points()} * components);
    for (std::uint32_t i = 0; i < mesh.num_points(); ++i) {
        const draco::AttributeValueIndex index = attribute->mapped_index(draco::PointIndex(i));
        float* value = &values[std::size_t{i} * components];
        require(index.value() < attribute->size() &&
                    attribute->ConvertValue(index, static_cast<std::int8_t>(components), value),
                "its Draco data is damaged");
    }
    return {std::move(values), !attribute->normalized() && draco::IsDataTypeIntegral(attribute->data_type())};
}

}  // namespace

bool decodeMeshopt(const MeshoptCoding& coding, std::string_view packed, std::string& bytes) {
    const auto& [mode, filter, count, stride] = coding;
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    decltype(&meshopt_decodeVertexBuffer) decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    if (decode(bytes.data(), count, stride, source, packed.size()) != 0) return false;
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
    return true;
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
    mesh.read = [source](int id, int components) { return readDracoAttribute(*source, id, components); };
    return mesh;
}

}  // namespace spindrift::io::gltf
