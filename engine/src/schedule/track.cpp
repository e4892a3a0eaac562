#include "schedule/track.hpp"

#include "effect/lifetime.hpp"
#include "effect/stepping.hpp"
#include "schedule/timetable.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {
namespace {

constexpr double longestCountableStep = 16 * 3600;  // Its ticks fit 32 bits.
constexpr double mostEventsPerStep = 4096;
constexpr double longestDisplacingStep = 1.0 / 60;  // A displaced parent has no children in its last step.

std::uint32_t capacityOf(const Emitter& emitter) {
    return emitter.capacity.value_or(limits::particlesPerEmitter);
}

}  // namespace

void Track::begin(const Effect& effect, const Family& family, const Journey& journey) {
    const Emitter& root = family.root(effect);
    const Placement placement = journey.placementOf(root);
    // Local particles feel a move only as a turn of gravity and wind.
    const auto& [before, after, placed] = journey.worldFromLocal;
    const bool moving = journey.isLocal(root) ? glm::mat3(before) != glm::mat3(after) : journey.moving();
    findWindows(effect, family, placement);
    findLongestStep(effect, family, placement, moving);
    extent_.note(effect, family, journey, requests_, step_.to, horizon_);

    throttle(root, journey);
    const auto skipTo = [&](double time) {
        if (time <= step_.to) return;
        spawner_.skipTo(root.spawn, time);
        step_.to = time;
        clear(family);
    };
    skipTo(journey.end - horizon_);
    if (members_.size() == 1 && journey.end - step_.to > 1) skipTo(firstKeptBirth(root, journey.end));
}

void Track::findWindows(const Effect& effect, const Family& family, const Placement& placement) {
    double latest = 0;
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Kin& kin = family.members[i];
        Member& member = members_[i];
        member.life = lifeSpanOf(effect, kin, placement);
        member.recentLife.note(member.life, step_.to, horizon_);
        const std::optional<SpawnFrom>& from = effect.emitters[kin.emitter].spawn.from;
        const LifeSpan life = member.recentLife.value();
        member.window =
            i == 0 ? rootWindow(life)
                   : offspringWindow(members_[kin.parent].window, kin.isRibbon ? Trigger::Life : from->on, life);
        latest = std::max(latest, member.window.closes);
    }
    horizon_ = (latest + 1) / ticksPerSecond;
}

void Track::findLongestStep(const Effect& effect, const Family& family, const Placement& placement, bool moving) {
    longestStep_ = never;
    closedForm_ = true;
    for (const Kin& kin : family.members) {
        const Emitter& emitter = effect.emitters[kin.emitter];
        double step = longestStep(emitter, placement, moving);
        closedForm_ = closedForm_ && step == never;
        if (kin.pathIsFollowed || (kin.isParent && emitter.motion.morph)) {
            step = std::min(step, longestStepForPath(emitter, moving));
        }
        if (kin.isParent && emitter.capacity) step = std::min(step, longestDisplacingStep);
        longestStep_ = std::min(longestStep_, step);
    }
}

void Track::throttle(const Emitter& root, const Journey& journey) {
    const double speed = step_.to >= journey.moveStart ? glm::length(journey.velocityOf(root.birth)) : 0;
    spawner_.throttle = {journey.rateScale, speed, journey.stopped};
}

/// Bisects for the time before which every birth will have been pushed out by the end, and counts them.
double Track::firstKeptBirth(const Emitter& root, double end) {
    const auto bornBy = [&](double time) {
        Spawner trial = spawner_;
        trial.skipTo(root.spawn, time);
        return trial.born();
    };
    const std::uint64_t born = bornBy(end);
    const auto fillsFrom = [&](double time) { return born - bornBy(time) >= capacityOf(root); };
    if (!fillsFrom(step_.to)) return step_.to;
    double early = step_.to;
    for (double late = end; late - early > 1e-3;) {
        const double middle = (early + late) / 2;
        (fillsFrom(middle) ? early : late) = middle;
    }
    if (early > step_.to) displaced_ += bornBy(early) - members_.front().after.firstId;
    return early;
}

