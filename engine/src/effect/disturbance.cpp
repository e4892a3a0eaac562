#include "effect/disturbance.hpp"

#include "effect/bounds.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace spindrift {
namespace {

/// Stands for a distance that nothing bounds, and still leaves room to compute with.
constexpr float unbounded = 1e12F;

/// The greatest acceleration of each force.
struct Strongest {
    float operator()(const AttractorForce& force) const { return std::abs(force.strength); }
    float operator()(const RadialForce& force) const { return std::max(-force.strength.min, force.strength.max); }
    float operator()(const TangentialForce& force) const { return std::max(-force.strength.min, force.strength.max); }
    float operator()(const VortexForce& force) const {
        return glm::length(glm::vec3(force.strength, force.pull, force.lift));
    }
    float operator()(const CurlForce& force) const {
        return 3.5F * std::abs(force.strength);
    }  // Twelve waves in phase.
    float operator()(const FieldForce& force) const {
        float longest = 0;
        for (const glm::vec3& vector : force.file.data->values) longest = std::max(longest, glm::length(vector));
        return longest * std::abs(force.strength);
    }
};

/// A box that holds the points of each collider's surface onto which it may push one of `places`.
struct Landing {
    Bounds places;

    Bounds operator()(const PlaneCollider& plane) const {
        const glm::vec3 normal = plane.surface.inside ? -unit(plane.normal) : unit(plane.normal);
        const glm::vec3 lowest = glm::min(places.min * normal, places.max * normal);
        const glm::vec3 lift = normal * std::max(glm::dot(plane.point, normal) - lowest.x - lowest.y - lowest.z, 0.0F);
        return {places.min + lift, places.max + lift};
    }
    Bounds operator()(const SphereCollider& sphere) const { return about(sphere.center, sphere.center, sphere.radius); }
    Bounds operator()(const BoxCollider& box) const { return about(box.center, box.center, glm::length(box.size) / 2); }
    Bounds operator()(const CapsuleCollider& capsule) const { return about(capsule.from, capsule.to, capsule.radius); }
    Bounds operator()(const HeightFieldCollider& field) const {
        const auto [lowest, highest] =
            std::minmax_element(field.file.data->values.begin(), field.file.data->values.end());
        return about(field.position, field.position,
                     glm::length(field.size * glm::vec3(1, std::max(-*lowest, *highest), 1)));
    }
    Bounds operator()(const VolumeCollider& volume) const {
        const DistanceGrid& grid = *volume.file.data;
        return {volume.position + volume.scale * grid.min, volume.position + volume.scale * grid.max};
    }
    Bounds operator()(const DepthCollider& depth) const { return about(places.min, places.max, 4 * depth.thickness); }

    static Bounds about(const glm::vec3& a, const glm::vec3& b, float radius) {
        return {glm::min(a, b) - radius, glm::max(a, b) + radius};
    }
};

}  // namespace

bool fliesFreely(const Emitter& emitter) {
    const Motion& motion = emitter.motion;
    return motion.forces.empty() && motion.colliders.empty() && !motion.quadraticDrag && !motion.maxSpeed &&
           !emitter.hooks.update;
}

const Surface& surfaceOf(const Collider& collider) {
    return std::visit([](const auto& shape) -> const Surface& { return shape.surface; }, collider);
}

bool mayDieEarly(const Emitter& emitter) {
    const std::vector<Collider>& colliders = emitter.motion.colliders;
    return emitter.hooks.birth || emitter.hooks.update ||
           std::any_of(colliders.begin(), colliders.end(),
                       [](const Collider& c) { return surfaceOf(c).response == Response::Die; });
}

Disturbance disturbanceOf(const Emitter& emitter, const Placement& placement, const Bounds& birthplaces) {
    Disturbance most;
    // Seen from a local placement, what stands in the world may be anywhere and of any size.
    bool known = !emitter.hooks.birth && !emitter.hooks.update;
    for (const Force& force : emitter.motion.forces) {
        const bool carried = std::visit([](const auto& f) { return f.space == Space::Local; }, force);
        known = known && (carried || !placement.isLocal);
        most.acceleration += std::visit(Strongest{}, force) * (carried ? placement.scale() : 1);
    }
    for (const Collider& collider : emitter.motion.colliders) {
        const Surface& surface = surfaceOf(collider);
        if (surface.response == Response::Die) continue;
        const bool carried = surface.space == Space::Local;
        known = known && (carried || !placement.isLocal);
        const glm::mat4 hereFromOwn = carried ? placement.worldFromLocal : glm::mat4(1);
        const Landing landing{transformed(birthplaces, localFromWorld(hereFromOwn))};
        const Bounds both = merged(birthplaces, transformed(std::visit(landing, collider), hereFromOwn));
        most.shove += glm::distance(both.min, both.max) + surface.margin * scaleOf(hereFromOwn);
        if (carried) most.kick = 2 * placement.emitterSpeed;
    }
    if (!known) most.shove = unbounded;
    return most;
}

}  // namespace spindrift
