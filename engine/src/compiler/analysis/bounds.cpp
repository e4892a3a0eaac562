#include "compiler/analysis/bounds.hpp"

#include "compiler/analysis/bounds_padding.hpp"
#include "compiler/analysis/lifetime.hpp"
#include "compiler/analysis/stepping.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

using glm::vec3;

// A bound leaves this fraction of room for the simulation's own error, in a closed form and in stepped motion.
constexpr float closedFormError = 1e-3F;
constexpr float steppingError = 1e-2F;
/// The kernel takes the velocity of a prescribed position as a difference over the inverse of this.
constexpr float differencesPerSecond = 256;

/// Gives the first and second integrals of e^(-drag t) up to an age. Both fall as the drag rises.
std::pair<double, double> dragIntegrals(double drag, double age) {
    constexpr double negligibleDecay = 1e-4;
    if (drag * age < negligibleDecay) return {age, age * age / 2};
    const double once = -std::expm1(-drag * age) / drag;
    return {once, (age - once) / drag};
}

/// Bounds how far a particle gets in one direction, from upper bounds on its speed, gravity and wind in that direction.
float travel(float speed, float gravity, float wind, Range drag, double age) {
    drag = {std::max(drag.min, 0.0F), std::max(drag.max, 0.0F)};
    const auto [once, twice] = dragIntegrals(drag.min, age);
    const double coasting = std::max(speed, 0.0F) * once;
    const double acceleration = gravity + std::max(drag.min * wind, drag.max * wind);
    if (acceleration < 0) return static_cast<float>(std::min(coasting, speed * speed / (-2 * acceleration)));
    const double timeInWind = age - dragIntegrals(drag.max, age).first;
    return static_cast<float>(coasting + std::max(gravity, 0.0F) * twice + std::max(wind, 0.0F) * timeInWind);
}

/// Bounds how far a free flight leads along `d`, if it starts with at most this speed in that direction.
float flightAlong(const vec3& d, float speed, const EmitterView& emitter, const Placement& placement, double age) {
    if (emitter.features.hasMorph) return 0;
    const Ballistics ballistics(emitter, placement);
    return travel(speed, glm::dot(ballistics.gravity, d), glm::dot(ballistics.wind, d), ballistics.drag, age);
}

/// The boxes of the births give their supports exactly along an axis, which `d` must be.
float ballisticSupport(const EmitterView& emitter, const BirthBounds& births, double age, const vec3& d) {
    const auto support = [&](const Bounds& box) { return glsl::Maths().boxSupport(box.min, box.max, d); };
    return support(births.places) + flightAlong(d, support(births.velocities), emitter, births.placement, age);
}

float prescribedRadius(const EmitterView& emitter, const Placement& placement) {
    return placement.scale() * emitter.magnitude(emitter.settings.orbit.radius, emitter.features.orbitRadiusCurve);
}

/// A pulse can multiply a distance by this much, from its trough to its crest.
float pulseFactorOf(const EmitterView& emitter) {
    return (1 + emitter.settings.orbit.pulseAmount) / (1 - emitter.settings.orbit.pulseAmount);
}

/// An orbit keeps a particle within a cylinder of this radius about its axis.
float orbitRadius(const EmitterView& emitter, const Placement& placement, double age, const vec3& center,
                  const vec3& axis) {
    if (emitter.features.hasOrbitRadius) {
        return prescribedRadius(emitter, placement) * (1 + emitter.settings.orbit.pulseAmount);
    }
    const glm::mat3 basis = glsl::Maths().basisAround(axis);
    const auto widest = [&](const auto& support) {
        return std::hypot(std::max(support(basis[0]), support(-basis[0])),
                          std::max(support(basis[1]), support(-basis[1])));
    };
    const float arm =
        widest([&](const vec3& d) { return birthplaceSupport(emitter, placement, d) - glm::dot(center, d); });
    const float speed = widest([&](const vec3& d) { return launchSupport(emitter, placement, d); });
    const Ballistics ballistics(emitter, placement);
    const auto across = [&](const vec3& v) {
        return ballistics.actsAlong(axis) ? 0 : glm::length(glm::cross(v, axis));
    };
    const float flown = travel(speed, across(ballistics.gravity), across(ballistics.wind), ballistics.drag, age);
    return (arm + flown) * pulseFactorOf(emitter);
}