void Track::clear(const Family& family) {
    history_.forget(spawner_.born());
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const std::uint64_t end = spawner_.born() * family.members[i].slotsPerRoot;
        members_[i].after = {end, end};
    }
}

double Track::nextStop(const Spawn& spawn, const Journey& journey) {
    const double now = step_.from;
    const double longest = std::min(longestCountableStep, mostEventsPerStep / eventsPerSecond(spawn));
    const double fineStart = journey.end - limits::approximateSeconds;
    const bool coarse = longestStep_ != never && now < fineStart;
    step_.frozen = coarse && !closedForm_;
    if (coarse) return std::min(fineStart, now + longest);

    const double stop = journey.moving() && now < journey.moveStart ? journey.moveStart : journey.end;
    const double steps = std::ceil((stop - now) / std::min(longest, longestStep_) - 1e-3);
    return steps <= 1 ? stop : now + (stop - now) / steps;
}

bool Track::plan(const Effect& effect, const Family& family, const Journey& journey) {
    for (Member& member : members_) member.before = member.after;
    step_.from = step_.to;
    step_.births.clear();
    if (current_ && step_.from >= journey.end && requests_.empty()) return false;

    current_ = true;
    const Spawn& spawn = family.root(effect).spawn;
    throttle(family.root(effect), journey);
    step_.to = nextStop(spawn, journey);
    spawner_.runTo(spawn, step_.to, step_.births);
    if (step_.to == journey.end) {
        for (const Demand& request : requests_) step_.births.push_back(spawner_.burst(request, step_.to));
        requests_.clear();
    }
    for (const Run& run : step_.births) history_.append(run);
    slide(effect, family);
    return true;
}

/// Drops the slots at the front of each queue that are surely dead or displaced, and opens new ones at the back.
void Track::slide(const Effect& effect, const Family& family) {
    const Ticks now = ticksAt(step_.to);
    const std::uint64_t born = spawner_.born();
    const std::uint64_t rootCapacity = capacityOf(family.root(effect));
    std::uint64_t oldestAsked = born;
    const auto rootsOlderThan = [&](double ticks, Ticks at) -> std::uint64_t {
        if (ticks == never) return 0;
        const std::uint64_t roots = history_.bornBy(at - static_cast<Ticks>(ticks));
        oldestAsked = std::min(oldestAsked, roots);
        return roots;
    };

    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Kin& kin = family.members[i];
        auto& [before, after, life, recentLife, window] = members_[i];
        // A parent stays through the step of its death, so that its children see it.
        const Ticks reckoning = kin.isParent ? ticksAt(step_.from) - 1 : now;
        std::uint64_t gone = rootsOlderThan(window.closes, reckoning);
        if (i > 0) gone = std::max(gone + rootCapacity, rootsOlderThan(window.lingers, reckoning)) - rootCapacity;
        const std::uint64_t opened = window.opens == 0 ? born : rootsOlderThan(window.opens, now);

        const std::uint64_t kept = std::max(gone * kin.slotsPerRoot, before.firstId);
        const std::uint64_t capacity = kin.isRibbon
                                           ? limits::particlesPerEmitter / kin.slotsPerParent * kin.slotsPerParent
                                           : capacityOf(effect.emitters[kin.emitter]);
        after.endId = std::max({opened * kin.slotsPerRoot, before.endId, kept});
        after.firstId = after.endId - std::min(after.endId - kept, capacity);
        displaced_ += after.firstId - kept;
    }
    history_.forget(members_.size() == 1 ? std::max(oldestAsked, members_.front().after.firstId) : oldestAsked);
}

bool Track::isEmpty() const {
    return std::all_of(members_.begin(), members_.end(), [](const Member& member) { return member.after.size() == 0; });
}

bool Track::finished(const Spawn& spawn, bool stopped) const {
    return requests_.empty() && isEmpty() && (stopped || !spawner_.spawnsAgain(spawn));
}

}  // namespace spindrift
