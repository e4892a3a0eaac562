#pragma once

#include "scheduler/birth_history.hpp"
#include "scheduler/bounds_tracker.hpp"
#include "scheduler/burst_styles.hpp"
#include "scheduler/node_state.hpp"
#include "scheduler/step_limits.hpp"

#include <utility>

namespace spindrift {

/// What one step does to a tree.
struct Step {
    double from = 0;
    double to = 0;
    std::vector<BirthRun> births{};
    glm::vec3 anchorShift{0};  ///< It takes a position from the last step's anchor to this step's.
    glm::vec3 scaleBefore{1};  ///< These are the lengths of a local instance's axes after the last step, and this one.
    glm::vec3 scaleAfter{1};
    float birthShare = 1;
    /// If the step lies in an earlier update, this is that update's frame.
    std::optional<InstanceFrame> pastFrame{};
};

/// One tree's progress in one instance: which records exist, and which steps bring them up to date.
///
/// An update begins, and then plans and commits each of its steps. A step that finds no room is refused in between.
/// The way to the present leads through legs: the journal's cues that the tree has not passed, and then the update's
/// own frame. tree_steps.cpp walks those, and tree_state.cpp keeps the records.
class TreeState {
public:
    explicit TreeState(const EmitterTree& tree);

    /// Makes the next update take a step even if no time passes.
    void touch() { isCurrent_ = false; }
    /// Makes the next update reach its start, however far behind the tree is.
    void hurry() { isBehind_ = false; }

    /// Does the same for a seek, whose way has no events.
    void seek() {
        hurry();
        firstReportedTick_.reset();
    }

    void shiftOrigin(const glm::dvec3& offset);
    /// Removes every particle.
    void clear();

    /// Passes over the births that could not outlast the update, and counts the steps for the rest of it. The steps
    /// that a seek or a replay needs are due, and so are those for `dueSeconds` more. The others are the backlog.
    /// A tree that may sleep takes no steps at all, if nothing but the picture depends on them.
    void beginUpdate(const TreeContext& context, double dueSeconds, bool maySleep);
    bool isAsleep() const { return isAsleep_; }
    std::size_t stepsLeft() const { return stepsLeft_; }
    std::size_t backlog() const { return backlog_; }
    /// Leaves all but this many steps of the backlog to later updates.
    void limitBacklog(std::size_t steps);
    /// Gives the number of records that it had before the update.
    std::size_t recentRecords() const { return recentRecords_; }
    /// Whether the last update left it behind the instance's clock.
    bool isBehind() const { return isBehind_; }
    /// The journal has just recorded the update.
    void endUpdate(const Journal& journal);

    /// Plans the next step or, if none is left, one that changes nothing.
    void planStep(const TreeContext& context);
    /// Drops the births of the planned step, so that no node grows in it. The living go on.
    void refuseGrowth(const TreeContext& context);
    /// Gives the number of births that a capacity has pushed out since the last step.
    std::uint64_t commitStep();

    const Step& step() const { return step_; }
    NodeState& node(std::size_t index) { return nodes_[index]; }
    const NodeState& node(std::size_t index) const { return nodes_[index]; }
    const BirthHistory& births() const { return history_; }
    const BurstStyles& styles() const { return styles_; }
    double spawnedUntil() const { return spawner_.time(); }
    double rootShare() const { return spawner_.lastShare(); }

    /// The events before this tick have been reported already, or lie in time that was passed over.
    Ticks firstReportedTick() const { return *firstReportedTick_; }

    /// Gives the time in the schedule's loop at the end of the step, and the loop's period, as curves read them.
    glm::vec2 emitterTime(const TreeContext& context) const;
    /// Gives the place of the latest births in the world.
    glm::vec3 birthplace(const TreeContext& context) const;
    /// The records of world particles hold positions relative to this point. It stays near the births, so that floats
    /// are as precise there as they are at the origin.
    const glm::dvec3& anchor() const { return anchor_; }
    const BoundsTracker& bounds() const { return bounds_; }
    /// Nothing is left of a root's particle this many seconds after its birth.
    double horizon() const { return horizon_; }
    bool isEmpty() const;
    bool isFinished(const TreeContext& context) const;

private:
    void reserveSlots(const TreeContext& context, const Placement& placement);
    void findLiveRanges(const TreeContext& context, const Placement& placement);
    void noteValues(const TreeContext& context);
    void slideSegments(const TreeContext& context, bool mayGrow);
    void followInstance(const TreeContext& leg);

    void carryTrails(const InstanceFrame& frame);
    bool canSleep(const TreeContext& context) const;
    double firstObservedTime(const TreeContext& context);
    void skipTo(const TreeContext& context, double time);
    double firstKeptBirth(const TreeContext& context);
    void countSteps(const TreeContext& context, double dueSeconds);
    void planStepOf(const TreeContext& leg);

    Spawner spawner_;
    BirthHistory history_;
    BurstStyles styles_;
    BoundsTracker bounds_;
    StepLimits limits_;
    Step step_;
    std::vector<NodeState> nodes_;

    std::uint64_t lastCue_ = 0;  ///< It has passed the journal's cues up to this serial number.
    std::size_t stepsLeft_ = 0;
    std::size_t backlog_ = 0;
    std::size_t recentRecords_ = 0;
    double horizon_ = 0;
    bool hasBegun_ = false;
    bool isCurrent_ = false;
    bool isBehind_ = false;
    bool willBeBehind_ = false;

    bool isAsleep_ = false;
    std::optional<Ticks> firstReportedTick_;
    glm::dvec3 anchor_{0};
    glm::vec3 lastPlace_{0};                  ///< The instance was here at the end of the last update.
    std::optional<glm::vec3> burstPosition_;  ///< The latest births were at this place, instead of the instance's.

    std::uint64_t oldestNeeded_ = 0;  ///< The planned step needs no birth in the history before this id.
    std::uint64_t displacedInStep_ = 0;
    std::uint64_t displacedInSkip_ = 0;
};

}  // namespace spindrift
