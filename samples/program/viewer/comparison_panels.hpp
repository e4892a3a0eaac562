#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Adds the panels of a comparison: a label on each half, and under them the graphs, the count's slider and the
/// transport buttons. The viewer must have its CPU side.
void showComparisonPanels(Viewer& viewer);

}  // namespace spindrift::samples
