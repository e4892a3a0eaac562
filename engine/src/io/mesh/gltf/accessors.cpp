#include "io/mesh/gltf/accessors.hpp"

#include "effect/text.hpp"
#include "io/base64.hpp"
#include "io/files.hpp"
#include "io/mesh/gltf/compression.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <charconv>
#include <limits>

namespace spindrift::io::gltf {
namespace {

constexpr const char* damagedMeshopt = "its meshopt data is damaged";

struct ComponentType {
    int code;
    std::size_t bytes;
    float fullScale;
    float (*read)(std::string_view bytes, std::size_t at);
};

/// A float holds every index that is within the limits.
template <class T>
constexpr ComponentType componentType(int code) {
    return {code, sizeof(T), std::is_integral_v<T> ? static_cast<float>(std::numeric_limits<T>::max()) : 1,
            [](std::string_view bytes, std::size_t at) { return static_cast<float>(valueAt<T>(bytes, at)); }};
}

const ComponentType& findComponentType(int code) {
    static constexpr std::array types{componentType<std::int8_t>(TINYGLTF_COMPONENT_TYPE_BYTE),
                                      componentType<std::uint8_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE),
                                      componentType<std::int16_t>(TINYGLTF_COMPONENT_TYPE_SHORT),
                                      componentType<std::uint16_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT),
                                      componentType<std::uint32_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT),
                                      componentType<float>(TINYGLTF_COMPONENT_TYPE_FLOAT)};
    const auto found = std::find_if(types.begin(), types.end(), [code](const auto& type) { return type.code == code; });
    require(found != types.end(), "a component is of no known type");
    return *found;
}

/// A glTF file names its buffers by URI, in which a space is "%20".
std::string fileNameOf(std::string uri) {
    for (std::size_t at = 0; at + 2 < uri.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = &uri[at + 1];
        if (uri[at] == '%' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            uri.replace(at, 3, 1, static_cast<char>(byte));
        }
    }
    std::replace(uri.begin(), uri.end(), '\\', '/');
    return uri;
}

std::string readUri(const std::string& uri, const FileReader& reader) {
    if (uri.starts_with("data:")) {
        const std::string_view header = slice(uri, 0, uri.find(','));
        const std::string_view data = slice(uri, header.size() + 1);
        return header.ends_with(";base64") ? fromBase64(data) : std::string(data);
    }
    require(uri.size() <= 3 * limits::textBytes, "a buffer's name is too long");  // An escaped byte takes three.
    Result<std::string> bytes = reader(fileNameOf(uri));
    if (!bytes && bytes.errors().front().code == ErrorCode::LimitExceeded) require(bytes);
    require(static_cast<bool>(bytes), "its buffer " + quote(uri) + " " + bytes.message());
    return *std::move(bytes);
}

/// Returns null for a view that is not compressed.
const tinygltf::Value* meshoptOf(const tinygltf::BufferView& view) {
    const tinygltf::Value* newer = readsKhrMeshopt ? extensionOf(view, "KHR_meshopt_compression") : nullptr;
    return newer != nullptr ? newer : extensionOf(view, "EXT_meshopt_compression");
}

/// meshoptimizer asserts on a stride or a count that its codecs do not have, so those are checked here.
MeshoptCoding codingOf(const tinygltf::Value& meshopt) {
    const std::string& mode = memberOf(meshopt, "mode").Get<std::string>();
    const std::string& filter = memberOf(meshopt, "filter").Get<std::string>();
    const std::size_t count = numberIn(meshopt, "count", 0);
    const std::size_t stride = numberIn(meshopt, "byteStride", 0);
    const bool hasIndexStride = stride == 2 || stride == 4;
    const bool hasCodec = (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0) ||
                          (mode == "TRIANGLES" && hasIndexStride && count % 3 == 0) ||
                          (mode == "INDICES" && hasIndexStride);
    require(hasCodec && count > 0, damagedMeshopt);
    const bool hasFourComponents = stride == 4 || stride == 8;
    const bool hasFilter = filter.empty() || filter == "NONE" || (filter == "OCTAHEDRAL" && hasFourComponents) ||
                           (filter == "QUATERNION" && stride == 8) || (filter == "EXPONENTIAL" && stride % 4 == 0) ||
                           (filter == "COLOR" && hasFourComponents && readsKhrMeshopt);
    require(hasFilter, "its meshopt data cannot have the filter " + quote(filter));
    return {mode, filter, count, stride};
}

std::uint64_t decompressedBytes(const tinygltf::Value& meshopt) {
    return static_cast<std::uint64_t>(numberIn(meshopt, "count", 0)) * numberIn(meshopt, "byteStride", 0);
}

}  // namespace

