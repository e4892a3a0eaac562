#include "schedule/track.hpp"

#include "effect/lifetime.hpp"
#include "effect/stepping.hpp"
#include "schedule/timetable.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {
namespace {

constexpr double longestCountableStep = 16 * 3600;  // Its ticks fit 32 bits.
constexpr double mostEventsPerStep = 4096;

std::uint32_t capacityOf(const Emitter& emitter) {
    return emitter.capacity.value_or(limits::particlesPerEmitter);
}

}  // namespace

void Track::begin(const Effect& effect, const Family& family, const Journey& journey) {
    const Emitter& root = effect.emitters[family.emitters.front()];
    Member& member = members_.front();
    member.longestLife = longestLifetime(root, journey.placement);
    member.retention.note(member.longestLife, step_.to, std::max(member.retention.value(), member.longestLife));

    const double accurateStep = longestStep(root, journey.placement, journey.moving);
    approximate_ = accurateStep != never;
    longestStep_ = std::min({accurateStep, longestCountableStep, mostEventsPerStep / eventsPerSecond(root.spawn)});

    const double forgotten = journey.end - member.retention.value() - 1 / ticksPerSecond;
    if (forgotten > step_.to) skipTo(root.spawn, forgotten);
    if (journey.end - step_.to > longestStep_) skipDisplaced(root, journey.end);
}

void Track::skipTo(const Spawn& spawn, double time) {
    spawner_.skipTo(spawn, time);
    step_.to = time;
    clear();
}

/// Bisects for the time before which every birth will have been pushed out by the end.
void Track::skipDisplaced(const Emitter& root, double end) {
    const auto bornBy = [&](double time) {
        Spawner trial = spawner_;
        trial.skipTo(root.spawn, time);
        return trial.born();
    };
    const std::uint64_t born = bornBy(end);
    const auto fillsFrom = [&](double time) { return born - bornBy(time) >= capacityOf(root); };
    if (!fillsFrom(step_.to)) return;
    double early = step_.to;
    for (double late = end; late - early > 1e-3;) {
        const double middle = (early + late) / 2;
        (fillsFrom(middle) ? early : late) = middle;
    }
    displaced_ += bornBy(early) - members_.front().after.firstId;
    skipTo(root.spawn, early);
}

void Track::clear() {
    history_.forget(spawner_.born());
    for (Member& member : members_) member.after = {spawner_.born(), spawner_.born()};
}

double Track::nextStop(const Journey& journey) {
    const double now = step_.from;
    const double fineStart = journey.end - limits::approximateSeconds;
    step_.frozen = approximate_ && now < fineStart;
    if (step_.frozen) return std::min(fineStart, now + longestCountableStep);

    const double stop = journey.moving && now < journey.moveStart ? journey.moveStart : journey.end;
    const double steps = std::ceil((stop - now) / longestStep_ - 1e-3);
    return steps <= 1 ? stop : now + (stop - now) / steps;
}

bool Track::plan(const Effect& effect, const Family& family, const Journey& journey) {
    const Emitter& root = effect.emitters[family.emitters.front()];
    for (Member& member : members_) member.before = member.after;
    step_.from = step_.to;
    step_.births.clear();
    if (started_ && step_.from >= journey.end && requests_.empty()) return false;

    started_ = true;
    step_.to = nextStop(journey);
    spawner_.runTo(root.spawn, step_.to, step_.births);
    if (step_.to == journey.end) {
        for (const BurstRequest& request : requests_) step_.births.push_back(spawner_.burst(request, step_.to));
        requests_.clear();
    }
    for (const Run& run : step_.births) history_.append(run);
    slide(root);
    return true;
}

/// Drops the records at the front that are surely dead or displaced, and makes room for the births at the back.
void Track::slide(const Emitter& root) {
    Member& member = members_.front();
    const double retention = member.retention.value();
    const std::uint64_t born = spawner_.born();
    const std::uint64_t expired = retention == never ? 0 : history_.bornBy(ticksAt(step_.to) - ticksAt(retention));
    const std::uint64_t kept = std::max(expired, member.before.firstId);
    member.after.firstId = born - std::min<std::uint64_t>(born - kept, capacityOf(root));
    member.after.endId = born;
    displaced_ += member.after.firstId - kept;
    history_.forget(retention == never ? born : member.after.firstId);
}

bool Track::finished(const Spawn& spawn) const {
    return requests_.empty() && !spawner_.spawnsAgain(spawn) &&
           std::all_of(members_.begin(), members_.end(), [](const Member& member) { return member.after.size() == 0; });
}

}  // namespace spindrift
