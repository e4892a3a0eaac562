#pragma once

#include "program/viewer/viewer.hpp"

namespace spindrift::samples {

/// Fills a panel with the playback buttons, the loop range, a ruler with the playhead, and a lane for each emitter.
void showTimeline(Viewer& viewer);

}  // namespace spindrift::samples
