#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Shows a ruler of seconds as wide as its panel, with a playhead that can be dragged.
void scrubber(Viewer& viewer);

}  // namespace spindrift::samples
