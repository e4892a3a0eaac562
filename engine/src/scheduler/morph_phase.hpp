#pragma once

#include "compiler/analysis/emitter_view.hpp"

namespace spindrift {

/// Where a morph is at one moment. A leg is the hold at one target and the way to the next.
struct MorphPhase {
    std::uint32_t from = 0;  ///< This target is being left for the next.
    float fraction = 0;      ///< It runs from 0 to 1 on the way. It is below 0 in a hold, and above 1 past the end.
    float rate = 0;          ///< The fraction grows by this much a second,
    float leg = 1;           ///< and by this much in a whole leg.
};

/// Gives the phase at a time of the instance, unless Engine::setMorphProgress has given a progress.
MorphPhase morphPhaseOf(const EmitterView& emitter, double time, std::optional<float> progress);

}  // namespace spindrift