float orbitSupport(const EmitterView& emitter, const BirthBounds& births, double age, const vec3& d) {
    const Placement& placement = births.placement;
    const vec3 center = placement.worldPoint(emitter.settings.orbit.center);
    const vec3 axis = placement.worldNormal(emitter.settings.orbit.axis);
    const vec3 along = axis * glm::dot(axis, d);
    const float flown = flightAlong(along, launchSupport(emitter, placement, along), emitter, placement, age);
    return birthplaceSupport(emitter, placement, along) + flown + glm::dot(center, d - along) +
           orbitRadius(emitter, placement, age, center, axis) * glm::length(d - along);
}

float longestIn(const Bounds& box) {
    return glm::length(glm::max(-box.min, box.max));
}

Bounds birthplacesOf(const EmitterView& emitter, const Placement& placement) {
    return boxOf([&](const vec3& d) { return birthplaceSupport(emitter, placement, d); });
}

/// Where an emitter's particles can be, and how fast they can go.
struct MotionBounds {
    Bounds places;
    float speed;
};

float topSpeed(const EmitterView& emitter, const BirthBounds& births, double age, const Bounds& places) {
    const glsl::Features& features = emitter.features;
    const Ballistics ballistics(emitter, births.placement);
    const auto fallTime = static_cast<float>(dragIntegrals(std::max(ballistics.drag.min, 0.0F), age).first);
    const float flight =
        longestIn(births.velocities) + glm::length(ballistics.gravity) * fallTime + glm::length(ballistics.wind);
    if (!features.hasOrbit && !features.hasMorph) return flight;
    // A prescribed position may cross the whole box within the time over which the kernel takes its rate of change.
    const bool isPrescribed = features.hasMorph || features.hasOrbitRadius || features.hasPulse;
    const float crossings = greatestAngularVelocity(emitter) + (isPrescribed ? differencesPerSecond : 0);
    return flight + crossings * glm::distance(places.min, places.max);
}

/// Forces and colliders may turn a particle any way, so only lengths bound it.
MotionBounds steppedMotionBounds(const EmitterView& emitter, const BirthBounds& births, double age) {
    const Placement& placement = births.placement;
    const Ballistics ballistics(emitter, placement);
    Bounds places = births.places;
    const BoundsPadding padding = paddingFor(emitter, placement, places);
    float distance =
        travel(longestIn(births.velocities) + padding.speed, glm::length(ballistics.gravity) + padding.acceleration,
               glm::length(ballistics.wind), {ballistics.drag.min, limits::magnitude}, age);
    if (emitter.features.hasMaxSpeed) {
        distance = std::min(distance, (emitter.settings.motion.maxSpeed + padding.speed) * static_cast<float>(age));
    }
    const float haste = emitter.greatestFactor(glsl::modulatesSpeed);
    distance = haste * (distance + padding.distance);
    if (emitter.features.hasOrbit) {
        const vec3 center = placement.worldPoint(emitter.settings.orbit.center);
        distance += longestIn({places.min - center, places.max - center}) + prescribedRadius(emitter, placement);
        distance *= pulseFactorOf(emitter);
        places = {center, center};
    }
    places = padded(places, (1 + steppingError) * distance);
    return {places, haste * (topSpeed(emitter, births, age, places) + padding.speed +
                             padding.acceleration * static_cast<float>(age))};
}

/// What a guide adds to a free flight.
struct Guidance {
    Bounds path{};
    std::optional<vec3> target{};
    float overshoot = 0;  ///< The progress leaves the range from 0 to 1 by at most this.

    Guidance(const EmitterView& emitter, const Placement& placement) {
        const glsl::GuideSettings guide = emitter.guide();
        const Range progress = emitter.extremes(guide.progress, emitter.features.progressCurve);
        overshoot = std::max({-progress.min, progress.max - 1, 0.0F});
        path = transformed(padded({guide.path.least, guide.path.greatest}, overshoot * emitter.compiled.guideLength),
                           glm::mat3(placement.worldFromLocal));
        if (!emitter.features.hasGuideTarget) return;
        target = guide.targetIsLocal != 0 ? placement.worldPoint(guide.target) : guide.target + placement.worldOffset;
        // Seen from a local placement, what stands in the world may be anywhere.
        if (guide.targetIsLocal == 0 && placement.isLocal) path = padded(path, unbounded);
    }
};

