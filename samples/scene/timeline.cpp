#include "scene/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

/// Particles that never die are given this long to spread out.
constexpr double immortalSeconds = 5;

double scheduleLength(const Spawn& spawn) {
    if (spawn.period) return *spawn.period;
    double length = spawn.duration.value_or(0);
    for (const Burst& burst : spawn.bursts) {
        length = std::max(length, burst.time + burst.interval.value_or(0) * (burst.cycles.value_or(1) - 1.0));
    }
    return length;
}

bool isEndless(const Spawn& spawn) {
    const auto repeatsForEver = [](const Burst& burst) { return burst.interval && !burst.cycles; };
    return spawn.period || (spawn.rate > 0 && !spawn.duration) ||
           std::any_of(spawn.bursts.begin(), spawn.bursts.end(), repeatsForEver);
}

}  // namespace

double settlingTime(const Effect& effect) {
    double seconds = 0;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Spawn& spawn = effect.emitters[i].spawn;
        const double life = longestLifetime(effect, i);
        seconds = std::max(seconds, spawn.delay + scheduleLength(spawn) + (std::isinf(life) ? immortalSeconds : life));
    }
    return seconds;
}

bool isEndless(const Effect& effect) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(),
                       [](const Emitter& emitter) { return isEndless(emitter.spawn); });
}

}  // namespace spindrift::samples
