#include "schedule/morph_clock.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {

MorphPhase morphPhaseAt(const Morph& morph, double time) {
    const double period = morph.hold + morph.duration;
    const auto targets = static_cast<double>(morph.targets.size());
    // With no loop the last leg runs on past its end, so that a shader can still count back from it.
    const double legs = std::floor(morph.loop ? time / period : std::min(time / period, targets - 2));
    return {static_cast<std::uint32_t>(std::fmod(legs, targets)),
            static_cast<float>((time - legs * period - morph.hold) / morph.duration),
            static_cast<float>(1 / morph.duration)};
}

MorphPhase morphPhaseFor(const Morph& morph, float progress) {
    const auto targets = static_cast<double>(morph.targets.size());
    const double along = morph.loop ? progress : std::clamp<double>(progress, 0, targets - 1);
    const double legs = std::floor(along);
    return {static_cast<std::uint32_t>(std::fmod(std::fmod(legs, targets) + targets, targets)),
            static_cast<float>(along - legs)};
}

}  // namespace spindrift
