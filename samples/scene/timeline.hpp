#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Returns the time by which every emitter of a valid effect has shown all that it does: its schedule has run once, and
/// its first particles have lived their lives.
double settlingTime(const Effect& effect);

/// Returns whether births go on for ever.
bool isEndless(const Effect& effect);

}  // namespace spindrift::samples
