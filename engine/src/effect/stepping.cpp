#include "effect/stepping.hpp"

#include "effect/directions.hpp"
#include "effect/disturbance.hpp"
#include "effect/lifetime.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace spindrift {
namespace {

constexpr double longestApproximateStep = 1.0 / 30;
constexpr double shortestStep = 1.0 / 240;
constexpr double radiansPerStep = 0.1;  // The error of the mid-step pull is about a 24th of the squared angle.
constexpr double bendPerStep = 0.2;     // A cubic's velocity errs by about a 125th of this cubed, which is under 1e-4.

/// Radians a second.
double turnRate(const Motion& motion) {
    const Range speed = motion.orbit ? extremes(motion.orbit->speed) : Range();
    return glm::radians(std::max({-speed.min, speed.max, 1e-3F}));
}

bool isAlong(const glm::vec3& v, const glm::vec3& axis) {
    return v == glm::vec3(0) || areParallel(v, axis);
}

bool orbitHasClosedForm(const Emitter& emitter, const Placement& placement) {
    const Motion& motion = emitter.motion;
    const glm::vec3 axis = placement.worldNormal(motion.orbit->axis);
    if (std::holds_alternative<Apex>(emitter.birth.lifetime) && !isAlong(motion.gravity, axis)) return false;
    return !varies(motion.orbit->speed) && (motion.orbit->radius || pullsAlongAxis(motion, axis));
}

}  // namespace

bool pullsAlongAxis(const Motion& motion, const glm::vec3& axis) {
    const Range drag = extremes(motion.drag);
    return isAlong(motion.gravity + drag.min * motion.wind, axis) &&
           isAlong(motion.gravity + drag.max * motion.wind, axis);
}

double longestStep(const Emitter& emitter, const Placement& placement, bool moving) {
    const Motion& motion = emitter.motion;
    const double turningStep = std::clamp(radiansPerStep / turnRate(motion), shortestStep, longestApproximateStep);
    if (!fliesFreely(emitter)) return turningStep;
    if (motion.morph) return motion.orbit && varies(motion.orbit->speed) ? longestApproximateStep : never;
    if (!motion.orbit) return varies(motion.drag) ? longestApproximateStep : never;
    if (!orbitHasClosedForm(emitter, placement) || varies(motion.drag)) return turningStep;
    return moving ? longestApproximateStep : never;
}

double longestStepForPath(const Emitter& emitter, bool moving) {
    const Motion& motion = emitter.motion;
    const double bendRate = extremes(motion.drag).max + turnRate(motion);
    const bool prescribed = motion.morph || (motion.orbit && (motion.orbit->radius || motion.orbit->pulse || moving));
    return std::clamp(bendPerStep / bendRate, shortestStep, prescribed ? longestApproximateStep : longestPathStep);
}

}  // namespace spindrift
