#include "effect/effect_rules.hpp"

#include "effect/apex.hpp"
#include "effect/text.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace spindrift::schema {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Births before `time` in one pass through the schedule.
double birthsInPass(const Spawn& spawn, double time) {
    double births = spawn.rate * std::min(time, spawn.duration.value_or(infinity));
    for (const Burst& burst : spawn.bursts) {
        if (burst.time >= time) continue;
        const double firings = burst.interval ? std::ceil((time - burst.time) / *burst.interval) : 1;
        births += burst.count * (burst.cycles ? std::min<double>(firings, *burst.cycles) : firings);
    }
    return births;
}

double birthsBefore(const Spawn& spawn, double time) {
    if (!spawn.loop) return birthsInPass(spawn, time);
    return std::floor(time / *spawn.loop) * birthsInPass(spawn, *spawn.loop) +
           birthsInPass(spawn, std::fmod(time, *spawn.loop));
}

/// A number of particles that the emitter is sure to hold at some time: the births within one lifetime of the start, of
/// the largest burst or of the last. A peak that this misses is caught when the pool has to grow.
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

std::string pastThePoolLimit() {
    return ", and the limit for an emitter is " + std::to_string(limits::particlesPerEmitter) +
           "; lower it, or set a capacity";
}

void checkBurstSizes(const Spawn& spawn, Report& report) {
    const Report::Scope list(report, "spawn.bursts");
    for (std::size_t i = 0; i < spawn.bursts.size(); ++i) {
        const Report::Scope item(report, i);
        if (spawn.bursts[i].count > limits::particlesPerEmitter && report.passed("count")) {
            report.failAt("count", "is " + std::to_string(spawn.bursts[i].count) + pastThePoolLimit(),
                          ErrorCode::LimitExceeded);
        }
    }
}

void checkApex(const Emitter& emitter, Report& report) {
    if (emitter.motion.gravity == glm::vec3(0)) {
        report.failAt("birth.lifetime", "\"apex\" needs motion.gravity to rise against");
    } else if (!emitter.birth.maxLifetime && report.passed("motion") && !apexIsBounded(emitter.motion)) {
        report.failAt("birth.maxLifetime",
                      "is required, because nothing bounds the apex: the wind outweighs gravity, the drag changes "
                      "over life, or the orbit turns across the pull");
    }
}

void checkName(const Effect& effect, std::size_t index, Report& report) {
    const std::string& name = effect.emitters[index].name;
    for (std::size_t other = 0; other < index && !name.empty(); ++other) {
        if (effect.emitters[other].name == name) {
            return report.failAt("name", quote(name) + " is also the name of emitters[" + std::to_string(other) + "]");
        }
    }
}

void checkPopulation(const Effect& effect, std::size_t index, Report& report) {
    const Emitter& emitter = effect.emitters[index];
    if (emitter.capacity || !report.passed("spawn") || !report.passed("birth") || !report.passed("motion")) return;
    const double lifetime = longestLifetime(effect, index);
    if (std::isinf(lifetime)) return;
    const double population = std::floor(surePopulation(emitter.spawn, lifetime));
    if (population <= limits::particlesPerEmitter) return;
    report.failAt(emitter.spawn.rate * lifetime > population / 2 ? "spawn.rate" : "spawn.bursts",
                  "keeps " + formatNumber(population) + " particles at once over a lifetime of " +
                      formatNumber(static_cast<float>(lifetime)) + " s" + pastThePoolLimit(),
                  ErrorCode::LimitExceeded);
}

}  // namespace

void checkEmitter(const Emitter& emitter, Report& report) {
    if (std::holds_alternative<Apex>(emitter.birth.lifetime)) checkApex(emitter, report);
    if (!emitter.capacity) checkBurstSizes(emitter.spawn, report);
}

void checkEffect(const Effect& effect, Report& report) {
    if (effect.emitters.size() > limits::emitters) return;
    const Report::Scope list(report, "emitters");
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        checkName(effect, i, report);
        checkPopulation(effect, i, report);
    }
}

}  // namespace spindrift::schema
