#pragma once

#include <spindrift/motion.hpp>

#include <cstdint>

namespace spindrift {

/// Where a morph is at one moment.
struct MorphPhase {
    std::uint32_t from = 0;  ///< The target being left for the next.
    float share = 0;         ///< Of the way there, in time. It is below 0 in a hold, and above 1 past the end.
    float rate = 0;          ///< Shares a second.
};

MorphPhase morphPhaseAt(const Morph& morph, double time);

/// As Engine::setMorphProgress has it.
MorphPhase morphPhaseFor(const Morph& morph, float progress);

}  // namespace spindrift
