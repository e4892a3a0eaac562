#include "scheduler/morph_phase.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {

MorphPhase morphPhaseOf(const EmitterView& emitter, double time, std::optional<float> progress) {
    const double hold = emitter.values.scheduler.morphHold;
    const double duration = emitter.values.scheduler.morphDuration;
    const double targets = emitter.settings.motion.morph.targets;
    const bool loops = emitter.compiled.morphLoops;
    const auto leg = static_cast<float>(1 + hold / duration);
    if (progress) {
        const double along = loops ? *progress : std::clamp<double>(*progress, 0, targets - 1);
        const double legs = std::floor(along);
        return {static_cast<std::uint32_t>(std::fmod(std::fmod(legs, targets) + targets, targets)),
                static_cast<float>(along - legs), 0, leg};
    }
    // With no loop the last leg runs on past its end, so that a shader can still count back from it.
    const double period = hold + duration;
    const double legs = std::floor(loops ? time / period : std::min(time / period, targets - 2));
    return {static_cast<std::uint32_t>(std::fmod(legs, targets)),
            static_cast<float>((time - legs * period - hold) / duration), static_cast<float>(1 / duration), leg};
}

}  // namespace spindrift
