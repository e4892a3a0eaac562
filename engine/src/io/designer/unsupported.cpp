#include <spindrift/io.hpp>

namespace spindrift::io {

Result<Import> parseParticleDesigner(std::string_view /*xml*/, const std::string& name, const FileReader& /*reader*/) {
    return Error{ErrorCode::Unsupported, "", "cannot be imported: this build has SPINDRIFT_WITH_PARTICLE_DESIGNER off",
                 name};
}

}  // namespace spindrift::io
