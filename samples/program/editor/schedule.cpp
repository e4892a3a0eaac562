#include "program/editor/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace spindrift::samples {
namespace {

/// Times are kept to milliseconds, so that a difference of two round ones is round in the file too.
double sinceStart(double seconds, double start) {
    return std::max(std::round(1000 * (seconds - start)) / 1000, 0.0);
}

}  // namespace

std::optional<double> timeOf(const Spawn& spawn, const Grip& grip) {
    if (grip.part == Grip::Part::Delay) return spawn.delay;
    if (grip.part == Grip::Part::Burst) return spawn.delay + spawn.bursts[grip.burst].time;
    return spawn.duration ? std::optional(spawn.delay + *spawn.duration) : std::nullopt;
}

void moveGrip(Spawn& spawn, const Grip& grip, double seconds) {
    if (grip.part == Grip::Part::Delay) spawn.delay = sinceStart(seconds, 0);
    if (grip.part == Grip::Part::Duration) spawn.duration = sinceStart(seconds, spawn.delay);
    if (grip.part == Grip::Part::Burst) spawn.bursts[grip.burst].time = sinceStart(seconds, spawn.delay);
}

void addBurst(Spawn& spawn, double seconds) {
    constexpr std::uint32_t firstCount = 10;
    spawn.bursts.push_back(
        {sinceStart(seconds, spawn.delay), spawn.bursts.empty() ? firstCount : spawn.bursts.back().count});
}

void removeBurst(Emitter& emitter, std::size_t burst) {
    const auto keyOf = [](std::size_t index) { return "spawn.bursts[" + std::to_string(index) + "]"; };
    std::vector<Burst>& bursts = emitter.spawn.bursts;
    std::erase_if(emitter.bind, [&](const Binding& binding) { return binding.key.starts_with(keyOf(burst)); });
    for (std::size_t later = burst + 1; later < bursts.size(); ++later) {
        for (Binding& binding : emitter.bind) {
            if (binding.key.starts_with(keyOf(later))) binding.key.replace(0, keyOf(later).size(), keyOf(later - 1));
        }
    }
    bursts.erase(bursts.begin() + static_cast<std::ptrdiff_t>(burst));
}

std::vector<double> roundStarts(const Spawn& spawn, double until, std::size_t limit) {
    std::vector<double> starts{spawn.delay};
    while (spawn.period && starts.size() < limit && starts.back() + *spawn.period < until) {
        starts.push_back(starts.back() + *spawn.period);
    }
    return starts;
}

std::vector<double> firingTimes(const Spawn& spawn, const Burst& burst, double until, std::size_t limit) {
    const std::size_t cycles = burst.interval ? burst.cycles.value_or(limit) : 1;
    std::vector<double> times;
    for (const double start : roundStarts(spawn, until, limit)) {
        for (std::size_t cycle = 0; cycle < cycles && times.size() < limit; ++cycle) {
            const double time = burst.time + static_cast<double>(cycle) * burst.interval.value_or(0);
            if (start + time >= until || (spawn.period && time >= *spawn.period)) break;
            times.push_back(start + time);
        }
    }
    return times;
}

}  // namespace spindrift::samples
