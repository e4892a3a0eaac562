#pragma once

#include "runtime/device.hpp"

#include <functional>

namespace spindrift {

/// Makes the simulation of one pool in CPU mode. Without one, an engine is in GPU mode.
using HostSimulator = std::function<std::unique_ptr<Simulation>(gl::Context&)>;

/// Makes everything that an effect needs, with no instances yet.
Result<LoadedEffect> loadEffect(Device& device, const HostSimulator& simulator, const Effect& effect);

/// Moves the instances of `old` to its edited form, with the particles of every family whose records still fit.
void carryOver(LoadedEffect& old, LoadedEffect& edited);

}  // namespace spindrift
