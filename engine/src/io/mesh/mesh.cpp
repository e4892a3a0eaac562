#include "effect/memory_guard.hpp"
#include "io/files.hpp"
#include "io/mesh/formats.hpp"
#include "io/probe.hpp"

#include <array>
#include <locale>

namespace spindrift::io {
namespace {

struct MeshFormat {
    std::string_view extension;
    Result<MeshCounts> (*count)(std::string_view bytes);
    Result<Mesh> (*decode)(std::string_view bytes, const FileReader& reader);
};

/// Returns null if the name's extension is not that of a mesh format.
const MeshFormat* meshFormatOf(std::string name) {
    static constexpr std::array<MeshFormat, 5> formats{
        {{".obj", countObj, [](std::string_view bytes, const FileReader&) { return decodeObj(bytes); }},
         {".ply", countPly, [](std::string_view bytes, const FileReader&) { return decodePly(bytes); }},
         {".stl", countStl, [](std::string_view bytes, const FileReader&) { return decodeStl(bytes); }},
         {".gltf", countGltf, decodeGltf},
         {".glb", countGltf, decodeGltf}}};
    for (char& letter : name) letter = std::tolower(letter, std::locale::classic());
    for (const MeshFormat& format : formats) {
        if (name.ends_with(format.extension)) return &format;
    }
    return nullptr;
}

}  // namespace

Result<std::size_t> probeMesh(std::string_view bytes, const std::string& name) {
    const MeshFormat* format = meshFormatOf(name);
    if (format == nullptr) return Error{ErrorCode::Unsupported, "", "must end in .obj, .ply, .stl, .gltf or .glb"};
    if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    const Result<MeshCounts> counts = format->count(withoutByteOrderMark(bytes));
    if (!counts) return counts.errors();
    if (counts->vertices == 0 && counts->triangles == 0) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (const Status within = counts->check(); !within) return within.errors();
    return static_cast<std::size_t>(counts->decodedBytes());
}

Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& reader) {
    return orOutOfMemory([&]() -> Result<Mesh> {
        if (const Status valid = probeMesh(bytes, name); !valid) return valid.errors();
        const FileReader readBeside = [&](const std::string& other) -> Result<std::string> {
            if (!reader) return Error{ErrorCode::File, "", "cannot be read without a file reader"};
            return reader(name.substr(0, name.rfind('/') + 1) + other);
        };
        return meshFormatOf(name)->decode(withoutByteOrderMark(bytes), readBeside);
    });
}

}  // namespace spindrift::io
