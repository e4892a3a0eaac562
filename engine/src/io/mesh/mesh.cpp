#include "effect/memory_guard.hpp"
#include "io/files.hpp"
#include "io/mesh/formats.hpp"
#include "io/survey.hpp"

#include <locale>

namespace spindrift::io {
namespace {

/// In lower case; empty if it is no mesh's.
std::string meshExtensionOf(std::string name) {
    for (char& letter : name) letter = std::tolower(letter, std::locale::classic());
    for (const char* extension : {".obj", ".ply", ".stl", ".gltf", ".glb"}) {
        if (name.ends_with(extension)) return extension + 1;
    }
    return {};
}

}  // namespace

Result<std::size_t> surveyMesh(std::string_view bytes, const std::string& name) {
    const std::string extension = meshExtensionOf(name);
    if (extension.empty()) return Error{ErrorCode::Unsupported, "", "must end in .obj, .ply, .stl, .gltf or .glb"};
    if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    bytes = withoutByteOrderMark(bytes);
    const Result<MeshTally> tally = extension == "obj" ? tallyObj(bytes) : tallyImport(bytes, extension);
    if (!tally) return tally.errors();
    if (tally->vertices == 0 && tally->triangles == 0) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (const Status within = tally->check(); !within) return within.errors();
    return static_cast<std::size_t>(tally->vertices * 2 * sizeof(glm::vec3) + tally->triangles * sizeof(glm::uvec3));
}

Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& reader) {
    return orOutOfMemory([&]() -> Result<Mesh> {
        if (const Status sound = surveyMesh(bytes, name); !sound) return sound.errors();
        const std::string extension = meshExtensionOf(name);
        if (extension == "obj") return decodeObj(withoutByteOrderMark(bytes));
        return decodeImport(withoutByteOrderMark(bytes), extension, name.substr(0, name.rfind('/') + 1), reader);
    });
}

}  // namespace spindrift::io
