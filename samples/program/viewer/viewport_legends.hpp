#pragma once

#include "program/viewer/viewer.hpp"

#include <imgui.h>

#include <array>

namespace spindrift::samples {

/// These are the colours of x, y and z, as in stage/grid.frag.
inline constexpr std::array<ImU32, 3> axisColors{IM_COL32(237, 84, 89, 255), IM_COL32(128, 204, 77, 255),
                                                 IM_COL32(77, 140, 245, 255)};

/// Draws what explains the viewport along its lower edge: the axes, the grid's scale and the overdraw view's colours.
void drawLegends(const Viewer& viewer);

}  // namespace spindrift::samples
