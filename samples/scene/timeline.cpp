#include "scene/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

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

double finiteLifetime(const Effect& effect, std::size_t emitter) {
    const double life = longestLifetime(effect, emitter);
    return std::isinf(life) ? immortalSeconds : life;
}

}  // namespace

bool isEndless(const Spawn& spawn) {
    const auto repeatsForEver = [](const Burst& burst) { return burst.interval && !burst.cycles; };
    return spawn.period || (spawn.rate > 0 && !spawn.duration) ||
           std::any_of(spawn.bursts.begin(), spawn.bursts.end(), repeatsForEver);
}

double settlingTime(const Effect& effect) {
    double seconds = 0;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Spawn& spawn = effect.emitters[i].spawn;
        seconds = std::max(seconds, spawn.delay + scheduleLength(spawn) + finiteLifetime(effect, i));
    }
    return seconds;
}

double encoreTime(const Effect& effect) {
    constexpr double pauseSeconds = 0.4;
    return effect.preview.burstOnClick ? std::numeric_limits<double>::infinity() : settlingTime(effect) + pauseSeconds;
}

Interval birthInterval(const Effect& effect, std::size_t emitter) {
    const Spawn& spawn = effect.emitters[emitter].spawn;
    if (!spawn.from) return {spawn.delay, spawn.delay + scheduleLength(spawn)};
    const std::size_t parent = *findEmitter(effect, spawn.from->emitter);
    Interval births = birthInterval(effect, parent);
    if (spawn.from->on != Trigger::Birth) births.end += finiteLifetime(effect, parent);
    const Emitter& source = effect.emitters[parent];
    const Range* const life = std::get_if<Range>(&source.birth.lifetime);
    if (spawn.from->on == Trigger::Death && life != nullptr && source.motion.colliders.empty()) {
        births.start = std::clamp(births.start + life->min, births.start, births.end);
    }
    return births;
}

double showingTime(const Effect& effect) {
    double seconds = 0;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        seconds = std::max(seconds, birthInterval(effect, i).end + finiteLifetime(effect, i));
    }
    return seconds;
}

bool isEndless(const Effect& effect) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(),
                       [](const Emitter& emitter) { return isEndless(emitter.spawn); });
}

}  // namespace spindrift::samples
