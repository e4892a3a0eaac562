#include "compiler/analysis/placement.hpp"

#include "compiler/glsl.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace spindrift {

float scaleOf(const glm::mat3& axes) {
    return std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
}

glm::mat4 inverseOrZero(const glm::mat4& transform) {
    const bool isSingular = std::abs(glm::determinant(glm::mat3(transform))) < glsl::Maths().tinySquare;
    return isSingular ? glm::mat4(0) : glm::affineInverse(transform);
}

glm::vec3 unit(const glm::vec3& v) {
    return glm::normalize(glm::dvec3(v));
}

Bounds merged(const Bounds& a, const Bounds& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

Bounds padded(const Bounds& box, float distance) {
    return {box.min - distance, box.max + distance};
}

Bounds transformed(const Bounds& box, const glm::mat4& transform) {
    const glm::vec3 middle = transform * glm::vec4(0.5F * (box.min + box.max), 1);
    glm::vec3 half(0);
    for (int i = 0; i < 3; ++i) half += glm::abs(glm::vec3(transform[i])) * 0.5F * (box.max[i] - box.min[i]);
    return {middle - half, middle + half};
}

glm::vec3 Placement::worldNormal(const glm::vec3& normal) const {
    const glm::mat3 axes(worldFromLocal);
    const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const glm::vec3 carried = cofactors * normal;
    return unit(carried == glm::vec3(0) ? normal : carried);
}

}  // namespace spindrift
