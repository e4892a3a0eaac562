#include "io/survey.hpp"

#include <spindrift/io.hpp>

namespace spindrift::io {

Result<std::size_t> surveyMesh(std::string_view /*bytes*/, const std::string& /*name*/) {
    return Error{ErrorCode::Unsupported, "", "is a mesh, and this Spindrift was built with SPINDRIFT_WITH_ASSIMP off"};
}

Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& /*reader*/) {
    return surveyMesh(bytes, name).errors();
}

}  // namespace spindrift::io
