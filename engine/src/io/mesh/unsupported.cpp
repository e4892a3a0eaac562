#include "io/mesh/formats.hpp"

namespace spindrift::io {

Result<MeshCounts> countImport(std::string_view /*bytes*/, const std::string& extension) {
    return Error{ErrorCode::Unsupported, "",
                 "is a ." + extension + " file, and this Spindrift was built without Assimp; save it as .obj"};
}

Result<Mesh> decodeImport(std::string_view bytes, const std::string& extension, const std::string& /*folder*/,
                          const FileReader& /*reader*/) {
    return countImport(bytes, extension).errors();
}

}  // namespace spindrift::io
