#include "compiler/population.hpp"

#include "compiler/analysis/stepping.hpp"
#include "effect/sub_emitters.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

/// Counts the births before a time in one cycle of the schedule.
double birthsInCycle(const Spawn& spawn, double time) {
    double births = spawn.rate * std::min(time, spawn.duration.value_or(never));
    for (const Burst& burst : spawn.bursts) {
        if (burst.time >= time) continue;
        const double firings = burst.interval ? std::ceil((time - burst.time) / *burst.interval) : 1;
        births += burst.count * (burst.cycles ? std::min<double>(firings, *burst.cycles) : firings);
    }
    return births;
}

double birthsBefore(const Spawn& spawn, double time) {
    if (!spawn.period) return birthsInCycle(spawn, time);
    return std::floor(time / *spawn.period) * birthsInCycle(spawn, *spawn.period) +
           birthsInCycle(spawn, std::fmod(time, *spawn.period));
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

double slotsAlongLife(double rate, double parentLife, double span, bool childIsParent) {
    // A slot is free again once its child and that child's descendants are gone. The descendants must see the death
    // first, which takes up to a step.
    const double inUse = span + (childIsParent ? longestPathStep : 0);
    constexpr double spareForAnExactFit = 1e-6;
    return std::ceil(rate * std::min(parentLife, inUse) + spareForAnExactFit);
}

double Population::subtreeLifetime(std::size_t emitter) const {
    const double life = lifetimes_[emitter];
    const std::optional<Ribbon>& ribbon = effect_.emitters[emitter].look.ribbon;
    double seconds = life + (ribbon ? ribbon->duration : 0);
    for (const std::size_t child : childrenOf(effect_, emitter)) {
        const bool atBirth =
            effect_.emitters[child].spawn.from->on == Trigger::Birth && !effect_.emitters[emitter].birth.delay;
        seconds = std::max(seconds, (atBirth ? 0 : life) + subtreeLifetime(child));
    }
    return seconds;
}

double Population::slotsPerParent(std::size_t emitter) const {
    const Emitter& child = effect_.emitters[emitter];
    const SpawnFrom& from = *child.spawn.from;
    if (from.on == Trigger::Collision) return std::max(1.0 * from.count * from.collisions, 1.0);
    if (from.on != Trigger::Life) return std::max(from.count, 1U);
    if (from.rate == 0) return 1;

    // An apex comes later in a scaled instance, so it gives no bound here.
    const std::size_t parent = *parentOf(effect_, emitter);
    const Birth& parentBirth = effect_.emitters[parent].birth;
    const bool rises = std::holds_alternative<Apex>(parentBirth.lifetime);
    const double parentLife = rises ? parentBirth.maxLifetime.value_or(never) : lifetimes_[parent];
    const bool isParent = child.look.ribbon || !child.events.empty() || !childrenOf(effect_, emitter).empty();
    return slotsAlongLife(from.rate, parentLife, subtreeLifetime(emitter), isParent);
}

double Population::sureSlots(std::size_t emitter, double seconds) const {
    double slots = 1;
    while (const auto parent = parentOf(effect_, emitter)) {
        slots *= slotsPerParent(emitter);
        if (effect_.emitters[emitter].spawn.from->on == Trigger::Life) seconds += lifetimes_[*parent];
        emitter = *parent;
    }
    // A host may stop an emitter of immortals at any time, so only their first second is sure.
    const Emitter& root = effect_.emitters[emitter];
    const double roots = surePopulation(root.spawn, seconds == never ? 1 : seconds);
    return slots * std::clamp<double>(std::floor(roots), 1, root.capacity.value_or(limits::particlesPerEmitter));
}

}  // namespace spindrift
