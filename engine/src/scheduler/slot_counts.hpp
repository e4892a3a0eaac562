#pragma once

#include "scheduler/tree_context.hpp"

#include <array>

namespace spindrift {

/// One number for each node of a tree. Every emitter may have a second node for its ribbons.
using PerNode = std::array<double, 2 * limits::emitters>;

/// Turns each node's longest life into the seconds from a birth until that particle and all its offspring are gone.
void addOffspring(const TreeContext& context, PerNode& seconds);

/// Gives the slots that each node's parents must reserve in this instance. Children along a life need more than the
/// compiler reserved when a parameter or a scale has made them, or their parent, live longer.
void findNeededSlots(const TreeContext& context, const Placement& placement, PerNode& slots);

}  // namespace spindrift
