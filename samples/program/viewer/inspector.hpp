#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Fills the rest of a panel with controls for every key of the selected emitter, and of the effect itself. They edit
/// the document at once. Keys that have errors are marked.
void showInspector(Viewer& viewer);

}  // namespace spindrift::samples
