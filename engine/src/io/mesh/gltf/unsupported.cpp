#include "io/mesh/formats.hpp"

namespace spindrift::io {

Result<MeshCounts> countGltf(std::string_view /*bytes*/) {
    return leftOutOfBuild("a glTF file", "SPINDRIFT_WITH_GLTF");
}

Result<Mesh> decodeGltf(std::string_view bytes, const FileReader& /*reader*/) {
    return countGltf(bytes).errors();
}

}  // namespace spindrift::io
