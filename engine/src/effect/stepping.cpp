#include "effect/stepping.hpp"

#include "effect/directions.hpp"
#include "effect/lifetime.hpp"

#include <algorithm>

namespace spindrift {
namespace {

constexpr double longestApproximateStep = 1.0 / 30;
constexpr double shortestStep = 1.0 / 240;
constexpr double degreesPerStep = 6;  // The error of the mid-step pull is about a 24th of the squared angle: 0.05%.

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
    if (!motion.orbit) return varies(motion.drag) ? longestApproximateStep : never;
    if (!orbitHasClosedForm(emitter, placement) || varies(motion.drag)) {
        const Range speed = extremes(motion.orbit->speed);
        return std::clamp(degreesPerStep / std::max({-speed.min, speed.max, 1.0F}), shortestStep,
                          longestApproximateStep);
    }
    return moving ? longestApproximateStep : never;
}

}  // namespace spindrift
