#include "effect/memory_guard.hpp"
#include "effect/text.hpp"
#include "io/files.hpp"
#include "io/mesh/files.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/scene.hpp"
#include "io/survey.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <assimp/BaseImporter.h>
#include <assimp/postprocess.h>
#include <assimp/Importer.hpp>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
// It uses those two without including them.
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
#include <locale>
#include <memory>
#include <set>

namespace spindrift::io {
namespace {

struct MeshFormat {
    std::string_view extension;
    Result<MeshTally> (*tally)(std::string_view bytes);
    std::string (*geometry)(std::string_view bytes);
};

/// Null if the extension is unknown.
const MeshFormat* meshFormatOf(std::string name) {
    static constexpr std::array<MeshFormat, 5> formats{{
        {"obj", tallyObj, geometryOfObj},
        {"ply", tallyPly, geometryOfPly},
        {"stl", tallyStl, geometryOfStl},
        {"gltf", tallyGltf, geometryOfGltf},
        {"glb", tallyGltf, geometryOfGltf},
    }};
    for (char& letter : name) letter = std::tolower(letter, std::locale::classic());
    for (const MeshFormat& format : formats) {
        if (name.ends_with('.' + std::string(format.extension))) return &format;
    }
    return nullptr;
}

/// Left to itself, Assimp tries all of its formats on a file that the right one turns down.
void keepOnlyFormat(Assimp::Importer& importer, const std::string& extension) {
    for (std::size_t i = importer.GetImporterCount(); i-- > 0;) {
        std::set<std::string> extensions;
        importer.GetImporter(i)->GetExtensionList(extensions);
        if (extensions.contains(extension)) continue;
        const std::unique_ptr<Assimp::BaseImporter> unwanted(importer.GetImporter(i));
        importer.UnregisterLoader(unwanted.get());
    }
}

Result<Mesh> importMesh(std::string bytes, const std::string& extension, const std::string& folder,
                        const FileReader& reader) {
    const std::string name = "mesh." + extension;
    Assimp::Importer importer;
    keepOnlyFormat(importer, extension);
    importer.SetIOHandler(new MeshFiles(name, std::move(bytes), folder, reader));  // The importer owns it.

    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene != nullptr) {
        if (const Status sound = checkScene(*scene); !sound) return sound.errors();
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    }
    if (scene != nullptr) return flattenScene(*scene);
    return unsoundMesh(extension, excerpt(importer.GetErrorString()));
}

}  // namespace

Result<std::size_t> surveyMesh(std::string_view bytes, const std::string& name) {
    const MeshFormat* format = meshFormatOf(name);
    if (format == nullptr) return Error{ErrorCode::Unsupported, "", "must end in .obj, .ply, .stl, .gltf or .glb"};
    if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    const Result<MeshTally> tally = format->tally(withoutByteOrderMark(bytes));
    if (!tally) return tally.errors();
    if (tally->vertices == 0 && tally->triangles == 0) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (const Status within = tally->check(); !within) return within.errors();
    return static_cast<std::size_t>(tally->vertices * 2 * sizeof(glm::vec3) + tally->triangles * sizeof(glm::uvec3));
}

Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& reader) {
    return orOutOfMemory([&]() -> Result<Mesh> {
        if (const Status sound = surveyMesh(bytes, name); !sound) return sound.errors();
        const MeshFormat& format = *meshFormatOf(name);
        const bool isGltf = format.tally == tallyGltf;
        Result<Mesh> mesh = importMesh(format.geometry(withoutByteOrderMark(bytes)), std::string(format.extension),
                                       name.substr(0, name.rfind('/') + 1), reader);
        if (mesh && isGltf) {
            for (glm::vec3& color : mesh->colors) color = glm::convertLinearToSRGB(color);
        }
        return mesh;
    });
}

}  // namespace spindrift::io
