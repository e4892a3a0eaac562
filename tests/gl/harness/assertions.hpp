#pragma once

#include "reference.hpp"
#include "stepping.hpp"

#include <spindrift/engine.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>
#include <unordered_set>
#include <vector>

// These predicates for EXPECT_TRUE say what was wrong. A NaN fails them all.
namespace spindrift::test {

using Particles = std::vector<Particle>;

/// A birth and the clock are each rounded to a tick.
inline constexpr double ageTolerance = 2 * tick;
/// These are fractions of the path, for motion with a closed form and for motion in second-order steps.
inline constexpr double exactTolerance = 1e-4;
inline constexpr double steppedTolerance = 5e-3;
/// Two ways of reaching the same time may differ by this many world units.
inline constexpr double steppingTolerance = 1e-3;
/// A few roundings of a float near 10 come to this many world units.
inline constexpr double floatTolerance = 1e-5;

/// Ends the test, with the engine's own words, if a call failed.
void must(const Status& status);

template <class T>
T must(Result<T> result) {
    must(static_cast<const Status&>(result));
    return *std::move(result);
}

/// Ends the test unless there is exactly one.
Particle only(const Particles& particles);

testing::AssertionResult failsWith(const Status& status, ErrorCode code, const std::string& path = {});

/// Checks that the call failed with this code, and its errors name all of these instances and no other.
testing::AssertionResult blames(const Status& status, ErrorCode code, const std::unordered_set<InstanceId>& offenders);

testing::AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance);

/// Checks that position and velocity are each within `fraction` of their expected length, or of 5 units if that is
/// more.
testing::AssertionResult hasState(const Particle& particle, const reference::State& expected, double fraction);

/// Checks for the same ids, ages and lifetimes, with positions and velocities within the tolerance. Two empty lists
/// fail.
testing::AssertionResult areSame(const Particles& actual, const Particles& expected, double tolerance = 0);

/// Checks that the particles have consecutive ids from `firstId`, and at time `now` the ages that these birth times
/// give.
testing::AssertionResult wereBornAt(const Particles& particles, const std::vector<double>& times, double now,
                                    std::uint64_t firstId = 0);

/// Checks that every particle's position is a function of it. An empty list fails.
testing::AssertionResult lieAt(const Particles& particles, const std::function<glm::dvec3(const Particle&)>& position,
                               double tolerance);

using Measure = std::function<double(const Particle&)>;

/// Checks that a measure has one value for every particle. An empty list fails.
testing::AssertionResult allHave(const Particles& particles, const Measure& measure, double expected, double tolerance);

/// Checks that the samples are uniform on 0 to 1. Truly uniform ones fail about once in a million.
testing::AssertionResult isUniform(std::vector<double> samples, double slack = 1e-4);

/// Checks that each measure is uniform on 0 to 1, and that they are independent of each other.
testing::AssertionResult areUniform(const Particles& particles, const std::vector<Measure>& measures);

/// Returns where a value lies between two others, as 0 to 1.
constexpr double fractionOf(double value, double low, double high) {
    return (value - low) / (high - low);
}

/// Returns the particles for which a condition holds.
Particles where(Particles particles, const std::function<bool(const Particle&)>& condition);

}  // namespace spindrift::test
