#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Lays the editor's panes out in Dear ImGui's frame, acts on them, and gives the room that is left to the viewport.
void showEditorPanels(Viewer& viewer);

}  // namespace spindrift::samples
