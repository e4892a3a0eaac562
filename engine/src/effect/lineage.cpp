#include "effect/lineage.hpp"

#include "effect/lifetime.hpp"
#include "effect/stepping.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {

std::optional<std::size_t> findEmitter(const Effect& effect, std::string_view name) {
    for (std::size_t i = 0; i < effect.emitters.size() && !name.empty(); ++i) {
        if (effect.emitters[i].name == name) return i;
    }
    return {};
}

std::optional<std::size_t> parentOf(const Effect& effect, std::size_t emitter) {
    const std::optional<SpawnFrom>& from = effect.emitters[emitter].spawn.from;
    return from ? findEmitter(effect, from->emitter) : std::nullopt;
}

double afterlife(const Effect& effect, std::size_t emitter) {
    const double life = longestLifetime(effect, emitter);
    const std::optional<Ribbon>& ribbon = effect.emitters[emitter].look.ribbon;
    double seconds = life + (ribbon ? ribbon->duration : 0);
    for (std::size_t child = 0; child < effect.emitters.size(); ++child) {
        const std::optional<SpawnFrom>& from = effect.emitters[child].spawn.from;
        if (!from || from->emitter != effect.emitters[emitter].name) continue;
        const bool atBirth = from->on == Trigger::Birth;
        seconds = std::max(seconds, (atBirth ? 0 : life) + afterlife(effect, child));
    }
    return seconds;
}

double slotsPerParent(const Effect& effect, std::size_t emitter) {
    const SpawnFrom& from = *effect.emitters[emitter].spawn.from;
    if (from.on == Trigger::Collision) return std::max(1.0 * from.count * from.collisions, 1.0);
    if (from.on != Trigger::Life) return std::max(from.count, 1U);
    if (from.rate == 0) return 1;

    // A slot is free again once its child and that child's descendants are gone. The descendants must see the death
    // first, which takes up to a step. An apex comes later in a scaled instance, so it gives no bound here.
    const Emitter& parent = effect.emitters[*parentOf(effect, emitter)];
    const bool rises = std::holds_alternative<Apex>(parent.birth.lifetime);
    const double parentLife = rises ? parent.birth.maxLifetime.value_or(never) : longestLifetime(parent, Placement{});
    const double inUse = afterlife(effect, emitter) + (isParent(effect, emitter) ? longestPathStep : 0);
    return std::ceil(from.rate * std::min(parentLife, inUse) + 1e-6);
}

bool hasChildrenOn(const Effect& effect, std::size_t emitter, std::initializer_list<Trigger> triggers) {
    const std::string& name = effect.emitters[emitter].name;
    return std::any_of(effect.emitters.begin(), effect.emitters.end(), [&](const Emitter& other) {
        const std::optional<SpawnFrom>& from = other.spawn.from;
        return from && from->emitter == name && std::find(triggers.begin(), triggers.end(), from->on) != triggers.end();
    });
}

bool isParent(const Effect& effect, std::size_t emitter) {
    return pathIsFollowed(effect, emitter) || hasChildrenOn(effect, emitter, {Trigger::Death, Trigger::Collision});
}

bool pathIsFollowed(const Effect& effect, std::size_t emitter) {
    return effect.emitters[emitter].look.ribbon || hasChildrenOn(effect, emitter, {Trigger::Birth, Trigger::Life});
}

}  // namespace spindrift
