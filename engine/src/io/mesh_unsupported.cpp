#include <spindrift/io.hpp>

namespace spindrift::io {

Result<Mesh> decodeMesh(std::string_view /*bytes*/, const std::string& /*name*/, const FileReader& /*reader*/) {
    return Error{ErrorCode::Unsupported, "", "is a mesh, and this Spindrift was built with SPINDRIFT_WITH_ASSIMP off"};
}

}  // namespace spindrift::io
