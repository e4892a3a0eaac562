#pragma once

#include "compiler/analysis/support.hpp"

namespace spindrift {

/// Gives the distance from a particle to the farthest corner of its sprite or its ribbon, in Look::sizeUnit.
float drawnRadius(const EffectView& effect, std::size_t index);

/// Gives the greatest size of a particle, with its curves and what it inherits.
float greatestSize(const EffectView& effect, std::size_t index);

/// Widens a box of particles by the lines of their beams, if they have any.
Bounds withBeams(const EmitterView& emitter, const Bounds& box, const Placement& placement);

/// Where an emitter's particles start, and with what velocities. These boxes take most of the work of any bound, and a
/// moving instance needs them in every update, so they are worked out once and handed on.
struct BirthBounds {
    Placement placement;  ///< For a child, the origins are wherever its parent may be.
    Bounds places;
    Bounds velocities;
};

/// Takes the placement of the emitter's instance, and the age up to which its ancestors count.
BirthBounds birthBounds(const EffectView& effect, std::size_t emitter, Placement placement, double age);

/// Gives a box for an emitter's particles up to this age, while the values and the placement stay as they are.
Bounds particleBounds(const EffectView& effect, std::size_t emitter, const BirthBounds& births, double age);
Bounds particleBounds(const EffectView& effect, std::size_t emitter, const Placement& placement, double age);

/// Gives how far its velocity can stretch one of those particles beyond drawnRadius.
float greatestStretch(const EffectView& effect, std::size_t emitter, const Placement& placement, double age);

/// Limits that hold in every direction. The widest of several envelopes bounds particles that have lived under all of
/// their values and placements, which the union of several boxes does not.
struct Envelope {
    Bounds starts{};  ///< It holds the birthplaces of the root, and the centres of orbits.
    float speed = 0;  ///< This is the speed at birth, plus the wind's.
    float acceleration = 0;
    float offsets = 0;      ///< These distances take no time, as children's offsets and prescribed radii do not.
    float orbits = 0;       ///< Each orbit may swing a particle to the far side of its centre.
    float pulseFactor = 1;  ///< Pulses can multiply a distance by this much.

    /// Takes in the next emitter of a tree, root first. `gravityScale` is for gravity and wind in a scaled space.
    void include(const EffectView& effect, std::size_t index, const BirthBounds& births, double age,
                 float gravityScale);
    /// Gives the box at an age, for a tree whose orbits' centres have travelled this far in all.
    Bounds box(double age, float orbitTravel) const;

    struct Widest {
        Envelope operator()(const Envelope& a, const Envelope& b) const;
    };
};

}  // namespace spindrift
