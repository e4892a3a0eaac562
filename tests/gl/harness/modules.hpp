#pragma once

#include "reference.hpp"

#include <spindrift/effect.hpp>

#include <functional>
#include <vector>

// Forces and colliders to test with, and what the mathematics says of them.
namespace spindrift::test {

/// An emitter with one force of each kind, all of strength zero, so that tests of any force share their shaders.
Emitter withIdleForces(Emitter emitter);

/// The same with this force in the place of its kind.
Emitter withForce(Emitter emitter, const Force& force);

/// A grid of unequal sides that samples a trilinear function, so that interpolating it is exact.
Asset<VectorField> trilinearField();

/// The distances to a cube from -2 to 2.
Asset<DistanceGrid> cubeDistances();

Asset<HeightMap> heightsOf(const glm::uvec2& size, std::vector<float> values);

/// A collider, and a point on it that is at least 1.5 from any edge and from its far side.
struct Solid {
    Collider collider;
    glm::dvec3 point;
    glm::dvec3 normal;
};

/// One collider of each kind, except the depth collider.
std::vector<Solid> solidsWith(const Surface& surface);

namespace reference {

/// The acceleration in the force's own space. Curl noise has no formula here, and a field must be the trilinearField.
glm::dvec3 accelerationOf(const Force& force, const glm::dvec3& position, const glm::dvec3& emitter);

/// Runge-Kutta steps of under a millisecond under any acceleration.
State follow(State state, const std::function<glm::dvec3(const State&)>& acceleration, double age);

struct Impact {
    double age = 0;
    State after;
};

/// The first bounces of a ballistic path on the plane y = 0, each of which must last between 0.01 s and 10 s.
std::vector<Impact> bouncesOnFloor(const State& birth, const Motion& motion, double bounce, int count);

}  // namespace reference
}  // namespace spindrift::test
