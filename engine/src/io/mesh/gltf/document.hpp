#pragma once

#include "io/json.hpp"
#include "io/mesh/counts.hpp"

#include <tiny_gltf.h>

namespace spindrift::io::gltf {

/// Nearly every step through a glTF file can meet a bad reference, so the code in this namespace throws this.
/// countGltf and decodeGltf catch it.
struct Refusal {
    Errors errors;
};

inline void require(const Status& status) {
    if (!status) throw Refusal{status.errors()};
}

inline void require(bool holds, std::string_view cause) {
    if (!holds) require(malformedMesh("gltf", std::string(cause)));
}

/// Returns the item that an index in the file refers to. `key` is the list's name in the file.
template <class List>
const auto& itemOf(const List& list, int index, const char* key) {
    if (index < 0 || static_cast<std::size_t>(index) >= list.size()) {
        require(false, "it refers to " + std::string(key) + "[" + std::to_string(index) + "], which it lacks");
    }
    return list[static_cast<std::size_t>(index)];
}

/// Returns a number among an extension's members, or `ifAbsent`.
inline int numberIn(const tinygltf::Value& object, const char* key, int ifAbsent = -1) {
    return object.Has(key) && object.Get(key).IsInt() ? object.Get(key).GetNumberAsInt() : ifAbsent;
}

/// Returns a null value if there is no such member.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key);

/// Returns null if the object does not use the extension.
inline const tinygltf::Value* extensionOf(const auto& object, const std::string& name) {
    const auto found = object.extensions.find(name);
    return found != object.extensions.end() ? &found->second : nullptr;
}

struct BufferSource {
    std::string uri;  ///< This is empty for the binary chunk of a .glb file.
    std::size_t bytes = 0;
};

/// Holds all that a .gltf or .glb file says about geometry. No buffer has been read, so a file can be held to the
/// limits first.
struct Document {
    /// The bytes must outlive the document.
    explicit Document(std::string_view bytes);

    tinygltf::Model model;
    std::vector<BufferSource> buffers;
    std::string_view binaryChunk;
};

}  // namespace spindrift::io::gltf
