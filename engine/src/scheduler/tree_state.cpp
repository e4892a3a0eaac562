// The part of TreeState that says which records exist.
#include "scheduler/tree_state.hpp"

#include "scheduler/slot_counts.hpp"
#include "scheduler/timetable.hpp"

namespace spindrift {
namespace {

/// The anchor moves to the births once they are this far from it. Floats there are a millionth of a unit apart.
constexpr float anchorRadius = 16;
/// A segment of this size is surely refused, and its size still fits 32 bits.
constexpr std::uint64_t tooManyRecords = 2 * std::uint64_t{limits::particlesPerEmitter};

}  // namespace

TreeState::TreeState(const EmitterTree& tree) : nodes_(tree.nodes.size()) {
    for (std::size_t i = 1; i < nodes_.size(); ++i) {
        nodes_[i].slotsPerParent = tree.nodes[i].slotsPerParent;
        nodes_[i].slotsPerRoot = nodes_[i].slotsPerParent * nodes_[tree.nodes[i].parent].slotsPerRoot;
    }
}

void TreeState::clear() {
    history_.forget(spawner_.born());
    for (NodeState& state : nodes_) {
        const std::uint64_t end = spawner_.born() * state.slotsPerRoot;
        state.before = state.after = {end, end};
    }
}

/// A record's place says whose slot it is, so more slots mean a replay. They at least double, to make that rare.
void TreeState::reserveSlots(const TreeContext& context, const Placement& placement) {
    PerNode needed;
    findNeededSlots(context, placement, needed);
    std::optional<TreeState> grown;
    for (std::size_t i = 1; i < nodes_.size() && !grown; ++i) {
        if (needed[i] > nodes_[i].slotsPerParent && nodes_[i].slotsPerRoot < tooManyRecords)
            grown.emplace(context.tree);
    }
    if (!grown) return;
    for (std::size_t i = 1; i < nodes_.size(); ++i) {
        const double had = nodes_[i].slotsPerParent;
        const double wanted = needed[i] <= had ? had : std::max(needed[i], hasBegun_ ? 2 * had : 0);
        const std::uint64_t parents = grown->nodes_[context.tree.nodes[i].parent].slotsPerRoot;
        const std::uint64_t most = (tooManyRecords + parents - 1) / parents;
        grown->nodes_[i].slotsPerParent = static_cast<std::uint32_t>(std::min(wanted, static_cast<double>(most)));
        grown->nodes_[i].slotsPerRoot = grown->nodes_[i].slotsPerParent * parents;
    }
    *this = std::move(*grown);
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

void TreeState::noteValues(const TreeContext& context) {
    PerNode spans;
    float colliderSpeed = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const TreeNode& node = context.tree.nodes[i];
        spans[i] = nodes_[i].liveRange.life.longest / ticksPerSecond;
        if (!node.isRibbon) nodes_[i].history.note(context.effect[node.emitter], context.frame, step_.to);
        colliderSpeed = std::max(colliderSpeed, nodes_[i].history.colliderSpeed());
    }
    addOffspring(context, spans);
    limits_ = StepLimits(context, spans);
    if (context.isLocal()) carryTrails(context.frame);

    for (const Cue& cue : hasBegun_ ? std::span<const Cue>() : context.journal.cuesAfter(0)) {
        if (cue.time < context.frame.end - horizon_) continue;
        bounds_.note(context.during(context.journal.frameLeadingTo(cue, context.frame), cue), 0, step_.to, horizon_);
    }
    bounds_.note(context, colliderSpeed, step_.to, horizon_);
}

void TreeState::refuseGrowth(const TreeContext& context) {
    if (!step_.births.empty()) {
        spawner_.cancelFrom(step_.births.front().firstId);
        history_.cancelFrom(spawner_.born());
        styles_.cancelFrom(spawner_.born());
        step_.births.clear();
    }
    slideSegments(context, false);
}

std::uint64_t TreeState::commitStep() {
    if (stepsLeft_ == 0) return 0;
    --stepsLeft_;
    history_.forget(oldestNeeded_);
    std::uint64_t oldestRoot = spawner_.born();
    for (const NodeState& state : nodes_) oldestRoot = std::min(oldestRoot, state.after.firstId / state.slotsPerRoot);
    styles_.forgetBelow(oldestRoot);
    return std::exchange(displacedInSkip_, 0) + displacedInStep_;
}

/// Drops the slots at the front of each queue that are surely dead or displaced, and opens new ones at the back.
void TreeState::slideSegments(const TreeContext& context, bool mayGrow) {
    const Ticks now = ticksAt(step_.to);
    const std::uint64_t born = spawner_.born();
    const std::uint64_t rootCapacity = context.root().values.scheduler.capacity;
    std::uint64_t oldestWithSlots = oldestNeeded_ = born;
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

        const std::uint64_t kept = std::max(gone * nodes_[i].slotsPerRoot, before.firstId);
        const std::uint64_t capacity =
            node.isRibbon ? limits::particlesPerEmitter / emitter.settings.ribbon.slots * node.slotsPerParent
                          : emitter.values.scheduler.capacity;
        const auto firstWithin = [&](std::uint64_t end, std::uint64_t records) {
            return std::max(kept, end - std::min(end, records));
        };
        after.endId = std::max({mayGrow ? opened * nodes_[i].slotsPerRoot : 0, before.endId, kept});
        after.firstId = firstWithin(after.endId, capacity);
        // A parent stays through the step of its displacement as well.
        const bool lingers = !node.isRibbon && emitter.features.isParent && emitter.compiled.hasCapacity;
        const std::uint64_t firstUndisplaced = lingers ? firstWithin(before.endId, capacity) : kept;
        displacedInStep_ += after.firstId - firstUndisplaced;
        if (lingers) after.firstId = std::max(firstUndisplaced, firstWithin(after.endId, tooManyRecords));
        oldestWithSlots = std::min(oldestWithSlots, after.firstId / nodes_[i].slotsPerRoot);
    }
    oldestNeeded_ = std::max(oldestNeeded_, oldestWithSlots);
}

