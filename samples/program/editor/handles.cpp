#include "program/editor/handles.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace spindrift::samples {
namespace {

constexpr int freeMove = 3;
constexpr std::array<const char*, 4> axisNames{"x", "y", "z", "free"};
/// An arrow that points this nearly at the camera cannot be dragged along, and a plane that is seen this nearly edge on
/// cannot be dragged in. Both are sines of angles.
constexpr float leastSineToDrag = 0.15F;

glm::vec3 unitAxis(int axis) {
    return glm::mat3(1)[axis];
}

/// Returns how far along a line it comes nearest to the ray. The direction must be a unit vector.
float distanceAlong(const glm::vec3& origin, const glm::vec3& direction, const Projection::Ray& ray) {
    const glm::vec3 across = direction - glm::dot(direction, ray.direction) * ray.direction;
    return glm::dot(ray.origin - origin, across) / std::max(glm::dot(across, across), 1e-4F);
}

glm::vec3 pointInPlane(const glm::vec3& origin, const glm::vec3& normal, const Projection::Ray& ray) {
    return ray.origin + ray.direction * glm::dot(origin - ray.origin, normal) / glm::dot(ray.direction, normal);
}

float distanceToSegment(glm::vec2 place, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = to - from;
    const float share = from == to ? 0 : std::clamp(glm::dot(place - from, along) / glm::dot(along, along), 0.0F, 1.0F);
    return glm::distance(place, from + share * along);
}

/// The work is in doubles, so that the result is the float that the round number would be read as. It is never -0.
float roundedTo(float value, double step) {
    return static_cast<float>(std::round(value / step) * step) + 0.0F;
}

glm::vec3 roundedTo(const glm::vec3& value, double step) {
    return {roundedTo(value.x, step), roundedTo(value.y, step), roundedTo(value.z, step)};
}

/// Returns the degrees about x, then y, then z that give this rotation.
glm::vec3 eulerDegreesOf(const glm::mat3& rotation) {
    constexpr float leastCosine = 1e-4F;  // Below this, the turns about x and z cannot be told apart.
    const float cosine = std::hypot(rotation[0].x, rotation[0].y);
    const float aboutY = std::atan2(-rotation[0].z, cosine);
    if (cosine < leastCosine) return glm::degrees(glm::vec3(std::atan2(-rotation[2].y, rotation[1].y), aboutY, 0));
    return glm::degrees(
        glm::vec3(std::atan2(rotation[1].z, rotation[2].z), aboutY, std::atan2(rotation[0].y, rotation[0].x)));
}

/// A drag in the gizmo's own space.
struct Stroke {
    Projection::Ray from;
    Projection::Ray to;
    glm::vec3 forward;  ///< The camera looks at the gizmo in this direction.
    double step;        ///< Lengths are rounded to this.

    float along(const glm::vec3& origin, const glm::vec3& direction) const {
        return distanceAlong(origin, direction, to) - distanceAlong(origin, direction, from);
    }
};

void moveGizmo(const Gizmo& gizmo, int axis, const Stroke& stroke) {
    const glm::vec3 shift = axis == freeMove ? pointInPlane(gizmo.origin, stroke.forward, stroke.to) -
                                                   pointInPlane(gizmo.origin, stroke.forward, stroke.from)
                                             : stroke.along(gizmo.origin, unitAxis(axis)) * unitAxis(axis);
    for (glm::vec3* const position : gizmo.positions) {
        for (int i = 0; i < 3; ++i) {
            if (shift[i] != 0) (*position)[i] = roundedTo((*position)[i] + shift[i], stroke.step);
        }
    }
}

float radiansTurned(const Gizmo& gizmo, const glm::vec3& axis, const Stroke& stroke, float radius) {
    if (std::abs(glm::dot(axis, stroke.forward)) < leastSineToDrag) {
        // The ring is seen as a line, so its near side is rolled along that.
        return stroke.along(gizmo.origin, glm::normalize(glm::cross(stroke.forward, axis))) / radius;
    }
    const glm::vec3 from = pointInPlane(gizmo.origin, axis, stroke.from) - gizmo.origin;
    const glm::vec3 to = pointInPlane(gizmo.origin, axis, stroke.to) - gizmo.origin;
    return std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
}

void turnGizmo(const Gizmo& gizmo, const glm::vec3& axis, float degrees) {
    constexpr double vectorStep = 1e-3;
    constexpr double degreeStep = 0.1;
    if (degrees == 0) return;
    const glm::mat3 turn(glm::rotate(glm::mat4(1), glm::radians(degrees), axis));
    for (glm::vec3* const direction : gizmo.directions) *direction = roundedTo(turn * *direction, vectorStep);
    for (glm::vec3* const point : gizmo.orbiters) {
        *point = roundedTo(gizmo.origin + turn * (*point - gizmo.origin), vectorStep);
    }
    if (gizmo.eulerDegrees != nullptr) {
        *gizmo.eulerDegrees = roundedTo(eulerDegreesOf(turn * rotationOf(*gizmo.eulerDegrees)), degreeStep);
    }
}

void sizeGizmo(const GizmoLength& length, const Stroke& stroke) {
    // A length whose handle moves far for a small change, such as a scale, is rounded more finely.
    const double step = stroke.step / std::pow(10.0, std::ceil(std::log10(std::max(length.share, 1.0F))));
    const float wanted = roundedTo(*length.length + stroke.along(length.base, length.direction) / length.share, step);
    // Many lengths must be above zero, but a hole may close.
    *length.length = std::max(wanted, length.name == "inner radius" ? 0 : static_cast<float>(step));
}

}  // namespace

