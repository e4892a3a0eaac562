#pragma once

#include "effect/reach.hpp"

// What forces, colliders and hooks can do to a flight.
namespace spindrift {

/// Whether an emitter's particles feel nothing but gravity, wind, linear drag and their orbit.
bool fliesFreely(const Emitter& emitter);

/// Whether anything but its lifetime can end a particle's life.
bool mayDieEarly(const Emitter& emitter);

const Surface& surfaceOf(const Collider& collider);

/// Upper bounds that hold in every direction.
struct Disturbance {
    float acceleration = 0;
    float kick = 0;   ///< The speed that a moving collider adds.
    float shove = 0;  ///< How far from its birthplace a particle is put, with no time passing.
};

Disturbance disturbanceOf(const Emitter& emitter, const Placement& placement, const Bounds& birthplaces);

}  // namespace spindrift
