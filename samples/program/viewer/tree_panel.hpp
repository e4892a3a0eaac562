#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Shows the tree of emitters and the buttons that add to it, so high in all.
void showTree(Viewer& viewer, float height);

}  // namespace spindrift::samples
