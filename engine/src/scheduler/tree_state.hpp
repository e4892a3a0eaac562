#pragma once

#include "scheduler/birth_history.hpp"
#include "scheduler/bounds_tracker.hpp"
#include "scheduler/live_range.hpp"
#include "scheduler/spawner.hpp"

#include <utility>

namespace spindrift {

/// One instance's records of one node. They are a queue of consecutive ids, oldest first.
struct Segment {
    std::uint64_t firstId = 0;
    std::uint64_t endId = 0;
    std::uint32_t firstTexel = 0;  ///< They lie from this texel on, in this buffer of the node's pool.
    std::uint32_t buffer = 0;

    std::uint32_t size() const { return static_cast<std::uint32_t>(endId - firstId); }
};

/// What one step does to a tree.
struct Step {
    double from = 0;
    double to = 0;
    bool isFrozen = false;  ///< Particles are born and age, but do not move.
    std::vector<BirthRun> births{};
    glm::vec3 anchorShift{0};  ///< It takes a position from the last step's anchor to this step's.
};

struct NodeState {
    Segment before;  ///< These are its records at the start of the step, and at the end.
    Segment after;
    LifeSpan life;                                  ///< This holds for births now,
    Recent<LifeSpan, LifeSpan::Widest> recentLife;  ///< and this for any particle that may still be there.
    LiveRange liveRange;

    std::int64_t growth() const { return std::int64_t{after.size()} - before.size(); }
};

/// One tree's progress in one instance: which records exist, and which steps bring them up to date.
///
/// An update begins, and then plans and commits each of its steps. A step that finds no room is refused in between.
class TreeState {
public:
    explicit TreeState(const EmitterTree& tree) : nodes_(tree.nodes.size()) {}

    void request(const PendingBurst& burst) { pendingBursts_.push_back(burst); }
    /// Makes the next update take a step even if no time passes.
    void touch() { isCurrent_ = false; }
    /// Removes every particle.
    void clear(const EmitterTree& tree);

    /// Passes over the births that could not outlast the update, and counts the steps for the rest of it.
    void beginUpdate(const TreeContext& context);
    std::size_t stepsLeft() const { return stepsLeft_; }
    /// Plans the next step or, if none is left, one that changes nothing.
    void planStep(const TreeContext& context);
    /// Drops the births of the planned step, so that no node grows in it. The living go on.
    void refuseGrowth(const TreeContext& context);
    /// Gives the number of births that a capacity has pushed out since the last step.
    std::uint64_t commitStep();

    const Step& step() const { return step_; }
    NodeState& node(std::size_t index) { return nodes_[index]; }
    const NodeState& node(std::size_t index) const { return nodes_[index]; }
    /// The records of world particles hold positions relative to this point. It stays near the births, so that floats
    /// are as precise there as they are at the origin.
    const glm::vec3& anchor() const { return anchor_; }
    const Bounds& box() const { return bounds_.box(); }
    bool isEmpty() const;
    bool isFinished(const TreeContext& context) const;

private:
    void findLiveRanges(const TreeContext& context, const Placement& placement);
    void findLongestStep(const TreeContext& context, const Placement& placement);
    void setThrottle(const TreeContext& context);
    void skipTo(const TreeContext& context, double time);
    double firstKeptBirth(const EmitterView& root, double end);
    bool isCoarse(const InstanceFrame& frame, double now) const;
    double endOfStep(const InstanceFrame& frame, double now) const;
    void slideSegments(const TreeContext& context, bool mayGrow);
    void moveAnchor(const TreeContext& context);

    Spawner spawner_;
    BirthHistory history_;
    BoundsTracker bounds_;
    Step step_;
    std::vector<NodeState> nodes_;
    std::vector<PendingBurst> pendingBursts_;
    std::size_t stepsLeft_ = 0;
    double horizon_ = 0;  ///< Nothing is left of a root's particle this many seconds after its birth.
    double longestAccurateStep_ = 0;
    double longestCountableStep_ = 0;
    bool isClosedForm_ = true;
    bool isCurrent_ = false;
    glm::vec3 anchor_{0};
    std::optional<glm::vec3> burstPosition_;  ///< The latest births were at this place, instead of the instance's.
    std::uint64_t oldestNeeded_ = 0;          ///< The planned step needs no birth in the history before this id.
    std::uint64_t displacedInStep_ = 0;
    std::uint64_t displacedInSkip_ = 0;
};

}  // namespace spindrift
