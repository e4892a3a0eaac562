#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// GL. Steps the scenes by the seconds since the last frame, unless paused, and draws them into the viewport of the
/// bound framebuffer, which is the whole window. A failure pauses them.
void playFrame(Viewer& viewer, const Surface& window, double seconds);

}  // namespace spindrift::samples
