#pragma once

#include <spindrift/value.hpp>

namespace spindrift::samples {

/// Shows a swatch that opens a picker, and returns whether the colour was changed. The picker keeps a colour's
/// intensity apart from its hue, so that one brighter than white stays so.
bool colorButton(Color& color, float width, bool hasAlpha);

}  // namespace spindrift::samples
