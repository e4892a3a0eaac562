#include "effect/bounds.hpp"

#include "effect/disturbance.hpp"
#include "effect/lifetime.hpp"
#include "effect/lineage.hpp"
#include "effect/outline.hpp"
#include "effect/stepping.hpp"

#include <spindrift/limits.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

using glm::vec3;

/// The first and second integrals of e^(-drag t) up to an age. Both fall as the drag rises.
std::pair<double, double> dragIntegrals(double drag, double age) {
    if (drag * age < 1e-4) return {age, age * age / 2};
    const double once = -std::expm1(-drag * age) / drag;
    return {once, (age - once) / drag};
}

/// How far a particle gets in one direction, given upper bounds on its speed, gravity and wind in that direction.
float travel(float speed, float gravity, float wind, Range drag, double age) {
    drag = {std::max(drag.min, 0.0F), std::max(drag.max, 0.0F)};
    const auto [once, twice] = dragIntegrals(drag.min, age);
    const double coast = std::max(speed, 0.0F) * once;
    const double pull = gravity + std::max(drag.min * wind, drag.max * wind);
    if (pull < 0) return static_cast<float>(std::min(coast, speed * speed / (-2 * pull)));
    const double drift = age - dragIntegrals(drag.max, age).first;
    return static_cast<float>(coast + std::max(gravity, 0.0F) * twice + std::max(wind, 0.0F) * drift);
}

float flightReach(const Emitter& emitter, const Placement& placement, double age, const vec3& d) {
    const Motion& motion = emitter.motion;
    if (motion.morph) return morphReach(emitter, placement, d);
    return birthplaceReach(emitter.birth, placement, d) + travel(launchReach(emitter.birth, placement, d),
                                                                 glm::dot(motion.gravity, d), glm::dot(motion.wind, d),
                                                                 extremes(motion.drag), age);
}

