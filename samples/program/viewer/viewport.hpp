#pragma once

#include "program/viewer/viewer.hpp"

// The viewport is the editor's pane that shows the effect.
namespace spindrift::samples {

/// Fills a panel of one row with the viewport's tools.
void showViewportBar(Viewer& viewer);
/// Fills an open menu with the switches and the commands of the viewport.
void viewMenuItems(Viewer& viewer);

/// Frames the gizmo that has the handles. With the shape's or the instance's, it frames their living particles too.
void frameSelection(Viewer& viewer);
/// Frames all the living particles.
void frameAll(Viewer& viewer);

}  // namespace spindrift::samples
