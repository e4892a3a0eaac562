#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Adds the panels, the notices and any dialog to Dear ImGui's frame, and acts on their buttons.
void showPanels(Viewer& viewer);

}  // namespace spindrift::samples
