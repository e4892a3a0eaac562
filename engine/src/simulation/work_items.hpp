#pragma once

#include "gl/batch.hpp"
#include "simulation/frame_table.hpp"

namespace spindrift {

/// What a round sends to the kernel.
struct StepRows {
    gl::Batch<glsl::WorkItem> items;
    FrameTable frames;
};

/// Adds the rows that take one node's segment through the step that its tree has planned.
void addWorkItems(StepRows& rows, const PlayingTree& playing, std::size_t node, bool mayPad);

}  // namespace spindrift
