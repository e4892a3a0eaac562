#pragma once

#include "scheduler/emitter_history.hpp"
#include "scheduler/live_range.hpp"
#include "scheduler/recent.hpp"

namespace spindrift {

/// One instance's records of one node. They are a queue of consecutive ids, oldest first.
struct Segment {
    std::uint64_t firstId = 0;
    std::uint64_t endId = 0;
    std::uint32_t firstTexel = 0;  ///< They lie from this texel on, in this buffer of the node's pool.
    std::uint32_t buffer = 0;

    std::uint32_t size() const { return static_cast<std::uint32_t>(endId - firstId); }
};

/// One node of a tree in one instance.
struct NodeState {
    Segment before;  ///< These are its records at the start of the step, and at the end.
    Segment after;
    std::uint32_t slotsPerParent = 1;
    std::uint64_t slotsPerRoot = 1;
    LifeSpan life;                                  ///< This holds for births now,
    Recent<LifeSpan, LifeSpan::Widest> recentLife;  ///< and this for any particle that may still be there.
    LiveRange liveRange;
    EmitterHistory history;

    std::int64_t growth() const { return std::int64_t{after.size()} - before.size(); }
};

}  // namespace spindrift
