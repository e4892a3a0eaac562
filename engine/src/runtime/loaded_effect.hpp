#pragma once

#include "runtime/material.hpp"
#include "runtime/simulation.hpp"
#include "schedule/instance.hpp"

namespace spindrift {

/// One emitter's particles, or its ribbons, for all the instances of its effect.
struct Pool {
    Material material;
    std::unique_ptr<Simulation> simulation{};
    std::uint32_t salt = 0;  ///< Sets its random numbers apart from the other emitters'.
    std::size_t family = 0;  ///< Its track in each instance,
    std::size_t member = 0;  ///< and its place in that track.

    const Track::Member& in(const Instance& instance) const { return instance.tracks[family].member(member); }
    const Segment& segmentOf(const Instance& instance) const { return in(instance).after; }
    std::uint32_t seedFor(const Instance& instance) const { return glsl::Maths().keyOf(salt, instance.seed); }
};

struct LoadedEffect {
    Effect source;  ///< Kept for a new context.
    Effect effect;  ///< As outlineOf gives it.
    std::vector<Family> families{};
    std::vector<Pool> pools{};                   ///< One for each emitter.
    std::vector<std::optional<Pool>> ribbons{};  ///< Likewise.
    std::vector<Instance*> instances{};          ///< Oldest first.
    bool tuningsAreStale = true;

    const Emitter& rootOf(const Pool& pool) const { return families[pool.family].root(effect); }
    /// As the host last set it, so that local particles keep up with a transform set after the update.
    glm::mat4 worldFromRecords(const Pool& pool, const Instance& instance) const {
        return instance.journey.isLocal(rootOf(pool)) ? instance.journey.worldFromLocal.after : glm::mat4(1);
    }
    Pool& poolOf(const Kin& kin) { return kin.isRibbon ? *ribbons[kin.emitter] : pools[kin.emitter]; }
};

/// The errors of a failure, with an emitter as their path.
inline Errors blame(std::size_t emitter, const Status& failure) {
    Errors errors = failure.errors();
    for (Error& error : errors)
        error.path = "emitters[" + std::to_string(emitter) + (error.path.empty() ? "]" : "]." + error.path);
    return errors;
}

}  // namespace spindrift