/// Notes a local instance's scale, and keeps the anchor near the births.
void TreeState::followInstance(const TreeContext& leg) {
    const InstanceFrame& frame = leg.frame;
    for (int i = 0; i < 3 && leg.isLocal(); ++i) {
        const float before = glm::length(frame.worldFromLocal.before[i]);
        const float after = glm::length(frame.worldFromLocal.after[i]);
        step_.scaleAfter[i] = before == after ? after : glm::mix(before, after, frame.progressAt(step_.to));
    }
    if (!step_.births.empty()) burstPosition_ = step_.births.back().position;
    const glm::vec3 emitter =
        frame.followsPointer(leg.root().compiled) ? frame.pointer.after : glm::vec3(frame.worldFromLocal.after[3]);
    const glm::dvec3 wanted = leg.tree.wraps ? frame.wrapCenter() : burstPosition_.value_or(emitter);
    if (glm::distance(wanted, anchor_) > anchorRadius) step_.anchorShift = std::exchange(anchor_, wanted) - wanted;
}

/// A teleport takes along the ribbons that local particles have left in the world, so that none is drawn over the jump.
void TreeState::carryTrails(const InstanceFrame& frame) {
    const glm::dvec3 jump = glm::dvec3(frame.worldFromLocal.before[3]) - glm::dvec3(lastPlace_);
    lastPlace_ = frame.worldFromLocal.after[3];
    if (jump == glm::dvec3(0)) return;
    anchor_ += jump;
    bounds_.shiftTrails(jump);
}

void TreeState::shiftOrigin(const glm::dvec3& offset) {
    anchor_ += offset;
    lastPlace_ = shifted(lastPlace_, offset);
    if (burstPosition_) burstPosition_ = shifted(*burstPosition_, offset);
    bounds_.shiftOrigin(offset);
}

glm::vec2 TreeState::emitterTime(const TreeContext& context) const {
    return emitterTimeAt(context.root().values.spawn, step_.to);
}

glm::vec3 TreeState::birthplace(const TreeContext& context) const {
    const InstanceFrame& frame = context.frame;
    const EmitterView root = context.root();
    if (context.tree.wraps) return frame.wrapCenter();
    const glm::vec3 origin = frame.followsPointer(root.compiled) ? frame.pointer.after : frame.worldFromLocal.after[3];
    return burstPosition_.value_or(origin) + glm::mat3(frame.worldFromLocal.after) * root.settings.birth.position;
}

bool TreeState::isEmpty() const {
    return std::all_of(nodes_.begin(), nodes_.end(), [](const NodeState& state) { return state.after.size() == 0; });
}

bool TreeState::isFinished(const TreeContext& context) const {
    if (context.hasBursts() || isBehind_ || !isEmpty()) return false;
    if (!hasBegun_ && context.journal.lastSerial() > 0) return false;  // A replay may bring particles back.
    // A parameter that has turned a rate off, as a throttle does, may turn it on again.
    const auto hasRate = [](const Schedule& spawn) { return spawn.rate > 0 || spawn.perDistance > 0; };
    const EmitterView root = context.root();
    return context.frame.stopped || !spawnsAfter(root.values.spawn, spawner_.time(),
                                                 hasRate(root.values.spawn) || hasRate(root.compiled.values.spawn));
}

}  // namespace spindrift
