#include "io/mesh/gltf/document.hpp"

#include "effect/text.hpp"
#include "io/mesh/gltf/compression.hpp"

#include <climits>
#include <cmath>

namespace spindrift::io::gltf {
namespace {

bool isListed(std::string_view word, std::string_view list) {
    return list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

/// Extensions are named as in KHR_materials_unlit. Those about the parts of a file that are never read cannot change
/// its geometry, so they may be required too.
void checkRequiredExtension(const std::string& name) {
    constexpr std::string_view supported =
        " KHR_mesh_quantization KHR_draco_mesh_compression EXT_meshopt_compression EXT_mesh_gpu_instancing ";
    constexpr std::string_view unreadTopics = " materials texture techniques technique lights animation audio xmp ";
    const std::string_view topic = slice(name, name.find('_') + 1);
    if (readsKhrMeshopt && name == "KHR_meshopt_compression") return;
    if (isListed(name, supported) || isListed(topic.substr(0, topic.find('_')), unreadTopics)) return;
    require(
        Error{ErrorCode::Unsupported, "", "requires the glTF extension " + quote(name) + ", which is not supported"});
}

/// Returns the value without the keys that are not about geometry, so that a damaged material or a missing texture does
/// no harm. tinygltf would pass over an index or a size that is not written as an integer, so those are checked here.
Json geometryOf(const Json& json, const std::string& key) {
    constexpr std::string_view containers =
        " asset scenes meshes primitives attributes accessors sparse values bufferViews buffers skins extensions"
        " extensionsRequired KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression"
        " EXT_mesh_gpu_instancing ";
    constexpr std::string_view integers =
        " scene nodes children mesh skin joints inverseBindMatrices mode indices POSITION COLOR_0 TEXCOORD_0 NORMAL"
        " TRANSLATION ROTATION SCALE bufferView buffer byteOffset byteLength byteStride componentType count ";
    constexpr std::string_view others = " version matrix translation rotation scale normalized type uri filter ";
    if (json.is_structured()) {
        Json kept(json.type());
        for (const auto& [name, item] : json.items()) {
            if (json.is_array()) {
                kept.push_back(geometryOf(item, key));
            } else if (!item.is_null() &&
                       (isListed(name, containers) || isListed(name, integers) || isListed(name, others))) {
                kept.emplace(name, geometryOf(item, name));
            }
        }
        return kept;
    }
    // A primitive's mode is a number, and that of compressed data is a name.
    if (!isListed(key, integers) || (key == "mode" && json.is_string())) return json;
    const double number = json.is_number() ? json.get<double>() : -1;
    require(number >= 0 && number <= INT_MAX && number == std::floor(number), quote(key) + " is no index or size");
    return static_cast<int>(number);
}

/// Returns one of the file's lists of objects, which is made if it is missing.
Json& objectsOf(Json& file, const std::string& key) {
    Json& list = file.emplace(key, Json::array()).first.value();
    require(list.is_array() && std::all_of(list.begin(), list.end(), std::mem_fn(&Json::is_object)),
            quote(key) + " is no list of objects");
    return list;
}

/// tinygltf refuses a stride that is no multiple of 4, which exporters do write, and indices without a buffer view,
/// which every Draco file has. So strides bypass it, and such accessors borrow a view while it reads.
tinygltf::Model toModel(Json& file) {
    Json& views = objectsOf(file, "bufferViews");
    std::vector<std::size_t> strides;
    for (Json& view : views) {
        const Json* stride = findMember(view, "byteStride");
        strides.push_back(stride != nullptr && stride->is_number() ? stride->get<std::size_t>() : 0);
        view.erase("byteStride");
    }
    views.push_back({{"buffer", 0}, {"byteLength", 0}});
    std::vector<bool> isBorrowed;
    for (Json& accessor : objectsOf(file, "accessors")) {
        isBorrowed.push_back(accessor.emplace("bufferView", strides.size()).second);
    }

    tinygltf::Model model;
    std::string error;
    std::string warning;
    const std::string text = file.dump();
    const auto length = static_cast<unsigned>(text.size());
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(), length, "")) {
        require(false, excerpt(error.substr(0, error.find('\n'))));
    }
    model.bufferViews.pop_back();
    for (std::size_t i = 0; i < strides.size(); ++i) model.bufferViews[i].byteStride = strides[i];
    for (std::size_t i = 0; i < isBorrowed.size(); ++i) {
        if (isBorrowed[i]) model.accessors[i].bufferView = -1;
    }
    return model;
}

/// Removes a chunk of a .glb file and returns its data. Its header holds its length and its type.
std::string_view takeChunk(std::string_view& bytes) {
    constexpr std::size_t headerBytes = 8;
    const std::string_view data = slice(bytes, headerBytes, numberAt(bytes, 0, 4));
    if (data.size() < numberAt(bytes, 0, 4)) require(truncatedFile());
    bytes = slice(bytes, headerBytes + data.size());
    return data;
}

Error otherVersion() {
    return {ErrorCode::Unsupported, "", "is not of glTF version 2"};
}

Json parseGeometry(std::string_view text) {
    const Result<Json> file = parseJson(text);
    if (!file && file.errors().front().code == ErrorCode::Syntax) {
        require(Error{ErrorCode::Syntax, "", "is not a sound .gltf or .glb file: " + file.message()});
    }
    require(file);
    const Json* asset = findMember(*file, "asset");
    const Json* version = asset != nullptr ? findMember(*asset, "version") : nullptr;
    if (version == nullptr || !textOf(*version).starts_with('2')) require(otherVersion());
    return geometryOf(*file, "");
}

}  // namespace

const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key) {
    static const tinygltf::Value none;
    return object.Has(key) ? object.Get(key) : none;
}

Document::Document(std::string_view bytes) {
    if (bytes.starts_with("glTF")) {
        constexpr std::size_t headerBytes = 12;
        if (numberAt(bytes, 4, 4) == 1) require(otherVersion());
        std::string_view chunks = slice(bytes, headerBytes);
        bytes = takeChunk(chunks);
        binaryChunk = takeChunk(chunks);
    }
    Json file = parseGeometry(bytes);
    for (const Json& name : file["extensionsRequired"]) checkRequiredExtension(textOf(name));

    for (Json& buffer : objectsOf(file, "buffers")) {
        require(buffer["byteLength"].is_number(), "a buffer has no byteLength");
        const auto length = buffer["byteLength"].get<std::size_t>();
        buffers.push_back({textOf(buffer["uri"]), length});
    }
    file.erase("buffers");
    model = toModel(file);
}

}  // namespace spindrift::io::gltf
