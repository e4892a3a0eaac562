#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Shows the editor's menus and the document's state along the top of the window, and returns the bar's height.
float showMenuBar(Viewer& viewer);

}  // namespace spindrift::samples
