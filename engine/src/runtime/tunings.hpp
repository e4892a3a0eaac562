#pragma once

#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// Gives each instance that has parameters its own copy of the uniform blocks that they change, if any has changed.
Status refreshTunings(LoadedEffect& loaded);

}  // namespace spindrift
