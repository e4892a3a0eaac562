#pragma once

#include "effect/reach.hpp"

namespace spindrift {

Bounds merged(const Bounds& a, const Bounds& b);

/// The box about a box that has been transformed.
Bounds transformed(const Bounds& box, const glm::mat4& transform);

/// From a particle to the farthest corner of its sprite or its ribbon, in Look::sizeUnit.
float drawnReach(const Look& look);

/// Where an emitter's particles can be up to this age, while the effect and its placement stay as they are.
Bounds placesOf(const Effect& effect, std::size_t emitter, const Placement& placement, double age);

/// Limits that hold in every direction. They still bound particles that have lived under several descriptions or
/// placements, by taking the widest of each.
struct Envelope {
    Bounds starts{};  ///< Birthplaces of the root, and the centres of orbits.
    float speed = 0;  ///< At birth, with the wind's.
    float acceleration = 0;
    float slack = 0;   ///< Distances that take no time: children's offsets and prescribed radii.
    float orbits = 0;  ///< Each may swing a particle to the far side of its centre.
    float swell = 1;   ///< What pulses can make of a distance.

    /// Takes in the next emitter of a family, root first. `pullScale` is for gravity and wind in a scaled space.
    void include(const Effect& effect, std::size_t emitter, const Placement& placement, double age, float pullScale);
    /// For a family whose orbits' centres have moved this far in all.
    Bounds places(double age, float wander) const;

    struct Widest {
        Envelope operator()(const Envelope& a, const Envelope& b) const;
    };
};

}  // namespace spindrift
