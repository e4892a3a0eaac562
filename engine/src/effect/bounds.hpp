#pragma once

#include "effect/reach.hpp"

namespace spindrift {

Bounds merged(const Bounds& a, const Bounds& b);

/// A box in the world that holds all that an instance draws while it stands still, for particles up to this age.
Bounds boundsOf(const Effect& effect, const Placement& placement, double age);

}  // namespace spindrift
