#include "reference.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spindrift::test::reference {
namespace {

using glm::dvec3;

double valueAt(const Value& value, double lifeFraction) {
    const double start = value.start.min;
    const double ramped = value.end ? std::lerp(start, double{value.end->min}, lifeFraction) : start;
    return value.overLife.empty() ? ramped : ramped * curveAt<double>(value.overLife, lifeFraction);
}

dvec3 angularVelocity(const Orbit& orbit, double age, double lifetime) {
    const double ramp = orbit.ramp > 0 ? std::min(age / orbit.ramp, 1.0) : 1;
    return glm::normalize(dvec3(orbit.axis)) * glm::radians(valueAt(orbit.speed, age / lifetime)) * ramp;
}

State slopeOf(const State& state, const Motion& motion, double age, double lifetime) {
    const Orbit orbit = motion.orbit.value_or(Orbit{});
    const dvec3 omega = angularVelocity(orbit, age, lifetime);
    const dvec3 drag = valueAt(motion.drag, age / lifetime) * (state.velocity - dvec3(motion.wind));
    return {state.velocity + glm::cross(omega, state.position - dvec3(orbit.center)),
            dvec3(motion.gravity) - drag + glm::cross(omega, state.velocity)};
}

State along(const State& state, const State& slope, double seconds) {
    return {state.position + slope.position * seconds, state.velocity + slope.velocity * seconds};
}

}  // namespace

State ballistic(const State& birth, const Motion& motion, double age) {
    const double drag = motion.drag.start.min;
    const double once = drag > 0 ? -std::expm1(-drag * age) / drag : age;
    const double twice = drag > 0 ? (age - once) / drag : age * age / 2;
    const dvec3 acceleration = dvec3(motion.gravity) + drag * dvec3(motion.wind);
    return {birth.position + birth.velocity * once + acceleration * twice,
            birth.velocity * std::exp(-drag * age) + acceleration * once};
}

State integrate(const State& birth, const Motion& motion, double age, double lifetime) {
    const int steps = 1 + static_cast<int>(age * 1024);
    const double step = age / steps;
    State state = birth;
    for (int i = 0; i < steps; ++i) {
        const double now = i * step;
        const State k1 = slopeOf(state, motion, now, lifetime);
        const State k2 = slopeOf(along(state, k1, step / 2), motion, now + step / 2, lifetime);
        const State k3 = slopeOf(along(state, k2, step / 2), motion, now + step / 2, lifetime);
        const State k4 = slopeOf(along(state, k3, step), motion, now + step, lifetime);
        state = along(along(along(along(state, k1, step / 6), k2, step / 3), k3, step / 3), k4, step / 6);
    }
    return state;
}

double apexAge(const dvec3& velocity, const Motion& motion) {
    double rising = 0;
    double falling = 60;
    while (falling - rising > 1e-9) {
        const double middle = (rising + falling) / 2;
        const bool rises =
            glm::dot(ballistic({.velocity = velocity}, motion, middle).velocity, dvec3(motion.gravity)) < 0;
        (rises ? rising : falling) = middle;
    }
    return rising;
}

dvec3 across(const dvec3& vector, const dvec3& axis) {
    return vector - axis * (glm::dot(vector, axis) / glm::dot(axis, axis));
}

dvec3 turned(const dvec3& vector, const dvec3& axis, double degrees) {
    const dvec3 radial = across(vector, axis);
    const double angle = glm::radians(degrees);
    return vector - radial + radial * std::cos(angle) + glm::cross(glm::normalize(axis), radial) * std::sin(angle);
}

double azimuth(const dvec3& vector, const dvec3& axis) {
    const dvec3 zero = across({0.8, 0.31, -0.17}, axis);  // No test uses an axis along this.
    const double angle = std::atan2(glm::dot(vector, turned(zero, axis, 90)), glm::dot(vector, zero));
    return angle / (2 * std::numbers::pi) + 0.5;
}

}  // namespace spindrift::test::reference
