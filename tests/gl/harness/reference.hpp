#pragma once

#include <spindrift/motion.hpp>

#include <limits>
#include <vector>

/// The equations of motion in double precision. Nothing here may share code with the engine.
namespace spindrift::test::reference {

struct State {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
};

/// The closed form under gravity, wind and a constant drag. Any orbit is ignored.
State ballistic(const State& birth, const Motion& motion, double age);

/// Runge-Kutta steps of under a millisecond through
///     dp/dt = v + Ω × (p − center)
///     dv/dt = gravity − drag (v − wind) + Ω × v
/// Every range stands for its minimum. The orbit's pulse and prescribed radius are ignored.
State integrate(const State& birth, const Motion& motion, double age,
                double lifetime = std::numeric_limits<double>::infinity());

/// The age at which a ballistic path stops rising against gravity, which it must do within a minute.
double apexAge(const glm::dvec3& velocity, const Motion& motion);

/// A right-handed turn about an axis of any length.
glm::dvec3 turned(const glm::dvec3& vector, const glm::dvec3& axis, double degrees);

/// The part of a vector that is square to an axis of any length.
glm::dvec3 across(const glm::dvec3& vector, const glm::dvec3& axis);

/// The share of a whole turn, 0 to 1, at which a vector lies about an axis. Its zero depends only on the axis.
double azimuth(const glm::dvec3& vector, const glm::dvec3& axis);

/// A piecewise linear curve, level beyond its ends.
template <class Precise, class T>
Precise curveAt(const std::vector<Stop<T>>& stops, double at) {
    if (at <= stops.front().at) return Precise(stops.front().value);
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (at >= stops[i].at) continue;
        const double share = (at - stops[i - 1].at) / (stops[i].at - stops[i - 1].at);
        return Precise(stops[i - 1].value) * (1 - share) + Precise(stops[i].value) * share;
    }
    return Precise(stops.back().value);
}

}  // namespace spindrift::test::reference
