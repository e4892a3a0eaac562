#include "schedule/window.hpp"

#include "effect/lifetime.hpp"
#include "schedule/clock.hpp"

namespace spindrift {
namespace {

double ticksOrNever(double seconds) {
    return seconds == never ? never : static_cast<double>(ticksAt(seconds));
}

}  // namespace

LifeSpan lifeSpanOf(const Effect& effect, const Kin& kin, const Placement& placement) {
    const Emitter& emitter = effect.emitters[kin.emitter];
    if (kin.isRibbon) return {0, ticksOrNever(emitter.look.ribbon->duration)};
    // Only a parent's shortest life matters. The shader may round it down a tick further.
    const double shortest = kin.isParent ? std::max(ticksOrNever(shortestLifetime(emitter, placement)) - 1, 0.0) : 0;
    return {shortest, ticksOrNever(longestLifetime(emitter, placement))};
}

Window rootWindow(const LifeSpan& life) {
    return {0, life.longest, 0, life};
}

Window offspringWindow(const Window& parent, Trigger trigger, const LifeSpan& life) {
    // The last birth is at the last parent's death or, for children of a birth, a parent's life before it.
    const auto after = [&](double parentEnd) {
        const bool early = trigger == Trigger::Birth && parentEnd != never;
        return std::max(early ? parentEnd - parent.life.longest : parentEnd, 0.0) + life.longest;
    };
    const double opens = parent.opens + (trigger == Trigger::Death ? parent.life.shortest : 0);
    return {opens, after(parent.closes), after(parent.lingers), life};
}

}  // namespace spindrift
