#include "effect/memory_guard.hpp"
#include "io/files.hpp"
#include "io/mesh/formats.hpp"
#include "io/probe.hpp"

#include <locale>

namespace spindrift::io {
namespace {

/// Returns the extension in lower case, or an empty string if it is not that of a mesh format.
std::string meshExtensionOf(std::string name) {
    for (char& letter : name) letter = std::tolower(letter, std::locale::classic());
    for (const char* extension : {".obj", ".ply", ".stl", ".gltf", ".glb"}) {
        if (name.ends_with(extension)) return extension + 1;
    }
    return {};
}

}  // namespace

Result<std::size_t> probeMesh(std::string_view bytes, const std::string& name) {
    const std::string extension = meshExtensionOf(name);
    if (extension.empty()) return Error{ErrorCode::Unsupported, "", "must end in .obj, .ply, .stl, .gltf or .glb"};
    if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    bytes = withoutByteOrderMark(bytes);
    const Result<MeshCounts> counts = extension == "obj" ? countObj(bytes) : countImport(bytes, extension);
    if (!counts) return counts.errors();
    if (counts->vertices == 0 && counts->triangles == 0) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (const Status within = counts->check(); !within) return within.errors();
    return static_cast<std::size_t>(counts->vertices * 2 * sizeof(glm::vec3) + counts->triangles * sizeof(glm::uvec3));
}

Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& reader) {
    return orOutOfMemory([&]() -> Result<Mesh> {
        if (const Status valid = probeMesh(bytes, name); !valid) return valid.errors();
        const std::string extension = meshExtensionOf(name);
        if (extension == "obj") return decodeObj(withoutByteOrderMark(bytes));
        return decodeImport(withoutByteOrderMark(bytes), extension, name.substr(0, name.rfind('/') + 1), reader);
    });
}

}  // namespace spindrift::io
