#include "compose/values.hpp"
#include "effect/reach.hpp"

namespace spindrift {
namespace {

void addOrbit(Recipe& recipe, const Orbit& orbit) {
    glsl::Features& features = recipe.features;
    glsl::OrbitSettings& out = recipe.settings.orbit;
    features.hasOrbit = true;
    out.axis = unit(orbit.axis);
    out.center = orbit.center;
    out.ramp = orbit.ramp;
    features.orbitSpeedForm = addValue(recipe, out.speed, orbit.speed, turnsPerDegree);
    if (orbit.pulse) {
        features.hasPulse = true;
        out.pulseAmount = orbit.pulse->amount;
        out.pulseFrequency = 1 / orbit.pulse->period;
    }
    if (orbit.radius) {
        features.hasOrbitRadius = true;
        features.orbitRadiusForm = addValue(recipe, out.radius, *orbit.radius);
    }
}

void addMorph(Recipe& recipe, const Morph& morph) {
    static_assert(static_cast<int>(Easing::SineInOut) == glsl::easingSineInOut);
    recipe.features.hasMorph = true;
    recipe.features.easing = static_cast<int>(morph.easing);
    recipe.settings.motion.morph = {static_cast<glsl::uint>(morph.targets.size()), morph.stagger, morph.scatter,
                                    static_cast<float>(1 + morph.hold / morph.duration)};
    addSources(recipe, morph.targets);
}

}  // namespace

void addMotion(Recipe& recipe, const Motion& motion) {
    glsl::MotionSettings& out = recipe.settings.motion;
    out.gravity = motion.gravity;
    out.wind = motion.wind;
    recipe.features.dragForm = addValue(recipe, out.drag, motion.drag);
    recipe.features.pullVaries = motion.orbit || varies(motion.drag);
    if (motion.orbit) addOrbit(recipe, *motion.orbit);
    if (motion.morph) addMorph(recipe, *motion.morph);

    recipe.features.hasQuadraticDrag = motion.quadraticDrag.has_value();
    out.quadraticDrag = motion.quadraticDrag.value_or(0);
    recipe.features.hasMaxSpeed = motion.maxSpeed.has_value();
    out.maxSpeed = motion.maxSpeed.value_or(0);
    for (const Force& force : motion.forces) addForce(recipe, force);
    for (const Collider& collider : motion.colliders) addCollider(recipe, collider);
}

}  // namespace spindrift
