#include "program/editor/outline.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace spindrift::samples {
namespace {

Polyline ellipticArc(const glm::vec3& center, const glm::vec3& first, const glm::vec3& second, float start,
                     float angle) {
    constexpr int pieces = 48;
    Polyline line;
    for (int i = 0; i <= pieces; ++i) {
        const float radians = glm::radians(start + angle * static_cast<float>(i) / pieces);
        line.push_back(center + std::cos(radians) * first + std::sin(radians) * second);
    }
    return line;
}

}  // namespace

// This is the basis of Duff et al., "Building an Orthonormal Basis, Revisited", as in shaders/common/geometry.glsl.
glm::mat3 planeAxes(const glm::vec3& normal) {
    const glm::vec3 n = glm::length(normal) > 0 ? glm::normalize(normal) : glm::vec3(0, 0, 1);
    const float side = n.z >= 0 ? 1.0F : -1.0F;
    const float a = -1 / (side + n.z);
    const float b = n.x * n.y * a;
    return {glm::vec3(1 + side * n.x * n.x * a, side * b, -side * n.x), glm::vec3(b, side + n.y * n.y * a, -n.y), n};
}

Polyline arcAround(const glm::vec3& center, const glm::vec3& normal, float radius, float start, float angle) {
    const glm::mat3 axes = radius * planeAxes(normal);
    return ellipticArc(center, axes[0], axes[1], start, angle);
}

Polyline rectangleAround(const glm::vec3& center, const glm::vec3& normal, glm::vec2 size) {
    const glm::vec3 x = planeAxes(normal)[0] * size.x / 2.0F;
    const glm::vec3 y = planeAxes(normal)[1] * size.y / 2.0F;
    return {center - x - y, center + x - y, center + x + y, center - x + y, center - x - y};
}

void addSphere(Outline& outline, const glm::vec3& center, float radius) {
    for (int axis = 0; axis < 3; ++axis) outline.push_back(arcAround(center, glm::mat3(1)[axis], radius));
}

void addDome(Outline& outline, const glm::vec3& center, const glm::vec3& axis, float radius) {
    const glm::mat3 axes = radius * planeAxes(axis);
    outline.push_back(arcAround(center, axis, radius));
    for (int i = 0; i < 2; ++i) outline.push_back(ellipticArc(center, axes[i], axes[2], 0, 180));
}

void addBox(Outline& outline, const glm::vec3& center, const glm::vec3& size, const glm::mat3& axes) {
    const auto corner = [&](float x, float y, float z) { return center + axes * (size * glm::vec3(x, y, z) / 2.0F); };
    for (const float side : {-1.0F, 1.0F}) {
        outline.push_back(
            {corner(-1, side, -1), corner(1, side, -1), corner(1, side, 1), corner(-1, side, 1), corner(-1, side, -1)});
        for (const float z : {-1.0F, 1.0F}) outline.push_back({corner(side, -1, z), corner(side, 1, z)});
    }
}

void addBox(Outline& outline, const Bounds& box) {
    addBox(outline, (box.min + box.max) / 2.0F, box.max - box.min);
}

void addCone(Outline& outline, const glm::vec3& tip, const glm::vec3& axis, float height, float radius) {
    const glm::mat3 axes = planeAxes(axis);
    const glm::vec3 base = tip + height * axes[2];
    outline.push_back(arcAround(base, axis, radius));
    for (int i = 0; i < 2; ++i) outline.push_back({base - radius * axes[i], tip, base + radius * axes[i]});
}

void addCapsule(Outline& outline, const glm::vec3& from, const glm::vec3& to, float radius) {
    const glm::mat3 axes = planeAxes(to - from);
    addDome(outline, to, axes[2], radius);
    addDome(outline, from, -axes[2], radius);
    for (const glm::vec3& side : {axes[0], axes[1], -axes[0], -axes[1]}) {
        outline.push_back({from + radius * side, to + radius * side});
    }
}

void addArrow(Outline& outline, const glm::vec3& from, const glm::vec3& direction, float length) {
    const glm::vec3 forward = planeAxes(direction)[2];
    outline.push_back({from, from + length * forward});
    addCone(outline, from + length * forward, -forward, length / 8, length / 24);
}

}  // namespace spindrift::samples
