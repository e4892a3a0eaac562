#include "effect/effect_rules.hpp"

#include "effect/apex.hpp"
#include "effect/binding.hpp"
#include "effect/lineage_rules.hpp"
#include "effect/population.hpp"
#include "effect/text.hpp"

#include <spindrift/limits.hpp>

#include <cmath>

namespace spindrift::schema {
namespace {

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
    } else if (!emitter.birth.maxLifetime && report.passed("motion") && !apexIsBounded(emitter)) {
        report.failAt("birth.maxLifetime",
                      "is required, because nothing bounds the apex: the wind outweighs gravity, the drag changes "
                      "over life, the orbit turns across the pull, a velocity is inherited, or there are forces, "
                      "colliders or hooks");
    }
}

void checkMorph(const Emitter& emitter, Report& report) {
    const auto refuse = [&](bool present, std::string_view key) {
        if (present) report.failAt(key, "cannot go with motion.morph, which prescribes the position");
    };
    const Birth& birth = emitter.birth;
    const Motion& motion = emitter.motion;
    refuse(emitter.spawn.from.has_value(), "spawn.from");
    refuse(birth.follow.has_value(), "birth.follow");
    refuse(!std::holds_alternative<PointShape>(birth.shape), "birth.shape");
    refuse(birth.speed != Range(), "birth.speed");
    refuse(birth.velocity != VectorRange(), "birth.velocity");
    refuse(motion.gravity != glm::vec3(0), "motion.gravity");
    refuse(motion.wind != glm::vec3(0), "motion.wind");
    refuse(!motion.forces.empty(), "motion.forces");
    refuse(!motion.colliders.empty(), "motion.colliders");
    refuse(motion.orbit && motion.orbit->pulse, "motion.orbit.pulse");
    refuse(motion.orbit && motion.orbit->radius, "motion.orbit.radius");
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
    checkBindings(emitter, report);
    if (emitter.motion.orbit && emitter.motion.orbit->radius && !emitter.motion.colliders.empty()) {
        report.failAt("motion.colliders", "cannot go with motion.orbit.radius, which prescribes the position");
    }
    if (emitter.motion.morph) checkMorph(emitter, report);
    if (emitter.spawn.from && emitter.birth.follow) report.failAt("birth.follow", "cannot go with spawn.from");
    if (!emitter.capacity) checkBurstSizes(emitter.spawn, report);
}

void checkEffect(const Effect& effect, Report& report) {
    if (effect.emitters.size() > limits::emitters) return;
    const Report::Scope list(report, "emitters");
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        checkName(effect, i, report);
        checkPopulation(effect, i, report);
        if (effect.emitters[i].spawn.from) checkDescent(effect, i, report);
    }
    if (!report.errors().empty()) return;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        checkOffspring(effect, i, report);
    }
    if (report.errors().empty()) checkTotalPopulation(effect, report);
}

}  // namespace spindrift::schema
