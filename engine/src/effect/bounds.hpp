#pragma once

#include "effect/reach.hpp"

namespace spindrift {

Bounds merged(const Bounds& a, const Bounds& b);

/// A box in the world that holds the sprites of an emitter that stands still, up to this age in seconds.
Bounds boundsOf(const Emitter& emitter, const Placement& placement, double age);

}  // namespace spindrift
