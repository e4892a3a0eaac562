// This file gives the library's glTF reader the decoders of gltf_codecs.js. assets.js sets the module's
// `codecOf(name)`, which returns a decoder or a string that says why there is none.
#include "io/mesh/gltf/compression.hpp"

#include <emscripten/val.h>

namespace spindrift::io::gltf {
namespace {

using emscripten::val;

val codecOf(const std::string& name) {
    val codec = val::module_property("codecOf")(name);
    if (codec.isString())
        require(Error{ErrorCode::File, {}, "needs the " + name + " decoder: " + codec.as<std::string>()});
    return codec;
}

/// The view lasts only until the next allocation, which may move the module's memory.
template <class T>
val viewOf(const T* items, std::size_t count) {
    return val(emscripten::typed_memory_view(count, items));
}

/// A decoder gives a string in place of a result to say what is wrong with the data.
val sound(val outcome) {
    if (outcome.isString()) require(false, outcome.as<std::string>());
    return outcome;
}

template <class T>
std::vector<T> copyOf(const val& array) {
    std::vector<T> items(array["length"].as<std::size_t>());
    viewOf(items.data(), items.size()).template call<void>("set", array);
    return items;
}

val bytesOf(std::string_view text) {
    return viewOf(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
}

}  // namespace

bool decodeMeshopt(const MeshoptCoding& coding, std::string_view packed, std::string& bytes) {
    val decode = codecOf("meshopt");
    const val mode(coding.mode);
    const val filter(coding.filter);
    return decode(bytesOf(bytes), coding.count, coding.byteStride, bytesOf(packed), mode, filter).isTrue();
}

DracoMesh decodeDraco(std::string_view packed) {
    val decode = codecOf("Draco");
    const val mesh = sound(decode(bytesOf(packed)));
    const auto vertices = mesh["vertices"].as<std::size_t>();
    require(MeshCounts{vertices, mesh["triangles"].as<std::size_t>()}.check());
    const auto read = [mesh](int id, int components) {
        const val attribute = sound(mesh.call<val>("attribute", id, components));
        return DracoAttribute{copyOf<float>(attribute["values"]), attribute["isUnscaled"].isTrue()};
    };
    return {vertices, copyOf<unsigned>(sound(mesh.call<val>("corners"))), read};
}

}  // namespace spindrift::io::gltf