Projection::Projection(const View& view, const glm::mat4& worldFromSpace, glm::vec2 corner, glm::vec2 size)
    : clipFromSpace_(view.clipFromView * view.viewFromWorld * worldFromSpace),
      spaceFromClip_(glm::inverse(glm::dmat4(clipFromSpace_))),
      corner_(corner),
      size_(size) {}

glm::vec2 Projection::placeOf(const glm::vec4& clip) const {
    return corner_ + size_ * (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F;
}

std::optional<glm::vec2> Projection::project(const glm::vec3& point) const {
    const glm::vec4 clip = clipFromSpace_ * glm::vec4(point, 1);
    return clip.z > -clip.w ? std::optional(placeOf(clip)) : std::nullopt;
}

std::vector<std::vector<glm::vec2>> Projection::project(const Polyline& line) const {
    std::vector<std::vector<glm::vec2>> runs;
    glm::vec4 last{};
    for (std::size_t i = 0; i < line.size(); ++i) {
        const glm::vec4 clip = clipFromSpace_ * glm::vec4(line[i], 1);
        // These are the distances in front of the near plane.
        const float depth = clip.z + clip.w;
        const float lastDepth = last.z + last.w;
        if (depth > 0 && lastDepth <= 0) runs.emplace_back();
        if (i > 0 && (depth > 0) != (lastDepth > 0)) {
            runs.back().push_back(placeOf(glm::mix(last, clip, lastDepth / (lastDepth - depth))));
        }
        if (depth > 0) runs.back().push_back(placeOf(clip));
        last = clip;
    }
    return runs;
}

Projection::Ray Projection::rayThrough(glm::vec2 place) const {
    const glm::vec2 device = 2.0F * (place - corner_) / size_ - 1.0F;
    const auto unproject = [&](double depth) {
        const glm::dvec4 point = spaceFromClip_ * glm::dvec4(device.x, -device.y, depth, 1);
        return glm::dvec3(point) / point.w;
    };
    return {unproject(0), glm::normalize(unproject(0) - unproject(-1))};
}

float Projection::unitsPerPixel(const glm::vec3& point) const {
    const glm::vec3 upward = glm::transpose(clipFromSpace_)[1];
    return 2 * std::abs((clipFromSpace_ * glm::vec4(point, 1)).w) / (glm::length(upward) * size_.y);
}

std::vector<Handle> handlesOf(const Gizmo& gizmo, Tool tool, const Projection& projection, float reach) {
    std::vector<Handle> handles;
    const std::optional<glm::vec2> middle = projection.project(gizmo.origin);
    if (!middle) return handles;
    const float length = reach * projection.unitsPerPixel(gizmo.origin);
    const auto add = [&](int index, const std::string& name, const Polyline& line) {
        for (const std::vector<glm::vec2>& run : projection.project(line)) handles.push_back({tool, index, name, run});
    };
    if (tool == Tool::Move && !gizmo.positions.empty()) {
        add(freeMove, axisNames[freeMove], {gizmo.origin});
        const glm::vec3 forward = projection.rayThrough(*middle).direction;
        for (int axis = 0; axis < 3; ++axis) {
            if (glm::length(glm::cross(forward, unitAxis(axis))) < leastSineToDrag) continue;
            add(axis, axisNames[axis],
                {gizmo.origin + length / 5 * unitAxis(axis), gizmo.origin + length * unitAxis(axis)});
        }
    }
    for (int axis = 0; axis < 3 && tool == Tool::Turn && gizmo.canTurn(); ++axis) {
        add(axis, axisNames[axis], arcAround(gizmo.origin, unitAxis(axis), length));
    }
    for (std::size_t i = 0; i < gizmo.lengths.size() && tool == Tool::Size; ++i) {
        const GizmoLength& each = gizmo.lengths[i];
        add(static_cast<int>(i), each.name, {each.base + each.direction * each.share * *each.length});
    }
    return handles;
}

const Handle* handleAt(const std::vector<Handle>& handles, glm::vec2 place, float tolerance) {
    const Handle* nearest = nullptr;
    for (const Handle& handle : handles) {
        for (std::size_t i = 0; i < handle.line.size(); ++i) {
            const float distance = distanceToSegment(place, handle.line[i > 0 ? i - 1 : 0], handle.line[i]);
            if (distance >= tolerance) continue;
            tolerance = distance;
            nearest = &handle;
        }
    }
    return nearest;
}

void dragHandle(const Gizmo& gizmo, const Handle& handle, const Projection& projection, const Drag& drag) {
    constexpr double snapDegrees = 15;
    const std::optional<glm::vec2> middle = projection.project(gizmo.origin);
    if (!middle || drag.from == drag.to) return;
    const float pixel = projection.unitsPerPixel(gizmo.origin);
    const double step = drag.snap ? *drag.snap : std::pow(10.0, std::floor(std::log10(1.001 * pixel)));
    const Stroke stroke{projection.rayThrough(drag.from), projection.rayThrough(drag.to),
                        projection.rayThrough(*middle).direction, step};
    if (handle.tool == Tool::Move) moveGizmo(gizmo, handle.index, stroke);
    if (handle.tool == Tool::Size) sizeGizmo(gizmo.lengths[handle.index], stroke);
    if (handle.tool == Tool::Turn) {
        const float degrees = glm::degrees(radiansTurned(gizmo, unitAxis(handle.index), stroke, drag.reach * pixel));
        turnGizmo(gizmo, unitAxis(handle.index), roundedTo(degrees, drag.snap ? snapDegrees : 1));
    }
}

}  // namespace spindrift::samples
