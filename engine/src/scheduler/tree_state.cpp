#include "scheduler/tree_state.hpp"

#include "compiler/analysis/stepping.hpp"
#include "scheduler/timetable.hpp"

namespace spindrift {
namespace {

/// The ticks of a longer step would not fit 32 bits.
constexpr double longestStepInTicks = 16 * 3600;
constexpr double mostEventsPerStep = 4096;
/// A displaced parent has no children in its last step, so such steps are kept short.
constexpr double longestDisplacingStep = 1.0 / 60;
/// A stretch of time that is longer than a whole number of steps by this fraction of one takes no extra step.
constexpr double stepAllowance = 1e-3;
/// Only in an update longer than this many seconds is it worth searching for births that a capacity will push out.
constexpr double leastSkippedStretch = 1;
constexpr double skipPrecision = 1e-3;
/// The anchor moves to the births once they are this far from it. Floats there are a millionth of a unit apart.
constexpr float anchorRadius = 16;

}  // namespace

void TreeState::clear(const EmitterTree& tree) {
    history_.forget(spawner_.born());
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const std::uint64_t end = spawner_.born() * tree.nodes[i].slotsPerRoot;
        nodes_[i].before = nodes_[i].after = {end, end};
    }
}

void TreeState::beginUpdate(const TreeContext& context) {
    const InstanceFrame& frame = context.frame;
    const Placement placement = frame.placementOf(context.root());
    findLiveRanges(context, placement);
    findLongestStep(context, placement);
    bounds_.note(context, pendingBursts_, step_.to, horizon_);

    setThrottle(context);
    skipTo(context, frame.end - horizon_);
    if (nodes_.size() == 1 && frame.end - step_.to > leastSkippedStretch) {
        skipTo(context, firstKeptBirth(context.root(), frame.end));
    }

    stepsLeft_ = 0;
    for (double now = step_.to; now < frame.end; now = endOfStep(frame, now)) ++stepsLeft_;
    if (stepsLeft_ == 0 && (!isCurrent_ || !pendingBursts_.empty())) stepsLeft_ = 1;
    isCurrent_ = true;
}

void TreeState::findLiveRanges(const TreeContext& context, const Placement& placement) {
    double latest = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const TreeNode& node = context.tree.nodes[i];
        const EmitterView emitter = context.effect[node.emitter];
        NodeState& state = nodes_[i];
        state.life = lifeSpanOf(emitter, node, placement);
        state.recentLife.note(state.life, step_.to, horizon_);
        const LifeSpan life = state.recentLife.value();
        const int trigger = node.isRibbon ? glsl::triggerLife : emitter.features.trigger;
        state.liveRange =
            i == 0 ? liveRangeOfRoot(life) : liveRangeOfOffspring(nodes_[node.parent].liveRange, trigger, life);
        latest = std::max(latest, state.liveRange.end);
    }
    horizon_ = (latest + 1) / ticksPerSecond;
}

void TreeState::findLongestStep(const TreeContext& context, const Placement& placement) {
    // Local particles feel a move only as a turn of gravity and wind.
    const auto& [before, after, isPlaced] = context.frame.worldFromLocal;
    const bool isMoving = context.isLocal() ? glm::mat3(before) != glm::mat3(after) : context.frame.isMoving();
    longestCountableStep_ =
        std::min(longestStepInTicks, mostEventsPerStep / eventsPerSecond(context.root().values.spawn));
    longestAccurateStep_ = never;
    isClosedForm_ = true;
    for (const TreeNode& node : context.tree.nodes) {
        const EmitterView emitter = context.effect[node.emitter];
        const glsl::Features& features = emitter.features;
        double step = longestStep(emitter, placement, isMoving);
        isClosedForm_ = isClosedForm_ && step == never;
        if (features.pathIsFollowed || (features.isParent && features.hasMorph)) {
            step = std::min(step, longestStepForPath(emitter, isMoving));
        }
        if (features.isParent && emitter.compiled.hasCapacity) step = std::min(step, longestDisplacingStep);
        longestAccurateStep_ = std::min(longestAccurateStep_, step);
    }
}

void TreeState::setThrottle(const TreeContext& context) {
    const InstanceFrame& frame = context.frame;
    const double speed = step_.to >= frame.moveStart ? glm::length(frame.velocityOf(context.root())) : 0;
    spawner_.throttle = {frame.rateScale, speed, frame.stopped};
}

void TreeState::skipTo(const TreeContext& context, double time) {
    if (time <= step_.to) return;
    spawner_.skipTo(context.root().values.spawn, time);
    step_.to = time;
    clear(context.tree);
}

/// Bisects for the time before which every birth will have been pushed out by the end, and counts those births.
double TreeState::firstKeptBirth(const EmitterView& root, double end) {
    const auto bornBy = [&](double time) {
        Spawner trial = spawner_;
        trial.skipTo(root.values.spawn, time);
        return trial.born();
    };
    const std::uint64_t born = bornBy(end);
    const auto fillsFrom = [&](double time) { return born - bornBy(time) >= root.values.scheduler.capacity; };
    if (!fillsFrom(step_.to)) return step_.to;
    double early = step_.to;
    for (double late = end; late - early > skipPrecision;) {
        const double middle = (early + late) / 2;
        (fillsFrom(middle) ? early : late) = middle;
    }
    if (early > step_.to) displacedInSkip_ += bornBy(early) - nodes_.front().after.firstId;
    return early;
}

/// Only the last part of a very long update is taken in accurate steps.
bool TreeState::isCoarse(const InstanceFrame& frame, double now) const {
    return longestAccurateStep_ != never && now < frame.end - limits::approximateSeconds;
}

