#pragma once

#include "context/headless_context.hpp"
#include "program/commands.hpp"
#include "stage/stage.hpp"

namespace spindrift::samples {

/// Holds a scene with no display, and the context that it lives in.
struct Offscreen {
    HeadlessContext context;
    Scene scene;
    Stage stage;
};

/// Opens the effect and brings it to the moment.
Result<Offscreen> playOffscreen(const Playback& playback, const Moment& moment);

}  // namespace spindrift::samples
