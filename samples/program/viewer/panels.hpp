#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Adds the gallery, the figures, the transport and the help to Dear ImGui's frame, and acts on their buttons.
void showPanels(Viewer& viewer);

}  // namespace spindrift::samples
