#include "effect/apex.hpp"

#include "effect/directions.hpp"
#include "effect/disturbance.hpp"

namespace spindrift {

bool apexIsBounded(const Emitter& emitter) {
    const Motion& motion = emitter.motion;
    if (!fliesFreely(emitter) || emitter.hooks.birth) return false;
    if (varies(motion.drag) || emitter.birth.inheritVelocity != 0 ||
        (emitter.spawn.from && emitter.spawn.from->inheritVelocity != 0))
        return false;
    const glm::dvec3 gravity(motion.gravity);
    const auto pullsBack = [&](double drag) {
        const glm::dvec3 pull = gravity + drag * glm::dvec3(motion.wind);
        return glm::dot(pull, gravity) > 0 && (!motion.orbit || areParallel(pull, motion.orbit->axis));
    };
    // The pull is linear in the drag, so what holds at both ends of the range holds between them.
    return pullsBack(motion.drag.start.min) && pullsBack(motion.drag.start.max);
}

}  // namespace spindrift