MotionBounds guided(const EmitterView& emitter, const Placement& placement, const MotionBounds& flight) {
    if (!emitter.features.hasGuidePath && !emitter.features.hasGuideTarget) return flight;
    const Guidance guidance(emitter, placement);
    Bounds places{flight.places.min + guidance.path.min, flight.places.max + guidance.path.max};
    if (guidance.target) {
        places = merged(places, {*guidance.target, *guidance.target});
        places = padded(places, guidance.overshoot * glm::distance(places.min, places.max));
    }
    const float way = glm::distance(places.min, places.max) + placement.scale() * emitter.compiled.guideLength;
    return {places, (1 + guidance.overshoot) * flight.speed + 2 * differencesPerSecond * way};
}

/// Colliders may push a particle out by its radius.
float collisionRadiusOf(const EffectView& effect, std::size_t index, const Placement& placement) {
    if (!effect[index].features.hasRadius) return 0;
    return effect[index].settings.motion.collisionRadius * greatestSize(effect, index) * placement.scale();
}

/// A sprite that is stretched along its velocity reaches out by its motion in this many seconds.
float stretchOf(const EmitterView& emitter) {
    const float pivot = emitter.features.hasProportions ? std::abs(emitter.form().pivot.y) : 0;
    return (0.5F + pivot) * emitter.settings.look.facing.stretch;
}

/// An aligned child's birth may be turned any way, as that of a burst on demand may.
float turningScaleOf(const EmitterView& emitter, const Placement& placement) {
    return std::max(placement.burstScale, emitter.features.alignment != glsl::alignNone ? 1.0F : 0.0F);
}

MotionBounds motionBounds(const EffectView& effect, std::size_t index, const BirthBounds& births, double age) {
    const EmitterView emitter = effect[index];
    const Placement& placement = births.placement;
    age = std::min(age, longestLifetime(emitter, placement));
    if (!fliesFreely(emitter.features) || emitter.features.hasBirthHook) {
        const auto [places, speed] = steppedMotionBounds(emitter, births, age);
        return guided(emitter, placement, {padded(places, collisionRadiusOf(effect, index, placement)), speed});
    }
    const Bounds places = boxOf([&](const vec3& d) {
        const float support = (emitter.features.hasOrbit ? orbitSupport : ballisticSupport)(emitter, births, age, d);
        return support + closedFormError * std::abs(support);
    });
    return guided(emitter, placement, {places, topSpeed(emitter, births, age, places)});
}

}  // namespace

float greatestSize(const EffectView& effect, std::size_t index) {
    const EmitterView emitter = effect[index];
    const float own = emitter.extremes(emitter.settings.look.size, emitter.features.sizeCurve).max;
    const float inherited = emitter.features.inheritsSize ? greatestSize(effect, *emitter.compiled.parent) : 1;
    return std::max(own, 0.0F) * inherited * emitter.greatestFactor(glsl::modulatesSize);
}

Bounds withBeams(const EmitterView& emitter, const Bounds& box, const Placement& placement) {
    if (emitter.features.band != glsl::bandBeam) return box;
    const glsl::BeamSettings beam = emitter.beam();
    const vec3 target = beam.isLocal != 0 ? placement.worldPoint(beam.to) : beam.to + placement.worldOffset;
    return padded(merged(box, {target, target}), (std::sqrt(3.0F) * beam.noise + beam.scatter) * placement.scale());
}

float drawnRadius(const EffectView& effect, std::size_t index) {
    const EmitterView emitter = effect[index];
    const glsl::Features& features = emitter.features;
    float radius = emitter.compiled.render.radiusPerSize;
    if (features.hasProportions) {
        const glsl::FormSettings form = emitter.form();
        radius += glm::length(form.pivot) * std::max(emitter.settings.look.aspect, 1.0F);
        radius *= std::max({emitter.extremes(form.width, features.widthCurve).max,
                            emitter.extremes(form.height, features.heightCurve).max,
                            emitter.extremes(form.depth, features.depthCurve).max});
    }
    const float width = emitter.extremes(emitter.settings.ribbon.width, emitter.features.ribbonWidthCurve).max;
    return std::max({radius * greatestSize(effect, index), 0.5F * width, 0.0F});
}

