#include "effect/population.hpp"

#include "effect/lifetime.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

/// Births before `time` in one pass through the schedule.
double birthsInPass(const Spawn& spawn, double time) {
    double births = spawn.rate * std::min(time, spawn.duration.value_or(never));
    for (const Burst& burst : spawn.bursts) {
        if (burst.time >= time) continue;
        const double firings = burst.interval ? std::ceil((time - burst.time) / *burst.interval) : 1;
        births += burst.count * (burst.cycles ? std::min<double>(firings, *burst.cycles) : firings);
    }
    return births;
}

double birthsBefore(const Spawn& spawn, double time) {
    if (!spawn.period) return birthsInPass(spawn, time);
    return std::floor(time / *spawn.period) * birthsInPass(spawn, *spawn.period) +
           birthsInPass(spawn, std::fmod(time, *spawn.period));
}

}  // namespace

double surePopulation(const Spawn& spawn, double lifetime) {
    const auto from = [&](double time) { return birthsBefore(spawn, time + lifetime) - birthsBefore(spawn, time); };
    Burst largest;
    double last = 0;
    for (const Burst& burst : spawn.bursts) {
        if (burst.count > largest.count) largest = burst;
        last = std::max(last, burst.time);
    }
    return std::max({from(0), from(largest.time), from(last)});
}

}  // namespace spindrift
