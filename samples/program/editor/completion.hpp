#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Completes what the user has just changed in an emitter, so that it works at once: a new shape gets a size, a new
/// force a strength, and keys that depend on the changed one follow it. The unit comes from workingUnit.
void completeEdit(const Emitter& before, Emitter& after, float unit);

}  // namespace spindrift::samples
