#include "effect/lineage_rules.hpp"

#include "effect/lifetime.hpp"
#include "effect/lineage.hpp"
#include "effect/population.hpp"
#include "effect/text.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::schema {
namespace {

/// The records that an emitter is sure to need at once, if each stays for `stay` seconds.
double sureSlots(const Effect& effect, std::size_t emitter, double stay) {
    double slots = 1;
    while (const auto parent = parentOf(effect, emitter)) {
        slots *= slotsPerParent(effect, emitter);
        if (effect.emitters[emitter].spawn.from->on == Trigger::Life) stay += longestLifetime(effect, *parent);
        emitter = *parent;
    }
    const Emitter& root = effect.emitters[emitter];
    const double roots = surePopulation(root.spawn, stay == never ? 1 : stay);
    return slots * std::clamp<double>(std::floor(roots), 1, root.capacity.value_or(limits::particlesPerEmitter));
}

void checkSlots(double slots, const std::string& what, std::string_view key, Report& report) {
    if (slots <= limits::particlesPerEmitter) return;
    report.failAt(key,
                  what + " runs away: it needs " + formatNumber(slots) + " records at once, and the limit is " +
                      std::to_string(limits::particlesPerEmitter),
                  ErrorCode::LimitExceeded);
}

}  // namespace

void checkDescent(const Effect& effect, std::size_t emitter, Report& report) {
    const Report::Scope key(report, "spawn.from.emitter");
    const std::string& wanted = effect.emitters[emitter].spawn.from->emitter;
    if (!parentOf(effect, emitter))
        return report.fail(wanted.empty() ? "is required" : "no emitter is named " + quote(wanted));

    std::string line = quote(effect.emitters[emitter].name);
    std::size_t generations = 1;
    for (auto at = parentOf(effect, emitter); at && generations <= effect.emitters.size(); at = parentOf(effect, *at)) {
        line += " from " + quote(effect.emitters[*at].name);
        if (*at == emitter) return report.fail("makes a cycle: " + line);
        ++generations;
    }
    // The descendants of a cycle have no root either, but the cycle is the thing to mend.
    if (generations > limits::generations && generations <= effect.emitters.size()) {
        report.fail("makes " + std::to_string(generations) + " generations, and the limit is " +
                        std::to_string(limits::generations),
                    ErrorCode::LimitExceeded);
    }
}

void checkOffspring(const Effect& effect, std::size_t emitter, Report& report) {
    const Emitter& described = effect.emitters[emitter];
    const std::string name = described.name.empty() ? "the emitter" : quote(described.name);
    const double life = longestLifetime(effect, emitter);
    if (const std::optional<SpawnFrom>& from = described.spawn.from) {
        if (from->on == Trigger::Collision && effect.emitters[*parentOf(effect, emitter)].motion.colliders.empty()) {
            report.failAt("spawn.from.on", "is \"collision\", but " + quote(from->emitter) + " has no colliders");
        }
        if (slotsPerParent(effect, emitter) == never) {
            return report.failAt(
                "spawn.from.rate",
                name + " runs away: neither it nor " + quote(from->emitter) + " has a bounded lifetime",
                ErrorCode::LimitExceeded);
        }
        checkSlots(sureSlots(effect, emitter, described.capacity ? 0 : life), name,
                   from->on == Trigger::Life ? "spawn.from.rate" : "spawn.from.count", report);
    }
    if (const std::optional<Ribbon>& ribbon = described.look.ribbon; ribbon && report.passed("spawn")) {
        checkSlots(sureSlots(effect, emitter, life + ribbon->duration) * slotsOf(*ribbon), "the ribbon of " + name,
                   "look.ribbon.segments", report);
    }
}

void checkTotalPopulation(const Effect& effect, Report& report) {
    double total = 0;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Emitter& emitter = effect.emitters[i];
        const double particles = std::min<double>(sureSlots(effect, i, longestLifetime(effect, i)),
                                                  emitter.capacity.value_or(limits::particlesPerEmitter));
        total += particles * (1 + (emitter.look.ribbon ? slotsOf(*emitter.look.ribbon) : 0));
    }
    if (total <= limits::particlesPerEffect) return;
    report.fail("need " + formatNumber(total) + " records together, and the limit for an effect is " +
                    std::to_string(limits::particlesPerEffect),
                ErrorCode::LimitExceeded);
}

}  // namespace spindrift::schema
