#pragma once

#include <spindrift/effect.hpp>

namespace spindrift {

/// Whether every particle is sure to stop rising, at a time that a closed form gives: the drag is constant over a life,
/// and for every drag in its range, gravity + drag * wind pulls with gravity and lies along the orbit's axis, if any.
/// And the flight is free, with no velocity inherited.
bool apexIsBounded(const Emitter& emitter);

}  // namespace spindrift
