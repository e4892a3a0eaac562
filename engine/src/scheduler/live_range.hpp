#pragma once

#include "compiler/analysis/emitter_view.hpp"
#include "compiler/analysis/placement.hpp"

#include <algorithm>

namespace spindrift {

/// The least and the most ticks from a particle's birth to its death. They are whole numbers, or `never`.
struct LifeSpan {
    double shortest = 0;
    double longest = 0;
    double wait = 0;  ///< At most this many of those pass before its life starts.

    struct Widest {
        LifeSpan operator()(const LifeSpan& a, const LifeSpan& b) const {
            return {std::min(a.shortest, b.shortest), std::max(a.longest, b.longest), std::max(a.wait, b.wait)};
        }
    };
};

LifeSpan lifeSpanOf(const EmitterView& emitter, const TreeNode& node, const Placement& placement);

/// When a node needs slots for one of the root's particles, in ticks after that particle's birth.
struct LiveRange {
    double begin = 0;              ///< The first birth in those slots can come now.
    double end = 0;                ///< The last death has come by now.
    double afterDisplacement = 0;  ///< It comes at most this long after a capacity has displaced the root's particle.
    LifeSpan life{};
};

LiveRange liveRangeOfRoot(const LifeSpan& life);
LiveRange liveRangeOfOffspring(const LiveRange& parent, int trigger, const LifeSpan& life);

}  // namespace spindrift
