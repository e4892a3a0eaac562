#include "scheduler/timetable.hpp"

#include "scheduler/clock.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

constexpr std::uint64_t endless = ~std::uint64_t{0};
constexpr double roundingAllowance = 1e-9;

/// Counts how many of the ascending times timeOf(0), timeOf(1), ... are at most `time`. Rounding may put the estimate
/// off a little, and settling it against timeOf itself means that no event is counted twice or missed.
std::uint64_t countUpTo(double time, double estimate, const auto& timeOf) {
    auto count = static_cast<std::uint64_t>(std::max(estimate, 0.0));
    while (count > 0 && timeOf(count - 1) > time) --count;
    while (timeOf(count) <= time) ++count;
    return count;
}

double cycleStart(const Schedule& spawn, std::uint64_t cycle) {
    return cycle == 0 ? spawn.delay : spawn.delay + static_cast<double>(cycle) * spawn.period.value_or(never);
}

std::uint64_t cyclesStartedBy(const Schedule& spawn, double time) {
    return countUpTo(time, (time - spawn.delay) / spawn.period.value_or(never) + 1,
                     [&](std::uint64_t cycle) { return cycleStart(spawn, cycle); });
}

std::uint64_t cycleAt(const Schedule& spawn, double time) {
    return std::max<std::uint64_t>(cyclesStartedBy(spawn, time), 1) - 1;
}

bool pauses(const Schedule& spawn) {
    return spawn.period && spawn.duration && *spawn.duration < *spawn.period;
}

/// Whether the rate depends on where in its loop the emitter is.
bool variesInLoop(const Schedule& spawn) {
    return pauses(spawn) || (spawn.period && !spawn.profile.isLevel());
}

std::uint64_t firingsPerCycle(const Schedule& spawn, const Burst& burst) {
    const std::uint64_t asked = !burst.interval ? 1 : burst.cycles ? *burst.cycles : endless;
    if (burst.count == 0 && burst.extra == 0) return 0;
    if (!spawn.period) return asked;
    const double room = *spawn.period - burst.time;
    // A repeat that lands on the loop's end belongs to the next cycle, however it rounds.
    const double fitting = burst.interval ? std::ceil(room / *burst.interval - roundingAllowance) : 1;
    return room <= 0 ? 0 : std::min(asked, static_cast<std::uint64_t>(std::max(fitting, 1.0)));
}

}  // namespace

double runningTime(const Schedule& spawn, double time) {
    const double since = std::max(time - spawn.delay, 0.0);
    const double duration = spawn.duration.value_or(never);
    if (!variesInLoop(spawn)) return spawn.profile.integralTo(spawn.period ? since : std::min(since, duration));
    const std::uint64_t cycle = cycleAt(spawn, time);
    const double run = std::min(duration, *spawn.period);
    return static_cast<double>(cycle) * spawn.profile.integralTo(run) +
           spawn.profile.integralTo(std::clamp(time - cycleStart(spawn, cycle), 0.0, run));
}

double nextChange(const Schedule& spawn, double time) {
    if (time < spawn.delay) return spawn.delay;
    if (!variesInLoop(spawn)) return spawn.profile.nextEdge(spawn.delay, time);
    const std::uint64_t cycle = cycleAt(spawn, time);
    return std::min(cycleStart(spawn, cycle + 1), spawn.profile.nextEdge(cycleStart(spawn, cycle), time));
}

double rateFactorBetween(const Schedule& spawn, double from, double to) {
    if (spawn.profile.isLevel()) return 1;
    const double middle = (from + to) / 2;
    return spawn.profile.factorAt(middle - cycleStart(spawn, cycleAt(spawn, middle)));
}

glm::vec2 emitterTimeAt(const Schedule& spawn, double time) {
    const double now = static_cast<double>(ticksAt(time)) / ticksPerSecond;
    return {now - cycleStart(spawn, cycleAt(spawn, now)), spawn.period.value_or(0)};
}

double firingTime(const Schedule& spawn, const Burst& burst, std::uint64_t n) {
    const std::uint64_t perCycle = firingsPerCycle(spawn, burst);
    if (perCycle == 0) return never;
    return cycleStart(spawn, n / perCycle) + burst.time +
           static_cast<double>(n % perCycle) * burst.interval.value_or(0);
}

std::uint64_t firingsBy(const Schedule& spawn, const Burst& burst, double time) {
    const std::uint64_t cycles = cyclesStartedBy(spawn, time);
    if (cycles == 0) return 0;
    const auto perCycle = static_cast<double>(firingsPerCycle(spawn, burst));
    const double repeats = (time - cycleStart(spawn, cycles - 1) - burst.time) / burst.interval.value_or(never);
    return countUpTo(time, static_cast<double>(cycles - 1) * perCycle + std::clamp(repeats + 1, 0.0, perCycle),
                     [&](std::uint64_t n) { return firingTime(spawn, burst, n); });
}

bool spawnsAfter(const Schedule& spawn, double time, bool hasRate) {
    const double duration = std::min(spawn.duration.value_or(never), spawn.profile.end());
    if (hasRate && duration > 0 && (spawn.period || time < spawn.delay + duration)) return true;
    return std::any_of(spawn.bursts.begin(), spawn.bursts.end(), [&](const Burst& burst) {
        return firingTime(spawn, burst, firingsBy(spawn, burst, time)) != never;
    });
}

double eventsPerSecond(const Schedule& spawn) {
    const double loops = 1 / spawn.period.value_or(never);
    double events = variesInLoop(spawn) ? loops * static_cast<double>(1 + spawn.profile.stairs()) : 0;
    for (const Burst& burst : spawn.bursts) events += loops + 1 / burst.interval.value_or(never);
    return events;
}

}  // namespace spindrift