double TreeState::endOfStep(const InstanceFrame& frame, double now) const {
    if (isCoarse(frame, now)) return std::min(frame.end - limits::approximateSeconds, now + longestCountableStep_);
    const double stop = frame.isMoving() && now < frame.moveStart ? frame.moveStart : frame.end;
    const double steps =
        std::ceil((stop - now) / std::min(longestCountableStep_, longestAccurateStep_) - stepAllowance);
    return steps <= 1 ? stop : now + (stop - now) / steps;
}

void TreeState::planStep(const TreeContext& context) {
    for (NodeState& state : nodes_) state.before = state.after;
    step_.from = step_.to;
    step_.births.clear();
    step_.anchorShift = glm::vec3(0);
    if (stepsLeft_ == 0) return;

    setThrottle(context);
    step_.isFrozen = !isClosedForm_ && isCoarse(context.frame, step_.from);
    step_.to = endOfStep(context.frame, step_.from);
    spawner_.runTo(context.root().values.spawn, step_.to, step_.births);
    if (stepsLeft_ == 1) {
        for (const PendingBurst& burst : pendingBursts_) step_.births.push_back(spawner_.burst(burst, step_.to));
        pendingBursts_.clear();
    }
    for (const BirthRun& run : step_.births) history_.append(run);
    slideSegments(context, true);
    moveAnchor(context);
}

void TreeState::refuseGrowth(const TreeContext& context) {
    if (!step_.births.empty()) {
        spawner_.cancelFrom(step_.births.front().firstId);
        history_.cancelFrom(spawner_.born());
        step_.births.clear();
    }
    slideSegments(context, false);
}

std::uint64_t TreeState::commitStep() {
    if (stepsLeft_ == 0) return 0;
    --stepsLeft_;
    history_.forget(oldestNeeded_);
    return std::exchange(displacedInSkip_, 0) + displacedInStep_;
}

/// Drops the slots at the front of each queue that are surely dead or displaced, and opens new ones at the back.
void TreeState::slideSegments(const TreeContext& context, bool mayGrow) {
    const Ticks now = ticksAt(step_.to);
    const std::uint64_t born = spawner_.born();
    const std::uint64_t rootCapacity = context.root().values.scheduler.capacity;
    oldestNeeded_ = born;
    displacedInStep_ = 0;
    const auto rootsOlderThan = [&](double ticks, Ticks at) -> std::uint64_t {
        if (ticks == never) return 0;
        const std::uint64_t roots = history_.bornBy(at - static_cast<Ticks>(ticks));
        oldestNeeded_ = std::min(oldestNeeded_, roots);
        return roots;
    };

    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const TreeNode& node = context.tree.nodes[i];
        const EmitterView emitter = context.effect[node.emitter];
        const LiveRange& range = nodes_[i].liveRange;
        const Segment& before = nodes_[i].before;
        Segment& after = nodes_[i].after;
        // A parent stays through the step of its death, so that its children see it.
        const Ticks deadBy = !node.isRibbon && emitter.features.isParent ? ticksAt(step_.from) - 1 : now;
        std::uint64_t gone = rootsOlderThan(range.end, deadBy);
        if (i > 0) gone = std::max(gone + rootCapacity, rootsOlderThan(range.afterDisplacement, deadBy)) - rootCapacity;
        const std::uint64_t opened = range.begin == 0 ? born : rootsOlderThan(range.begin, now);

        const std::uint64_t kept = std::max(gone * node.slotsPerRoot, before.firstId);
        const std::uint64_t capacity = node.isRibbon
                                           ? limits::particlesPerEmitter / node.slotsPerParent * node.slotsPerParent
                                           : emitter.values.scheduler.capacity;
        after.endId = std::max({mayGrow ? opened * node.slotsPerRoot : 0, before.endId, kept});
        after.firstId = after.endId - std::min(after.endId - kept, capacity);
        displacedInStep_ += after.firstId - kept;
    }
    if (nodes_.size() == 1) oldestNeeded_ = std::max(oldestNeeded_, nodes_.front().after.firstId);
}

void TreeState::moveAnchor(const TreeContext& context) {
    const InstanceFrame& frame = context.frame;
    if (!step_.births.empty()) burstPosition_ = step_.births.back().position;
    const glm::vec3 emitter =
        frame.followsPointer(context.root().compiled) ? frame.pointer.after : glm::vec3(frame.worldFromLocal.after[3]);
    const glm::vec3 wanted = context.isLocal() ? glm::vec3(0) : burstPosition_.value_or(emitter);
    if (!context.isLocal() && glm::distance(wanted, anchor_) <= anchorRadius) return;
    step_.anchorShift = std::exchange(anchor_, wanted) - wanted;
}

bool TreeState::isEmpty() const {
    return std::all_of(nodes_.begin(), nodes_.end(), [](const NodeState& state) { return state.after.size() == 0; });
}

bool TreeState::isFinished(const TreeContext& context) const {
    if (!pendingBursts_.empty() || !isEmpty()) return false;
    // A parameter that has turned a rate off, as a throttle does, may turn it on again.
    const auto hasRate = [](const Spawn& spawn) { return spawn.rate > 0 || spawn.perDistance > 0; };
    const EmitterView root = context.root();
    return context.frame.stopped || !spawnsAfter(root.values.spawn, spawner_.time(),
                                                 hasRate(root.values.spawn) || hasRate(root.compiled.values.spawn));
}

}  // namespace spindrift
