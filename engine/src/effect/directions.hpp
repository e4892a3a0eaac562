#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace spindrift {

/// Whether two vectors lie on one line, as nearly as floats can tell. False if either is zero or not finite. In double
/// precision no product here overflows or vanishes, whatever the floats.
inline bool areParallel(const glm::dvec3& a, const glm::dvec3& b) {
    constexpr double smallestSine = 1e-6;
    const glm::dvec3 normal = glm::cross(a, b);
    return glm::dot(normal, normal) < smallestSine * smallestSine * glm::dot(a, a) * glm::dot(b, b);
}

/// Whether a vector has no part across an axis.
inline bool isAlong(const glm::vec3& v, const glm::vec3& axis) {
    return v == glm::vec3(0) || areParallel(v, axis);
}

}  // namespace spindrift
