#pragma once

#include <spindrift/effect.hpp>

#include <vector>

namespace spindrift {

/// One pool's place in a family: an emitter, or its ribbons.
struct Kin {
    std::size_t emitter = 0;  ///< In Effect::emitters.
    bool isRibbon = false;
    std::size_t parent = 0;  ///< In Family::members; nothing for the root.
    std::uint32_t slotsPerParent = 1;
    std::uint64_t slotsPerRoot = 1;
    bool isParent = false;
    bool pathIsFollowed = false;
};

/// An emitter with a schedule, and all that descends from it. They take the same steps, each after its parent, and the
/// root's births alone decide which slots all of them hold.
struct Family {
    std::vector<Kin> members;

    const Emitter& root(const Effect& effect) const { return effect.emitters[members.front().emitter]; }
};

/// For a valid effect.
std::vector<Family> familiesOf(const Effect& effect);

}  // namespace spindrift
