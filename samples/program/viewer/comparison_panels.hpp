#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// For a viewer with a twin: a label on each half, and under them the graphs, the count's slider and the transport.
void showComparisonPanels(Viewer& viewer);

}  // namespace spindrift::samples
