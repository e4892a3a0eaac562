#include "effect/text.hpp"
#include "io/mesh/files.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/scene.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/postprocess.h>
#include <assimp/Importer.hpp>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
// The next header uses the two above without including them.
#include <glm/gtc/color_space.hpp>

#include <memory>
#include <set>

namespace spindrift::io {
namespace {

/// Unregisters every other importer, because Assimp would otherwise try them all on a file that the right one turns
/// down.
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
        if (const Status valid = checkScene(*scene); !valid) return valid.errors();
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    }
    if (scene != nullptr) return flattenScene(*scene);
    return malformedMesh(extension, excerpt(importer.GetErrorString()));
}

}  // namespace

Result<MeshCounts> countImport(std::string_view bytes, const std::string& extension) {
    if (extension == "ply") return countPly(bytes);
    return extension == "stl" ? countStl(bytes) : countGltf(bytes);
}

Result<Mesh> decodeImport(std::string_view bytes, const std::string& extension, const std::string& folder,
                          const FileReader& reader) {
    if (extension == "ply") return importMesh(geometryOfPly(bytes), extension, folder, reader);
    if (extension == "stl") return importMesh(geometryOfStl(bytes), extension, folder, reader);
    Result<Mesh> mesh = importMesh(geometryOfGltf(bytes), extension, folder, reader);
    if (!mesh) return mesh;
    for (glm::vec3& color : mesh->colors) color = glm::convertLinearToSRGB(color);
    return mesh;
}

}  // namespace spindrift::io
