#pragma once

#include "runtime/loaded_effect.hpp"

#include <functional>

namespace spindrift {

/// How an engine simulates.
struct Mode {
    bool onGpu = true;
    std::function<std::unique_ptr<Simulation>(gl::Context&)> makeSimulation;
};

/// Makes everything that an effect needs, with no instances yet.
Result<LoadedEffect> loadEffect(gl::Context& gl, ProgramCache& programs, const Mode& mode, const Effect& effect);

/// Moves the instances of `old` to its edited form, with the particles of every family whose records still fit.
void carryOver(LoadedEffect& old, LoadedEffect& edited);

}  // namespace spindrift
