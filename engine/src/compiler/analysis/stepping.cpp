#include "compiler/analysis/stepping.hpp"

#include "compiler/modules.hpp"
#include "effect/directions.hpp"

#include <algorithm>

namespace spindrift {
namespace {

constexpr double longestApproximateStep = 1.0 / 30;
constexpr double shortestStep = 1.0 / 240;
/// An acceleration that is taken at mid-step errs by about a 24th of the square of this angle.
constexpr double radiansPerStep = 0.1;
/// A surface blocks the orbit's flow as it is at the start of a step. That is first order, so a slide's relative error
/// is about this angle.
constexpr double radiansPerStepAmongColliders = 0.003;
/// A cubic's velocity errs by about a 125th of the cube of this, which is under 1e-4.
constexpr double bendPerStep = 0.2;

/// Gives the time in which a rate adds up to an amount, within limits.
double stepFor(double amount, double rate, double longest) {
    return rate > 0 ? std::clamp(amount / rate, shortestStep, longest) : longest;
}

/// Gives the step that stands in for the kernel's substeps. It reckons with the fastest launch and a second's fall.
double stepWithoutSubsteps(const EmitterView& emitter) {
    constexpr double shortestForceStep = 1.0 / 1024;
    const glsl::BirthSettings& birth = emitter.settings.birth;
    const float speed = std::max(-birth.speed.x, birth.speed.y) + glm::length(emitter.settings.motion.gravity) +
                        glm::length(glm::max(-birth.velocityMin, birth.velocityMax));
    const double stiffness = glm::dot(stiffnessOf(emitter, true, 1), glm::vec2(speed, 1));
    const double step = stiffness > 0 ? std::max(1 / std::cbrt(stiffness), shortestForceStep) : never;
    return emitter.features.hasUpdateHook ? std::min(step, shortestStep) : step;
}

bool orbitHasClosedForm(const EmitterView& emitter, const Placement& placement) {
    const glsl::Features& features = emitter.features;
    const Ballistics ballistics(emitter, placement);
    const glm::vec3 axis = placement.worldNormal(emitter.settings.orbit.axis);
    if (features.diesAtApex && !isAlong(ballistics.gravity, axis)) return false;
    return !varies(features.orbitSpeedCurve) && (features.hasOrbitRadius || ballistics.actsAlong(axis));
}

}  // namespace

float greatestAngularVelocity(const EmitterView& emitter) {
    return glsl::Maths().tau * emitter.magnitude(emitter.settings.orbit.speed, emitter.features.orbitSpeedCurve);
}

double longestStep(const EmitterView& emitter, const Placement& placement, bool isMoving) {
    const glsl::Features& features = emitter.features;
    const double radians = features.hasColliders ? radiansPerStepAmongColliders : radiansPerStep;
    const double turningStep = stepFor(radians, greatestAngularVelocity(emitter), longestApproximateStep);
    if (features.takesSubsteps) return turningStep;
    if (!fliesFreely(features)) return std::min(turningStep, stepWithoutSubsteps(emitter));
    if (features.hasMorph) return varies(features.orbitSpeedCurve) ? longestApproximateStep : never;
    if (!features.hasOrbit) return varies(features.dragCurve) ? longestApproximateStep : never;
    if (!orbitHasClosedForm(emitter, placement) || varies(features.dragCurve)) return turningStep;
    return isMoving ? longestApproximateStep : never;
}

/// A force F that changes over a length L is held constant for a time t. At a speed v, that puts the particle off by
/// about F v t^3 / 24 L. The force itself adds up to sqrt(F L) to the speed.
glm::vec2 stiffnessOf(const EmitterView& emitter, bool isLocal, float otherScale) {
    constexpr double errorPerSubstep = 1e-4;  // This is a fraction of L.
    glsl::Modules modules(emitter.values.extras.data(), emitter.compiled.bulkData.data());
    glm::dvec2 sum(0);
    for (int i = 0; i < emitter.features.forceCount; ++i) {
        const glsl::ModuleHeader header = emitter.force(i);
        const double scale = (header.isLocal != 0) == isLocal ? 1 : std::max(otherScale, modules.tinyLength);
        sum += modules.visitForce(header, [&](const auto& force) {
            const double size =
                scale * modules.greatestAcceleration(force) * emitter.greatestFactor(glsl::modulatesForces);
            const double length = scale * std::max(modules.smoothLengthOf(force), modules.tinyLength);
            return size / (length * length) * glm::dvec2(1, std::sqrt(size * length));
        });
    }
    return glm::min(sum / (24 * errorPerSubstep), double{modules.endless});
}

double longestStepForPath(const EmitterView& emitter, bool isMoving) {
    const glsl::Features& features = emitter.features;
    // A hook may bend the path in any way, and need not keep the velocity in step with it.
    if (features.hasUpdateHook) return shortestStep;
    const bool isPrescribed = features.hasMorph || features.hasOrbitRadius || features.hasPulse || features.isGuided ||
                              features.passesLikeness || (features.hasOrbit && isMoving);
    return stepFor(bendPerStep, emitter.drag().max + greatestAngularVelocity(emitter),
                   isPrescribed ? longestApproximateStep : longestPathStep);
}

}  // namespace spindrift
