#pragma once

#include "runtime/material.hpp"
#include "runtime/simulation.hpp"
#include "schedule/instance.hpp"

namespace spindrift {

/// One emitter's particles, for all the instances of its effect.
struct Pool {
    Material material;
    std::unique_ptr<Simulation> simulation{};
    std::uint32_t salt = 0;  ///< Sets its random numbers apart from the other emitters'.
    std::size_t family = 0;  ///< Its track in each instance,
    std::size_t member = 0;  ///< and its place in that track.

    const Segment& segmentOf(const Instance& instance) const { return instance.tracks[family].member(member).after; }
    std::uint32_t seedFor(const Instance& instance) const { return glsl::Maths().keyOf(salt, instance.seed); }
};

struct LoadedEffect {
    Effect effect;
    std::vector<Family> families{};
    std::vector<Pool> pools{};           ///< One for each emitter.
    std::vector<Instance*> instances{};  ///< Oldest first.
};

}  // namespace spindrift