std::string_view Accessors::buffer(int index) {
    const BufferSource& source = itemOf(document_.buffers, index, "buffers");
    if (source.uri.empty()) return slice(document_.binaryChunk, 0, index == 0 ? source.bytes : 0);
    if (!buffers_.contains(index)) buffers_[index] = readUri(source.uri, reader_);
    return slice(buffers_[index], 0, source.bytes);
}

std::string_view Accessors::range(int bufferIndex, std::size_t offset, std::size_t length) {
    const std::string_view bytes = slice(buffer(bufferIndex), offset, length);
    require(bytes.size() == length, "a buffer view reaches outside its buffer");
    return bytes;
}

std::string Accessors::decompress(const tinygltf::Value& meshopt) {
    const std::string_view packed =
        range(numberIn(meshopt, "buffer"), numberIn(meshopt, "byteOffset", 0), numberIn(meshopt, "byteLength", 0));
    const MeshoptCoding coding = codingOf(meshopt);
    std::string bytes(coding.count * coding.byteStride, '\0');
    require(decodeMeshopt(coding, packed, bytes), damagedMeshopt);
    return bytes;
}

std::string_view Accessors::view(int index) {
    const tinygltf::BufferView& found = itemOf(document_.model.bufferViews, index, "bufferViews");
    const tinygltf::Value* meshopt = meshoptOf(found);
    if (meshopt == nullptr) return range(found.buffer, found.byteOffset, found.byteLength);
    if (!decompressedViews_.contains(index)) decompressedViews_[index] = decompress(*meshopt);
    return decompressedViews_[index];
}

std::vector<float> Accessors::components(int viewIndex, std::size_t offset, std::size_t count, int type,
                                         int perElement) {
    const ComponentType& component = findComponentType(type);
    const std::string_view bytes = slice(view(viewIndex), offset);
    const std::uint64_t elementBytes = component.bytes * perElement;
    const std::uint64_t stride =
        std::max<std::uint64_t>(document_.model.bufferViews[viewIndex].byteStride, elementBytes);
    require(count > 0 && (count - 1) * stride + elementBytes <= bytes.size(), "an accessor reaches outside its buffer");
    std::vector<float> values(count * perElement);
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] =
            component.read(bytes, static_cast<std::size_t>(i / perElement * stride) + i % perElement * component.bytes);
    }
    return values;
}

std::vector<float> Accessors::read(int index, int least, int most, bool isAlwaysNormalized) {
    const tinygltf::Accessor& accessor = itemOf(document_.model.accessors, index, "accessors");
    const int type = accessor.componentType;
    const int width = tinygltf::GetNumComponentsInType(accessor.type);
    require(accessor.count > 0 && width >= least && width <= most, "an accessor is empty or of the wrong type");
    // Its zeros would collapse the mesh to a point. Such an accessor waits for an extension to fill it.
    require(accessor.bufferView >= 0 || accessor.sparse.isSparse, "an accessor has no data");
    std::vector<float> values = accessor.bufferView < 0
                                    ? std::vector<float>(accessor.count * width)
                                    : components(accessor.bufferView, accessor.byteOffset, accessor.count, type, width);

    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = static_cast<std::size_t>(sparse.count);
        require(count <= accessor.count, "a sparse accessor replaces more elements than it has");
        const std::vector<float> targets =
            components(sparse.indices.bufferView, sparse.indices.byteOffset, count, sparse.indices.componentType, 1);
        const std::vector<float> changes =
            components(sparse.values.bufferView, sparse.values.byteOffset, count, type, width);
        for (std::size_t i = 0; i < count; ++i) {
            require(targets[i] >= 0 && targets[i] < static_cast<float>(accessor.count),
                    "a sparse accessor replaces an element which it lacks");
            std::copy_n(&changes[i * width], width, &values[static_cast<std::size_t>(targets[i]) * width]);
        }
    }
    if (const float fullScale = fullScaleOf(type); fullScale > 1 && (accessor.normalized || isAlwaysNormalized)) {
        for (float& value : values) value = std::max(value / fullScale, -1.0F);
    }
    return values;
}

glm::mat4 Accessors::firstMatrix(int index) {
    const tinygltf::Accessor& accessor = itemOf(document_.model.accessors, index, "accessors");
    return glm::make_mat4(components(accessor.bufferView, accessor.byteOffset, 1, accessor.componentType, 16).data());
}

float fullScaleOf(int componentType) {
    return findComponentType(componentType).fullScale;
}

void checkDataSize(const Document& document) {
    double stored = 0;
    double decompressed = 0;
    for (const BufferSource& buffer : document.buffers) stored += static_cast<double>(buffer.bytes);
    for (const tinygltf::BufferView& view : document.model.bufferViews) {
        const tinygltf::Value* meshopt = meshoptOf(view);
        if (meshopt != nullptr) decompressed += static_cast<double>(decompressedBytes(*meshopt));
    }
    if (std::max(stored, decompressed) > limits::assetFileBytes) require(tooLarge(limits::assetFileBytes));
}

}  // namespace spindrift::io::gltf
