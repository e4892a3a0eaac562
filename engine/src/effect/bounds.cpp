#include "effect/bounds.hpp"

#include "effect/lifetime.hpp"
#include "effect/stepping.hpp"

#include <glm/geometric.hpp>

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
        widest([&](const vec3& d) { return birthplaceReach(emitter.birth, placement, d) - glm::dot(center, d); });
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

/// From a sprite's centre to its corner.
float spriteReach(const Look& look, const Placement& placement) {
    if (look.sizeUnit == SizeUnit::Pixels) return 0;
    const auto* image = std::get_if<ImageSprite>(&look.sprite);
    const float aspect = image != nullptr ? aspectOf(*image) : 1;
    return 0.5F * std::max(extremes(look.size).max, 0.0F) * std::hypot(1.0F, aspect) * placement.scale();
}

}  // namespace

Bounds merged(const Bounds& a, const Bounds& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

Bounds boundsOf(const Emitter& emitter, const Placement& placement, double age) {
    age = std::min(age, longestLifetime(emitter, placement));
    const float sprite = spriteReach(emitter.look, placement);
    const auto reach = [&](const vec3& d) {
        const float center = (emitter.motion.orbit ? orbitReach : flightReach)(emitter, placement, age, d);
        return center + 1e-3F * std::abs(center) + sprite;  // Room for the simulation's own error.
    };
    Bounds bounds;
    for (int i = 0; i < 3; ++i) {
        bounds.min[i] = -reach(-glm::mat3(1)[i]);
        bounds.max[i] = reach(glm::mat3(1)[i]);
    }
    return bounds;
}

Bounds boundsOf(const Effect& effect, double seconds) {
    std::optional<Bounds> all;
    for (const Emitter& emitter : effect.emitters) {
        const Bounds one = boundsOf(emitter, Placement{}, seconds);
        all = merged(all.value_or(one), one);
    }
    return all.value_or(Bounds{});
}

}  // namespace spindrift
