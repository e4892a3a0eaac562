#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// The seconds of a valid effect that the editor's timeline covers.
double editingSpan(const Effect& effect);

/// The least of 1, 2 and 5 times a power of ten that is at least this much, which is above zero.
double roundStep(double least);

}  // namespace spindrift::samples
