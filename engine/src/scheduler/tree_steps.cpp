// The part of TreeState that chooses its steps, and walks its spawner through them.
#include "scheduler/timetable.hpp"
#include "scheduler/tree_state.hpp"

namespace spindrift {
namespace {

/// Only in an update longer than this many seconds is it worth searching for births that a capacity will push out.
constexpr double leastSkippedStretch = 1;
constexpr double skipPrecision = 1e-3;
/// A tree that wakes with no more than this many seconds to make up does so at once. Any other has a backlog.
constexpr double longestWaking = 8;

/// One update takes at most this many steps for a seek, and this many more of a backlog.
constexpr std::size_t mostStepsOfSeek = 1U << 20U;
constexpr std::size_t mostStepsOfBacklog = 1U << 13U;

/// Calls visit(leg, serial) for each leg after a cue, until it returns false. The present has the serial number 0.
void forEachLeg(const TreeContext& context, std::uint64_t lastCue, const auto& visit) {
    for (const Cue& cue : context.journal.cuesAfter(lastCue)) {
        const InstanceFrame past = context.journal.frameLeadingTo(cue, context.frame);
        if (!visit(context.during(past, cue), cue.serial)) return;
    }
    visit(context, 0);
}

void setThrottle(Spawner& spawner, const TreeContext& leg, double now) {
    spawner.throttle = Throttle::of(leg.root(), leg.frame, now >= leg.frame.moveStart);
}

/// Numbers the births from one time to a later one without listing them, and gives the last cue that it has passed.
std::uint64_t skipLegs(Spawner& spawner, const TreeContext& context, std::uint64_t lastCue, double from, double to) {
    forEachLeg(context, lastCue, [&](const TreeContext& leg, std::uint64_t serial) {
        setThrottle(spawner, leg, from);
        spawner.skipTo(leg.root().values.spawn, std::min(to, leg.frame.end));
        if (serial == 0 || leg.frame.end >= to) return false;
        for (const LoggedBurst& logged : leg.bursts) {
            if (leg.owns(logged)) spawner.burst(logged.burst, leg.frame.end);
        }
        from = std::max(from, leg.frame.end);
        lastCue = serial;
        return true;
    });
    return lastCue;
}

}  // namespace

void TreeState::beginUpdate(const TreeContext& context, double dueSeconds, bool maySleep) {
    const Placement placement = context.frame.placementOf(context.root());
    recentRecords_ = 0;
    for (const NodeState& state : nodes_) recentRecords_ += state.after.size();
    reserveSlots(context, placement);
    findLiveRanges(context, placement);
    noteValues(context);

    const double firstNeeded = firstObservedTime(context) - horizon_;
    if (!std::exchange(hasBegun_, true)) {
        const Spawner* earlier = context.journal.spawnerAtStart(context.root().compiled.salt);
        if (earlier != nullptr && earlier->time() <= firstNeeded) spawner_ = *earlier;
    }
    skipTo(context, firstNeeded);
    const bool wasAsleep = std::exchange(isAsleep_, maySleep && canSleep(context));
    if (isAsleep_) {
        stepsLeft_ = backlog_ = 0;
        willBeBehind_ = true;
        return;
    }
    if (context.frame.end - step_.to > leastSkippedStretch) skipTo(context, firstKeptBirth(context));
    if (wasAsleep && context.frame.end - step_.to <= longestWaking) hurry();
    countSteps(context, dueSeconds);
}

/// The host sees the particles at the end of the update, and their events from some time before that.
double TreeState::firstObservedTime(const TreeContext& context) {
    const InstanceFrame& frame = context.frame;
    if (!firstReportedTick_) {
        const bool isFresh = frame.moveStart == 0 && context.journal.lastSerial() == 0;
        firstReportedTick_ = isFresh ? 0 : ticksAt(frame.moveStart) + 1;
    }
    if (!context.tree.hasEvents) return frame.end;
    firstReportedTick_ = std::max(*firstReportedTick_, ticksAt(frame.end - limits::reportedSeconds));
    return std::clamp(static_cast<double>(*firstReportedTick_) / ticksPerSecond, step_.to, frame.end);
}

/// A tree that is running out stays awake, so that it finishes on time.
bool TreeState::canSleep(const TreeContext& context) const {
    if (context.tree.hasEvents || context.hasBursts()) return false;
    const Schedule& spawn = context.root().values.spawn;
    return horizon_ == never ||
           (!context.frame.stopped && spawnsAfter(spawn, context.frame.end, spawn.rate > 0 || spawn.perDistance > 0));
}

void TreeState::skipTo(const TreeContext& context, double time) {
    if (time <= step_.to) return;
    lastCue_ = skipLegs(spawner_, context, lastCue_, step_.to, time);
    step_.to = time;
    clear();
}

/// Bisects for the time before which every birth will have been pushed out, and its offspring have died, by the end of
/// the update. It counts those births as displaced.
double TreeState::firstKeptBirth(const TreeContext& context) {
    double lingering = 0;
    for (const NodeState& state : nodes_) lingering = std::max(lingering, state.liveRange.afterDisplacement);
    const double end = firstObservedTime(context) - (lingering > 0 ? (lingering + 1) / ticksPerSecond : 0);
    if (end <= step_.to) return step_.to;

    const auto bornBy = [&](double time) {
        Spawner trial = spawner_;
        skipLegs(trial, context, lastCue_, step_.to, time);
        return trial.born();
    };
    const std::uint64_t born = bornBy(end);
    const auto fillsFrom = [&](double time) { return born - bornBy(time) >= context.root().values.scheduler.capacity; };
    if (!fillsFrom(step_.to)) return step_.to;
    double early = step_.to;
    for (double late = end; late - early > skipPrecision;) {
        const double middle = (early + late) / 2;
        (fillsFrom(middle) ? early : late) = middle;
    }
    if (early > step_.to) displacedInSkip_ += bornBy(early) - nodes_.front().after.firstId;
    return early;
}

void TreeState::countSteps(const TreeContext& context, double dueSeconds) {
    // A move and a burst can each add a step to those that the time itself takes.
    constexpr std::size_t spareSteps = 2;
    const std::size_t dueSteps = static_cast<std::size_t>(std::ceil(dueSeconds / limits_.shortest())) + spareSteps;
    std::size_t ofSeek = 0;
    std::size_t others = 0;
    double now = step_.to;
    const auto mayGoOn = [&] { return ofSeek < mostStepsOfSeek && others < dueSteps + mostStepsOfBacklog; };
    willBeBehind_ = false;
    forEachLeg(context, lastCue_, [&](const TreeContext& leg, std::uint64_t serial) {
        for (bool hasBursts = leg.hasBursts(); now < leg.frame.end || hasBursts; hasBursts = false) {
            willBeBehind_ = !mayGoOn();
            if (willBeBehind_) return false;
            ++(!isBehind_ && (serial != 0 || now < leg.frame.moveStart) ? ofSeek : others);
            if (now < leg.frame.end) now = limits_.endOfStep(leg.frame, now);
        }
        return true;
    });
    stepsLeft_ = std::max<std::size_t>(ofSeek + others, std::exchange(isCurrent_, true) ? 0 : 1);
    backlog_ = others - std::min(others, dueSteps);
}

void TreeState::limitBacklog(std::size_t steps) {
    if (backlog_ <= steps) return;
    stepsLeft_ -= backlog_ - steps;
    willBeBehind_ = true;
}

void TreeState::endUpdate(const Journal& journal) {
    isBehind_ = willBeBehind_;
    if (!isBehind_) lastCue_ = journal.lastSerial();
}

void TreeState::planStep(const TreeContext& context) {
    for (NodeState& state : nodes_) state.before = state.after;
    step_.from = step_.to;
    step_.births.clear();
    step_.anchorShift = glm::vec3(0);
    step_.scaleBefore = step_.scaleAfter;
    step_.pastFrame.reset();
    if (stepsLeft_ == 0) return;

    forEachLeg(context, lastCue_, [&](const TreeContext& leg, std::uint64_t serial) {
        const bool takesStep = serial == 0 || step_.from < leg.frame.end || leg.hasBursts();
        if (takesStep) planStepOf(leg);
        if (takesStep && serial != 0) step_.pastFrame = leg.frame;
        if (serial != 0 && step_.to >= leg.frame.end) lastCue_ = serial;
        return !takesStep;
    });
}

void TreeState::planStepOf(const TreeContext& leg) {
    setThrottle(spawner_, leg, step_.from);
    step_.birthShare = leg.frame.birthShare;
    if (step_.from < leg.frame.end) step_.to = limits_.endOfStep(leg.frame, step_.from);
    spawner_.runTo(leg.root().values.spawn, step_.to, step_.births);
    for (const LoggedBurst& logged : leg.bursts) {
        if (step_.to < leg.frame.end || !leg.owns(logged)) continue;
        step_.births.push_back(spawner_.burst(logged.burst, step_.to));
        styles_.add(step_.births.back(), logged.burst, leg.frame.worldFromLocal.after);
    }
    for (const BirthRun& run : step_.births) history_.append(run);
    slideSegments(leg, true);
    followInstance(leg);
}

}  // namespace spindrift
