#include "io/mesh/formats.hpp"

namespace spindrift::io {

Result<MeshTally> tallyImport(std::string_view /*bytes*/, const std::string& extension) {
    return Error{ErrorCode::Unsupported, "",
                 "is a ." + extension + " file, and this Spindrift was built without Assimp; save it as .obj"};
}

Result<Mesh> decodeImport(std::string_view bytes, const std::string& extension, const std::string& /*folder*/,
                          const FileReader& /*reader*/) {
    return tallyImport(bytes, extension).errors();
}

}  // namespace spindrift::io
