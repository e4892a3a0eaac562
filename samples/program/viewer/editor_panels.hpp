#pragma once

#include "program/viewer/viewer.hpp"

#include <imgui.h>

namespace spindrift::samples {

/// Adds the file's panel, the emitters, the inspector and the timeline to Dear ImGui's frame, and acts on them.
void showEditorPanels(Viewer& viewer);

/// Returns the left and right edges of the room that those panels leave at the top of the window.
ImVec2 gapBetweenEditorPanels();

}  // namespace spindrift::samples
