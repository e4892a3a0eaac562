#include "program/commands.hpp"

namespace spindrift::samples {

Status view(const Playback& /*playback*/, const ViewOptions& /*options*/) {
    return Error{
        ErrorCode::Unsupported,
        {},
        "this program was built with SPINDRIFT_HEADLESS, so it has no window; `spindrift render` draws a picture"};
}

}  // namespace spindrift::samples
