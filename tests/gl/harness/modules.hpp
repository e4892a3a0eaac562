#pragma once

#include "reference.hpp"

#include <spindrift/effect.hpp>

#include <functional>
#include <vector>

// This header has forces and colliders to test with, and what the mathematics says of them.
namespace spindrift::test {

/// Gives an emitter one force of each kind, all of strength zero, so that tests of any force share their shaders.
Emitter withIdleForces(Emitter emitter);

/// Gives an emitter the idle forces, with this force in the place of the one of its kind.
Emitter withForce(Emitter emitter, const Force& force);

/// Makes a grid of unequal sides that samples a trilinear function, so that interpolating it is exact.
Asset<VectorField> trilinearField();

/// Makes a grid of the signed distances to a cube from -2 to 2.
Asset<DistanceGrid> cubeDistances();

Asset<HeightMap> heightsOf(const glm::uvec2& size, std::vector<float> values);

/// Holds a collider, and a point on it that is at least 1.5 from any edge and from its far side.
struct Solid {
    Collider collider;
    glm::dvec3 point;
    glm::dvec3 normal;
};

/// Makes one collider of each kind, except the depth collider.
std::vector<Solid> solidsWith(const Surface& surface);

namespace reference {

/// Returns the acceleration in the force's own space. Curl is taken at time 0, and a field must be the trilinearField.
glm::dvec3 accelerationOf(const Force& force, const glm::dvec3& position, const glm::dvec3& emitter);

/// Returns the work that it takes to bring a unit of mass from the attractor's centre to a position.
double potentialOf(const AttractorForce& force, const glm::dvec3& position);

/// Evaluates the formula that docs/forces.md gives for curl.
glm::dvec3 curlAt(const CurlForce& force, const glm::dvec3& position, double time);

/// Takes Runge-Kutta steps of under a millisecond under any acceleration.
State follow(State state, const std::function<glm::dvec3(const State&)>& acceleration, double age);

struct Impact {
    double age = 0;
    State after;
};

/// Finds the first bounces of a ballistic path on the plane y = 0, each of which must last between 0.01 s and 10 s.
std::vector<Impact> bouncesOnFloor(const State& birth, const Motion& motion, double bounce, int count);

}  // namespace reference
}  // namespace spindrift::test
