#pragma once

#include <spindrift/effect.hpp>

// How sub-emitters descend from one another. A child is never allocated: each parent reserves slots for its children,
// so that a child finds its parent by dividing its id.
namespace spindrift {

/// The emitter that this one's `spawn.from` names, if it has one and there is one.
std::optional<std::size_t> parentOf(const Effect& effect, std::size_t emitter);

bool hasChildrenOn(const Effect& effect, std::size_t emitter, std::initializer_list<Trigger> triggers);

/// Whether anything reads its records: a sub-emitter, or its own ribbon.
bool isParent(const Effect& effect, std::size_t emitter);

/// Whether anything needs to know where its particles were before the end of a step.
bool pathIsFollowed(const Effect& effect, std::size_t emitter);

/// Two for the head, and a point at each end of each segment (shaders/kernel/ribbon.glsl).
inline std::uint32_t slotsOf(const Ribbon& ribbon) {
    return ribbon.segments + 3;
}

// The rest is for effects whose emitters are each valid, and descend in no cycle.

/// The seconds from a particle's birth until it, its ribbon and all its descendants are gone; infinity if never.
double afterlife(const Effect& effect, std::size_t emitter);

/// The slots that one parent reserves for this sub-emitter; at least 1, and infinity if no number would do. Along a
/// parent's life, slots are used again in turn.
double slotsPerParent(const Effect& effect, std::size_t emitter);

}  // namespace spindrift
