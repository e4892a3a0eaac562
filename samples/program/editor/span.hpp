#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Returns how many seconds of a valid effect the editor's timeline covers.
double editingSpan(const Effect& effect);

/// Rounds a positive number up to 1, 2 or 5 times a power of ten.
double roundStep(double least);

}  // namespace spindrift::samples
