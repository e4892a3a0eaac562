#pragma once

#include "program/viewer/viewer.hpp"

// The viewer has two modal dialogs: a question, and a prompt for a file.
namespace spindrift::samples {

/// Adds whichever dialog is open to Dear ImGui's frame, in front of all else.
void showDialog(Viewer& viewer);
/// The key is GLFW's code.
void handleDialogKey(Viewer& viewer, int key);
void cancelDialog(Viewer& viewer);

}  // namespace spindrift::samples
