#pragma once

#include "program/viewer/time_axis.hpp"
#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Shows a row for each emitter of the tree: its name, and then its schedule along the axis, where it can be dragged.
void showLanes(Viewer& viewer, const TimeAxis& axis);

}  // namespace spindrift::samples
