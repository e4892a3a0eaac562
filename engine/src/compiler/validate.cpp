// Validation checks the fields first, and then the rules that depend on how long particles live.
#include "compiler/analysis/lifetime.hpp"
#include "compiler/attributes.hpp"
#include "compiler/compile.hpp"
#include "compiler/population.hpp"
#include "effect/field_checks.hpp"
#include "effect/sub_emitters.hpp"
#include "effect/text.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

std::string pastTheEmitterLimit() {
    return ", and the limit for an emitter is " + std::to_string(limits::particlesPerEmitter) +
           "; lower it, or set a capacity";
}

void checkBurstSizes(const Spawn& spawn, Report& report) {
    const Report::Scope list(report, "spawn.bursts");
    for (std::size_t i = 0; i < spawn.bursts.size(); ++i) {
        const Report::Scope item(report, i);
        if (const double most = 1.0 * spawn.bursts[i].count + spawn.bursts[i].extra;
            most > limits::particlesPerEmitter && report.passed("count") && report.passed("extra")) {
            report.failAt("count", "is " + std::to_string(static_cast<std::uint64_t>(most)) + pastTheEmitterLimit(),
                          ErrorCode::LimitExceeded);
        }
    }
}

void checkPopulation(const Spawn& spawn, double lifetime, Report& report) {
    const double population = std::floor(surePopulation(spawn, lifetime));
    if (population <= limits::particlesPerEmitter) return;
    report.failAt(spawn.rate * lifetime > population / 2 ? "spawn.rate" : "spawn.bursts",
                  "keeps " + formatNumber(population) + " particles at once over a lifetime of " +
                      formatNumber(static_cast<float>(lifetime)) + " s" + pastTheEmitterLimit(),
                  ErrorCode::LimitExceeded);
}

/// Checks one emitter, and gives its longest lifetime. That is zero if its birth or its motion is at fault.
double checkEmitter(const Emitter& emitter, Report& report) {
    if (!emitter.capacity) checkBurstSizes(emitter.spawn, report);
    if (!report.passed("birth") || !report.passed("motion") || !report.passed("curves")) return 0;
    const CompiledEmitter compiled = compileBirthAndMotion(emitter);
    const EmitterView view(compiled);
    if (compiled.features.diesAtApex && !emitter.birth.maxLifetime && !apexIsBounded(view, Placement{})) {
        report.failAt("birth.maxLifetime",
                      "is required, because nothing bounds the apex: the wind outweighs gravity, the drag changes "
                      "over life, the orbit turns across the pull, a velocity is inherited, or there are forces, "
                      "colliders or hooks");
        return 0;
    }
    const double lifetime = longestLifetime(view, Placement{});
    if (!emitter.capacity && lifetime != never && report.passed("spawn"))
        checkPopulation(emitter.spawn, lifetime, report);
    return lifetime;
}

void checkSlots(double slots, const std::string& what, std::string_view key, Report& report) {
    if (slots <= limits::particlesPerEmitter) return;
    report.failAt(key,
                  what + " runs away: it needs " + formatNumber(slots) + " records at once, and the limit is " +
                      std::to_string(limits::particlesPerEmitter),
                  ErrorCode::LimitExceeded);
}

/// The slots that parents reserve for an emitter, and those of its ribbon, must be within the limit.
void checkOffspring(const Effect& effect, const Population& population, std::size_t index, Report& report) {
    const Emitter& emitter = effect.emitters[index];
    const std::string name = emitter.name.empty() ? "the emitter" : quote(emitter.name);
    const double life = population.lifetimeOf(index);
    if (const std::optional<SpawnFrom>& from = emitter.spawn.from) {
        if (from->on == Trigger::Collision && effect.emitters[*parentOf(effect, index)].motion.colliders.empty()) {
            report.failAt("spawn.from.on", "is \"collision\", but " + quote(from->emitter) + " has no colliders");
        }
        if (population.slotsPerParent(index) == never) {
            return report.failAt(
                "spawn.from.rate",
                name + " runs away: neither it nor " + quote(from->emitter) + " has a bounded lifetime",
                ErrorCode::LimitExceeded);
        }
        checkSlots(population.sureSlots(index, emitter.capacity ? 0 : life), name,
                   from->on == Trigger::Life ? "spawn.from.rate" : "spawn.from.count", report);
    }
    if (const std::optional<Ribbon>& ribbon = emitter.look.ribbon; ribbon && report.passed("spawn")) {
        checkSlots(population.sureSlots(index, life + ribbon->duration) * slotsOf(*ribbon), "the ribbon of " + name,
                   "look.ribbon.segments", report);
    }
}

void checkTotalPopulation(const Effect& effect, const Population& population, Report& report) {
    double total = 0;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Emitter& emitter = effect.emitters[i];
        const double particles = std::min<double>(population.sureSlots(i, population.lifetimeOf(i)),
                                                  emitter.capacity.value_or(limits::particlesPerEmitter));
        total += particles * (1 + (emitter.look.ribbon ? slotsOf(*emitter.look.ribbon) : 0));
    }
    if (total <= limits::particlesPerEffect) return;
    report.fail("need " + formatNumber(total) + " records together, and the limit for an effect is " +
                    std::to_string(limits::particlesPerEffect),
                ErrorCode::LimitExceeded);
}

/// Only hooks can take a record past what a driver captures.
void checkRecordSizes(const Effect& effect, Report& report) {
    const auto hasHooks = [](const Emitter& emitter) { return emitter.hooks.update || emitter.hooks.attributes; };
    if (std::none_of(effect.emitters.begin(), effect.emitters.end(), hasHooks)) return;
    const CompiledEffect compiled = compile(effect, Detail::BoundsOnly);
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        if (compiled.emitters[i].features.recordTexels <= glsl::mostRecordTexels) continue;
        report.failAt("hooks", "take a particle past 256 bytes, with all else that it holds; leave out a feature",
                      ErrorCode::LimitExceeded);
    }
}

void checkLifetimes(const Effect& effect, Report& report) {
    const Report::Scope list(report, "emitters");
    std::vector<double> lifetimes;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        lifetimes.push_back(checkEmitter(effect.emitters[i], report));
    }
    if (!report.errors().empty()) return;
    const Population population(effect, std::move(lifetimes));
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Report::Scope item(report, i);
        checkOffspring(effect, population, i, report);
    }
    if (report.errors().empty()) checkTotalPopulation(effect, population, report);
    if (report.errors().empty()) checkRecordSizes(effect, report);
}

}  // namespace

Status validate(const Effect& effect) {
    Report report;
    schema::checkFields(effect, report);
    if (effect.emitters.size() <= limits::emitters) checkLifetimes(effect, report);
    return report.errors();
}

}  // namespace spindrift
