#include "effect/memory_guard.hpp"
#include "io/files.hpp"
#include "io/mesh_files.hpp"
#include "io/mesh_ply.hpp"
#include "io/mesh_scene.hpp"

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
#include <cctype>
#include <memory>
#include <set>
#include <sstream>

namespace spindrift::io {
namespace {

std::string extensionOf(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    std::string extension = dot == std::string::npos ? "" : name.substr(dot + 1);
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

/// An OBJ without comments, objects, groups and materials. Assimp drops a point cloud that is in one of them.
std::string geometryOfObj(std::string text) {
    std::replace(text.begin(), text.end(), '\r', '\n');
    std::istringstream lines(text);
    std::string geometry;
    for (std::string line; std::getline(lines >> std::ws, line);) {
        const std::string keyword = line.substr(0, line.find_first_of(" \t"));
        if (keyword == "o" || keyword == "g" || keyword == "usemtl" || keyword == "mtllib") continue;
        geometry.append(line, 0, line.find('#')).push_back('\n');
    }
    return geometry;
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
    return Error{ErrorCode::Syntax, "", "is not a sound ." + extension + " file: " + importer.GetErrorString()};
}

}  // namespace

Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& reader) {
    return orOutOfMemory([&]() -> Result<Mesh> {
        const std::string extension = extensionOf(name);
        const bool isGltf = extension == "gltf" || extension == "glb";
        if (!isGltf && extension != "obj" && extension != "ply" && extension != "stl") {
            return Error{ErrorCode::Unsupported, "", "must end in .obj, .ply, .stl, .gltf or .glb"};
        }
        if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);

        if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
        if (const Status whole = extension == "ply" ? checkPly(bytes) : Status(); !whole) return whole.errors();
        // Only glTF keeps geometry in other files. An OBJ's materials are of no use here.
        Result<Mesh> mesh = importMesh(extension == "obj" ? geometryOfObj(std::string(bytes)) : std::string(bytes),
                                       extension, name.substr(0, name.rfind('/') + 1), isGltf ? reader : FileReader());
        if (mesh && isGltf) {
            for (glm::vec3& color : mesh->colors) color = glm::convertLinearToSRGB(color);
        }
        return mesh;
    });
}

}  // namespace spindrift::io
