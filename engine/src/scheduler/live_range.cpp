#include "scheduler/live_range.hpp"

#include "compiler/analysis/lifetime.hpp"
#include "scheduler/clock.hpp"

namespace spindrift {
namespace {

double ticksOrNever(double seconds) {
    return seconds == never ? never : static_cast<double>(ticksAt(seconds));
}

}  // namespace

LifeSpan lifeSpanOf(const EmitterView& emitter, const TreeNode& node, const Placement& placement) {
    if (node.isRibbon) return {0, ticksOrNever(*emitter.compiled.ribbonDuration)};
    // Only a parent's shortest life matters. The shader may round it down a tick further.
    const double shortest =
        emitter.features.isParent ? std::max(ticksOrNever(shortestLifetime(emitter, placement)) - 1, 0.0) : 0;
    const double wait = waitOf(emitter, placement.stageSize).longest;
    return {shortest, ticksOrNever(longestLifetime(emitter, placement) - wait) + ticksOrNever(wait),
            ticksOrNever(wait)};
}

LiveRange liveRangeOfRoot(const LifeSpan& life) {
    return {0, life.longest, 0, life};
}

LiveRange liveRangeOfOffspring(const LiveRange& parent, int trigger, const LifeSpan& life) {
    // The last birth is at the last parent's death or, for children of a birth, a parent's life before it.
    const auto after = [&](double parentEnd) {
        const bool isEarly = trigger == glsl::triggerBirth && parentEnd != never;
        return std::max(isEarly ? parentEnd - parent.life.longest + parent.life.wait : parentEnd, 0.0) + life.longest;
    };
    const double begin = parent.begin + (trigger == glsl::triggerDeath ? parent.life.shortest : 0);
    return {begin, after(parent.end), after(parent.afterDisplacement), life};
}

}  // namespace spindrift
