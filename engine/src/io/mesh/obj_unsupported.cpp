#include "io/mesh/formats.hpp"

namespace spindrift::io {

Result<MeshCounts> countObj(std::string_view /*text*/) {
    return leftOutOfBuild("an OBJ file", "SPINDRIFT_WITH_OBJ");
}

Result<Mesh> decodeObj(std::string_view text) {
    return countObj(text).errors();
}

}  // namespace spindrift::io