/// An orbit keeps a particle within a cylinder about its axis. This is the cylinder's radius.
float orbitRadius(const Emitter& emitter, const Placement& placement, double age, const vec3& center,
                  const vec3& axis) {
    const Motion& motion = emitter.motion;
    const Orbit& orbit = *motion.orbit;
    const float pulse = orbit.pulse ? orbit.pulse->amount : 0;
    if (orbit.radius) {
        const Range radius = extremes(*orbit.radius);
        return std::max(-radius.min, radius.max) * placement.scale() * (1 + pulse);
    }
    const vec3 x = unit(glm::cross(axis, std::abs(axis.x) < 0.9F ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    const vec3 y = glm::cross(axis, x);
    const auto widest = [&](const auto& reach) {
        return std::hypot(std::max(reach(x), reach(-x)), std::max(reach(y), reach(-y)));
    };
    const float arm =
        widest([&](const vec3& d) { return flightReach(emitter, placement, 0, d) - glm::dot(center, d); });
    const float speed = widest([&](const vec3& d) { return launchReach(emitter.birth, placement, d); });
    const auto across = [&](const vec3& v) {
        return pullsAlongAxis(motion, axis) ? 0 : glm::length(glm::cross(v, axis));
    };
    const float flown = travel(speed, across(motion.gravity), across(motion.wind), extremes(motion.drag), age);
    return (arm + flown) * (1 + pulse) / (1 - pulse);
}

float orbitReach(const Emitter& emitter, const Placement& placement, double age, const vec3& d) {
    const Orbit& orbit = *emitter.motion.orbit;
    const vec3 center = placement.worldFromLocal * glm::vec4(orbit.center, 1);
    const vec3 axis = placement.worldNormal(orbit.axis);
    const vec3 along = axis * glm::dot(axis, d);
    return flightReach(emitter, placement, age, along) + glm::dot(center, d - along) +
           orbitRadius(emitter, placement, age, center, axis) * glm::length(d - along);
}

Bounds boxOf(const auto& reach) {
    Bounds box;
    for (int i = 0; i < 3; ++i) {
        box.min[i] = -reach(-glm::mat3(1)[i]);
        box.max[i] = reach(glm::mat3(1)[i]);
    }
    return box;
}

float longestIn(const Bounds& box) {
    return glm::length(glm::max(-box.min, box.max));
}

float launchSpeed(const Birth& birth, const Placement& placement) {
    return longestIn(boxOf([&](const vec3& d) { return launchReach(birth, placement, d); }));
}

/// Where an emitter's particles can be, and how fast they can go.
struct Roaming {
    Bounds places;
    float speed;
};

float topSpeed(const Emitter& emitter, const Placement& placement, double age, const Bounds& places) {
    const Motion& motion = emitter.motion;
    const auto fall = static_cast<float>(dragIntegrals(std::max(extremes(motion.drag).min, 0.0F), age).first);
    const float flight =
        launchSpeed(emitter.birth, placement) + glm::length(motion.gravity) * fall + glm::length(motion.wind);
    if (!motion.orbit && !motion.morph) return flight;
    // A prescribed position may cross the whole box within the time over which the kernel takes its rate of change.
    const bool prescribed = motion.morph || motion.orbit->radius || motion.orbit->pulse;
    const Range turning = motion.orbit ? extremes(motion.orbit->speed) : Range();
    const float crossings = glm::radians(std::max(-turning.min, turning.max)) + (prescribed ? 256.0F : 0.0F);
    return flight + crossings * glm::distance(places.min, places.max);
}

/// Forces and colliders may turn a particle any way, so only lengths bound it.
Roaming disturbedRoaming(const Emitter& emitter, const Placement& placement, double age) {
    const Motion& motion = emitter.motion;
    Bounds places = boxOf([&](const vec3& d) { return flightReach(emitter, placement, 0, d); });
    const Disturbance most = disturbanceOf(emitter, placement, places);
    const float launch = launchSpeed(emitter.birth, placement) + most.kick;
    const float pull = glm::length(motion.gravity) + most.acceleration;
    const Range drag(extremes(motion.drag).min, limits::magnitude);
    const float limit = motion.maxSpeed ? *motion.maxSpeed + most.kick : std::numeric_limits<float>::infinity();
    float reach =
        std::min(travel(launch, pull, glm::length(motion.wind), drag, age), limit * static_cast<float>(age + 1e-6));
    reach += most.shove;
    if (motion.orbit) {
        const vec3 center = placement.worldFromLocal * glm::vec4(motion.orbit->center, 1);
        const float pulse = motion.orbit->pulse ? motion.orbit->pulse->amount : 0;
        const Range radius = motion.orbit->radius ? extremes(*motion.orbit->radius) : Range();
        reach += longestIn({places.min - center, places.max - center}) +
                 placement.scale() * std::max(-radius.min, radius.max);
        reach *= (1 + pulse) / (1 - pulse);
        places = {center, center};
    }
    places = {places.min - 1.01F * reach, places.max + 1.01F * reach};
    return {places,
            topSpeed(emitter, placement, age, places) + most.kick + most.acceleration * static_cast<float>(age)};
}

Roaming roamingOf(const Effect& effect, std::size_t index, Placement placement, double age);

/// The seconds of a particle's way by which its sprite reaches further out.
float stretchOf(const Look& look) {
    const auto* facing = std::get_if<FaceVelocity>(&look.facing);
    return facing != nullptr ? 0.5F * facing->stretch : 0;
}

/// A child is born wherever its parent may be.
Placement withParent(const Effect& effect, std::size_t index, Placement placement, double age) {
    if (const auto parent = parentOf(effect, index)) {
        const Roaming parents = roamingOf(effect, *parent, placement, age);
        const vec3 origin = placement.worldFromLocal[3];
        placement.origins = {parents.places.min - origin, parents.places.max - origin};
        placement.inheritedSpeed = std::abs(effect.emitters[index].spawn.from->inheritVelocity) * parents.speed;
    }
    return placement;
}

Roaming roamingOf(const Effect& effect, std::size_t index, Placement placement, double age) {
    const Emitter& emitter = effect.emitters[index];
    placement = withParent(effect, index, placement, age);
    age = std::min(age, longestLifetime(emitter, placement));
    if (!fliesFreely(emitter) || emitter.hooks.birth) return disturbedRoaming(emitter, placement, age);
    const Bounds places = boxOf([&](const vec3& d) {
        const float reach = (emitter.motion.orbit ? orbitReach : flightReach)(emitter, placement, age, d);
        return reach + 1e-3F * std::abs(reach);  // Room for the simulation's own error.
    });
    return {places, topSpeed(emitter, placement, age, places)};
}

}  // namespace

Bounds merged(const Bounds& a, const Bounds& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

Bounds transformed(const Bounds& box, const glm::mat4& transform) {
    const vec3 middle = transform * glm::vec4(0.5F * (box.min + box.max), 1);
    vec3 half(0);
    for (int i = 0; i < 3; ++i) half += glm::abs(vec3(transform[i])) * 0.5F * (box.max[i] - box.min[i]);
    return {middle - half, middle + half};
}

float drawnReach(const Look& look) {
    float radius = 0.5F * std::hypot(1.0F, aspectOf(look));
    if (look.mesh) {
        radius = 0;
        for (const vec3& position : look.mesh->file.data->positions) radius = std::max(radius, glm::length(position));
    }
    return std::max(
        {radius * extremes(look.size).max, look.ribbon ? 0.5F * extremes(look.ribbon->width).max : 0, 0.0F});
}

Bounds placesOf(const Effect& effect, std::size_t emitter, const Placement& placement, double age) {
    const auto [places, speed] = roamingOf(effect, emitter, placement, age);
    const float stretch = stretchOf(effect.emitters[emitter].look) * speed;
    return {places.min - stretch, places.max + stretch};
}

void Envelope::include(const Effect& effect, std::size_t emitter, const Placement& placement, double age,
                       float pullScale) {
    const Emitter& described = effect.emitters[emitter];
    const Motion& motion = described.motion;
    if (described.spawn.from) {
        const Placement unmoved{glm::mat4(glm::mat3(placement.worldFromLocal)), placement.stageSize};
        slack += longestIn(boxOf([&](const vec3& d) { return flightReach(described, unmoved, 0, d); }));
    } else {
        starts = boxOf([&](const vec3& d) { return flightReach(described, placement, 0, d); });
    }
    const Placement born = withParent(effect, emitter, placement, age);
    const Disturbance most =
        disturbanceOf(described, born, boxOf([&](const vec3& d) { return flightReach(described, born, 0, d); }));
    speed = std::max(speed, launchSpeed(described.birth, born) + most.kick + pullScale * glm::length(motion.wind));
    acceleration = std::max(acceleration, most.acceleration + pullScale * glm::length(motion.gravity));
    slack += most.shove;
    if (const float stretch = stretchOf(described.look); stretch > 0)
        slack += stretch * roamingOf(effect, emitter, placement, age).speed;
    if (!motion.orbit) return;

    const Orbit& orbit = *motion.orbit;
    const vec3 center = placement.worldFromLocal * glm::vec4(orbit.center, 1);
    starts = merged(starts, {center, center});
    ++orbits;
    if (orbit.pulse) swell *= (1 + orbit.pulse->amount) / (1 - orbit.pulse->amount);
    if (orbit.radius) slack += placement.scale() * std::max(-extremes(*orbit.radius).min, extremes(*orbit.radius).max);
}

Bounds Envelope::places(double age, float wander) const {
    const auto flown = static_cast<float>((speed + 0.5 * acceleration * age) * age);
    const float reach = 1.001F * swell * (flown + slack + orbits * (glm::distance(starts.min, starts.max) + wander));
    return {starts.min - reach, starts.max + reach};
}

Envelope Envelope::Widest::operator()(const Envelope& a, const Envelope& b) const {
    return {merged(a.starts, b.starts), std::max(a.speed, b.speed),   std::max(a.acceleration, b.acceleration),
            std::max(a.slack, b.slack), std::max(a.orbits, b.orbits), std::max(a.swell, b.swell)};
}

Bounds boundsOf(const Effect& effect, double seconds) {
    const Effect outline = outlineOf(effect);
    std::optional<Bounds> all;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Look& look = effect.emitters[i].look;
        const Bounds places = placesOf(outline, i, {}, seconds);
        const float drawn = look.sizeUnit == SizeUnit::World ? drawnReach(look) : 0;
        const Bounds one{places.min - drawn, places.max + drawn};
        all = merged(all.value_or(one), one);
    }
    return all.value_or(Bounds{});
}

}  // namespace spindrift
