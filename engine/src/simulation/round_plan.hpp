#pragma once

#include "simulation/stepper.hpp"

namespace spindrift {

/// One segment's step.
struct StepJob {
    const PlayingTree* tree;
    std::size_t node;
};

/// A pass, and the segments that it steps.
struct PassPlan {
    StepPass pass{};
    std::vector<StepJob> jobs{};
};

/// What a round does to one pool.
struct PoolPlan {
    Pool* pool = nullptr;
    std::size_t depth = 0;
    PoolDemand demand{};
    bool growsForImmortals = false;
    /// Only the first `passCount` are in use. The others are kept for their memory, so that a round allocates nothing.
    std::vector<PassPlan> passes{};
    std::size_t passCount = 0;
};

/// Turns one step of each of many trees into as few passes as their programs allow.
class RoundPlan {
public:
    /// Finds the pools that must be rewritten. Those that hold only trees with no step to take are left as they are.
    void begin(std::size_t round, std::span<PlayingTree* const> trees, bool isCpuMode);
    /// Groups the segments into passes, gives each its place in its pool's target, and writes the rows. It is done
    /// again after any change to the trees' steps. Padding makes fewer draw calls, and takes more memory.
    void layOut(bool mayPad);

    std::span<PlayingTree* const> trees() const { return trees_; }
    /// Parents come before their children.
    std::span<PoolPlan> pools() { return std::span(pools_).first(poolCount_); }
    /// Gives null for a pool that is not in the round.
    PoolPlan* find(const Pool& pool);
    const StepRows& rows() const { return rows_; }

private:
    void addJob(PoolPlan& plan, const StepJob& job);
    void layOutPass(PoolPlan& plan, PassPlan& pass, bool mayPad);

    std::size_t round_ = 0;
    bool isCpuMode_ = false;
    std::span<PlayingTree* const> trees_;
    std::vector<PoolPlan> pools_;
    std::size_t poolCount_ = 0;
    StepRows rows_;
};

}  // namespace spindrift
