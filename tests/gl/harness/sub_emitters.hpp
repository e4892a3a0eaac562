#pragma once

#include "assertions.hpp"

#include <spindrift/effect.hpp>

#include <vector>

// This header makes sub-emitters, and predicts what becomes of them by the reference model.
namespace spindrift::test {

/// Adds a sub-emitter to the effect's last emitter, and gives that parent a name. The children stand where they are
/// born.
Emitter& addChildren(Effect& effect, SpawnFrom from, float lifetime);

/// Predicts the particles, with no ids, that are alive at `now` in an effect with nothing random in it. The root's
/// particles are born at these times. Only birth.position, birth.velocity, the lifetime and the motion count.
Particles emitterTreeAt(const Effect& effect, const std::vector<double>& births, double now);

/// Lists the times at which a constant rate has given birth by `now`.
std::vector<double> birthsAtRate(double rate, double now);

/// Checks that the lists pair off by emitter, age, position and velocity, in any order. Two empty lists fail.
testing::AssertionResult pairOff(Particles actual, const Particles& expected, double tolerance = steppingTolerance);

Particles ofEmitter(const Particles& particles, std::size_t emitter);

}  // namespace spindrift::test
