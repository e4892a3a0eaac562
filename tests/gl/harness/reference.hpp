#pragma once

#include <spindrift/motion.hpp>

#include <limits>
#include <vector>

/// This solves the equations of motion in double precision. Nothing here may share code with the engine.
namespace spindrift::test::reference {

struct State {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
};

/// Evaluates the closed form under gravity, wind and a constant drag. Any orbit is ignored.
State ballistic(const State& birth, const Motion& motion, double age);

/// Takes Runge-Kutta steps of under a millisecond through
///     dp/dt = v + Ω × (p − center)
///     dv/dt = gravity − drag (v − wind) + Ω × v
/// Every range stands for its minimum. The orbit's pulse and prescribed radius are ignored.
State integrate(const State& birth, const Motion& motion, double age,
                double lifetime = std::numeric_limits<double>::infinity());

/// Finds the age at which a ballistic path stops rising against gravity, which it must do within a minute.
double apexAge(const glm::dvec3& velocity, const Motion& motion);

/// Rotates a vector right-handedly about an axis of any length.
glm::dvec3 turned(const glm::dvec3& vector, const glm::dvec3& axis, double degrees);

/// Returns the part of a vector that is perpendicular to an axis of any length.
glm::dvec3 across(const glm::dvec3& vector, const glm::dvec3& axis);

/// Returns the fraction of a whole turn, 0 to 1, at which a vector lies about an axis. Its zero depends only on the
/// axis.
double azimuth(const glm::dvec3& vector, const glm::dvec3& axis);

/// Evaluates a piecewise linear curve, which is constant beyond its ends.
template <class Precise, class T>
Precise curveAt(const std::vector<Stop<T>>& stops, double at) {
    if (at <= stops.front().at) return Precise(stops.front().value);
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (at >= stops[i].at) continue;
        const double fraction = (at - stops[i - 1].at) / (stops[i].at - stops[i - 1].at);
        return Precise(stops[i - 1].value) * (1 - fraction) + Precise(stops[i].value) * fraction;
    }
    return Precise(stops.back().value);
}

}  // namespace spindrift::test::reference