BirthBounds birthBounds(const EffectView& effect, std::size_t emitter, Placement placement, double age) {
    const EmitterView view = effect[emitter];
    if (const std::optional<std::size_t> parent = view.compiled.parent) {
        const MotionBounds parents = motionBounds(effect, *parent, birthBounds(effect, *parent, placement, age), age);
        const vec3 origin = placement.worldFromLocal[3];
        placement.origins = {parents.places.min - origin, parents.places.max - origin};
        placement.inheritedSpeed = std::abs(view.settings.birth.inheritParentVelocity) * parents.speed;
        placement.burstScale = turningScaleOf(view, placement);
    }
    return {placement, birthplacesOf(view, placement),
            boxOf([&](const vec3& d) { return launchSupport(view, placement, d); })};
}

Bounds particleBounds(const EffectView& effect, std::size_t emitter, const BirthBounds& births, double age) {
    const auto [places, speed] = motionBounds(effect, emitter, births, age);
    return padded(places, stretchOf(effect[emitter]) * speed);
}

Bounds particleBounds(const EffectView& effect, std::size_t emitter, const Placement& placement, double age) {
    return particleBounds(effect, emitter, birthBounds(effect, emitter, placement, age), age);
}

float greatestStretch(const EffectView& effect, std::size_t emitter, const Placement& placement, double age) {
    if (stretchOf(effect[emitter]) == 0) return 0;
    const auto [places, speed] = motionBounds(effect, emitter, birthBounds(effect, emitter, placement, age), age);
    return stretchOf(effect[emitter]) * speed;
}

void Envelope::include(const EffectView& effect, std::size_t index, const BirthBounds& births, double age,
                       float gravityScale) {
    const EmitterView emitter = effect[index];
    const Placement& placement = births.placement;
    if (emitter.features.isChild) {
        offsets += longestIn(birthplacesOf(emitter, {.worldFromLocal = glm::mat3(placement.worldFromLocal),
                                                     .stageSize = placement.stageSize,
                                                     .burstScale = placement.burstScale}));
    } else {
        starts = births.places;
    }
    const BoundsPadding padding = paddingFor(emitter, placement, births.places);
    const glsl::MotionSettings& motion = emitter.settings.motion;
    const float haste = emitter.greatestFactor(glsl::modulatesSpeed);
    const float ownSpeed = longestIn(births.velocities) + padding.speed + gravityScale * glm::length(motion.wind);
    const float ownAcceleration = padding.acceleration + gravityScale * glm::length(motion.gravity);
    // An attached child moves while its parent does.
    const float carried = emitter.features.isAttached ? 1 : 0;
    speed = std::max(speed, haste * ownSpeed + carried * speed);
    acceleration = std::max(acceleration, haste * ownAcceleration + carried * acceleration);
    offsets += haste * padding.distance + collisionRadiusOf(effect, index, placement);
    if (emitter.features.hasGuidePath || emitter.features.hasGuideTarget) {
        const Guidance guidance(emitter, placement);
        offsets += longestIn(guidance.path);
        if (guidance.target) starts = merged(starts, {*guidance.target, *guidance.target});
        orbits += guidance.overshoot;
        pulseFactor *= 1 + guidance.overshoot;
    }
    if (const float stretch = stretchOf(emitter); stretch > 0) {
        offsets += stretch * motionBounds(effect, index, births, age).speed;
    }
    if (!emitter.features.hasOrbit) return;

    const vec3 center = placement.worldPoint(emitter.settings.orbit.center);
    starts = merged(starts, {center, center});
    ++orbits;
    pulseFactor *= pulseFactorOf(emitter);
    offsets += prescribedRadius(emitter, placement);
}

Bounds Envelope::box(double age, float orbitTravel) const {
    const auto flown = static_cast<float>((speed + 0.5 * acceleration * age) * age);
    const float swung = orbits * (glm::distance(starts.min, starts.max) + orbitTravel);
    return padded(starts, (1 + closedFormError) * pulseFactor * (flown + offsets + swung));
}

Envelope Envelope::Widest::operator()(const Envelope& a, const Envelope& b) const {
    return {merged(a.starts, b.starts),     std::max(a.speed, b.speed),   std::max(a.acceleration, b.acceleration),
            std::max(a.offsets, b.offsets), std::max(a.orbits, b.orbits), std::max(a.pulseFactor, b.pulseFactor)};
}

}  // namespace spindrift
