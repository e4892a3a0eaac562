#include "effect/reach.hpp"

#include "effect/outline.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace spindrift {
namespace {

using glm::vec3;

float acrossLength(const vec3& d, const vec3& normal) {
    return glm::length(glm::cross(d, unit(normal)));
}

/// For a signed length times a unit vector within `spread` degrees of the aim.
float coneReach(const vec3& aim, float spread, Range length, const vec3& d) {
    const float angle = glm::degrees(std::atan2(acrossLength(d, aim), glm::dot(d, unit(aim))));
    const float nearest = std::cos(glm::radians(std::max(angle - spread, 0.0F)));
    const float farthest = std::cos(glm::radians(std::min(angle + spread, 180.0F)));
    return glm::length(d) *
           std::max({length.max * nearest, length.min * nearest, length.max * farthest, length.min * farthest});
}

/// The same for a cone that may be flattened into a plane.
float fanReach(const vec3& aim, float spread, const std::optional<vec3>& normal, Range length, const vec3& d) {
    if (!normal) return coneReach(aim, spread, length, d);
    const auto flattened = [n = unit(*normal)](const vec3& v) { return v - glm::dot(v, n) * n; };
    const vec3 middle = flattened(unit(aim));
    return middle == vec3(0) ? coneReach(aim, 180, length, d) : coneReach(middle, spread, length, flattened(d));
}

float boxReach(const vec3& low, const vec3& high, const vec3& d) {
    const vec3 best = glm::max(low * d, high * d);
    return best.x + best.y + best.z;
}

struct ShapeReach {
    vec3 d;
    glm::vec2 stageSize;

    float operator()(const PointShape&) const { return 0; }
    float operator()(const LineShape& s) const { return std::max(glm::dot(s.from, d), glm::dot(s.to, d)); }
    float operator()(const RectangleShape& s) const {
        const glm::vec2 half = 0.5F * glm::abs(s.size + s.stageShare * stageSize);
        const vec3 facing = glm::abs(unit(s.normal));
        if (facing.z == 1) return glm::dot(vec3(half, 0), glm::abs(d));
        if (facing.y == 1) return glm::dot(vec3(half.x, 0, half.y), glm::abs(d));
        return glm::length(half) * acrossLength(d, s.normal);
    }
    float operator()(const CircleShape& s) const { return s.radius * acrossLength(d, s.normal); }
    float operator()(const BoxShape& s) const { return boxReach(-0.5F * s.size, 0.5F * s.size, d); }
    float operator()(const SphereShape& s) const { return s.radius * glm::length(d); }
    float operator()(const ConeShape& s) const {
        return std::max(0.0F, s.height * glm::dot(d, unit(s.axis)) + s.radius * acrossLength(d, s.axis));
    }
    float operator()(const ClustersShape& s) const {
        float best = 0;
        for (const Cluster& c : s.clusters)
            best = std::max(best, fanReach(c.direction, c.spread, s.normal, c.radius, d));
        return best * (1 + std::abs(s.wobble));
    }
    /// A mesh or an image.
    float operator()(const auto& s) const {
        const Bounds box = extentOf(s);
        return boxReach(box.min, box.max, d);
    }
};

}  // namespace

float scaleOf(const glm::mat3& axes) {
    return std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
}

glm::mat4 localFromWorld(const glm::mat4& worldFromLocal) {
    const bool singular = std::abs(glm::determinant(glm::mat3(worldFromLocal))) < 1e-30F;
    return singular ? glm::mat4(0) : glm::affineInverse(worldFromLocal);
}

vec3 Placement::worldNormal(const vec3& normal) const {
    const glm::mat3 axes(worldFromLocal);
    const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const vec3 carried = cofactors * unit(normal);
    return unit(carried == vec3(0) ? normal : carried);
}

vec3 unit(const vec3& v) {
    return glm::normalize(glm::dvec3(v));
}

Range extremes(const Value& value) {
    Range drawn = value.start;
    if (value.end) drawn = {std::min(drawn.min, value.end->min), std::max(drawn.max, value.end->max)};
    if (value.overLife.empty()) return drawn;
    Range all{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
    for (const Stop<float>& stop : value.overLife) {
        all.min = std::min({all.min, drawn.min * stop.value, drawn.max * stop.value});
        all.max = std::max({all.max, drawn.min * stop.value, drawn.max * stop.value});
    }
    return all;
}

float aspectOf(const Look& look) {
    const float cut =
        look.flipbook ? static_cast<float>(look.flipbook->columns) / static_cast<float>(look.flipbook->rows) : 1;
    if (const auto* texture = std::get_if<TextureSprite>(&look.sprite)) return cut * texture->aspect;
    const auto* image = std::get_if<ImageSprite>(&look.sprite);
    if (image == nullptr || !image->keepAspect) return 1;
    return cut * static_cast<float>(image->file.data->height) / static_cast<float>(image->file.data->width);
}

float birthplaceReach(const Birth& birth, const Placement& placement, const vec3& d) {
    const vec3 local = placement.localMeasure(d);
    const FollowCircle* circle = circleOf(birth);
    return glm::dot(vec3(placement.worldFromLocal[3]), d) + boxReach(placement.origins.min, placement.origins.max, d) +
           glm::dot(birth.position, local) +
           (circle != nullptr ? std::abs(circle->radius) * acrossLength(local, circle->normal) : 0) +
           std::visit(ShapeReach{local, placement.stageSize}, birth.shape);
}

float morphReach(const Emitter& emitter, const Placement& placement, const vec3& d) {
    const vec3 local = placement.localMeasure(d);
    float best = std::numeric_limits<float>::lowest();
    for (const MorphTarget& target : emitter.motion.morph->targets) {
        best = std::max(best, std::visit(ShapeReach{local, placement.stageSize}, target));
    }
    return birthplaceReach(emitter.birth, placement, d) + best +
           std::abs(emitter.motion.morph->scatter) * glm::length(local);
}

float launchReach(const Birth& birth, const Placement& placement, const vec3& d) {
    const vec3 local = placement.localMeasure(d);
    const FollowCircle* circle = circleOf(birth);
    const float circling =
        circle != nullptr ? std::abs(glm::radians(circle->speed)) * circle->radius * placement.scale() : 0;
    return fanReach(birth.direction, birth.outward ? 180 : birth.spread, birth.fanNormal, birth.speed, local) +
           (placement.inheritedSpeed + std::abs(birth.inheritVelocity) * (placement.emitterSpeed + circling)) *
               glm::length(d) +
           boxReach(birth.velocity.min, birth.velocity.max, local) +
           std::visit(ShapeReach{birth.expansion * local, placement.stageSize}, birth.shape);
}

}  // namespace spindrift
