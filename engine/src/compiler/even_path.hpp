#pragma once

#include <glm/vec3.hpp>

#include <span>
#include <vector>

namespace spindrift {

/// A path as two points or more, which are equally far apart along it.
struct EvenPath {
    std::vector<glm::vec3> points;
    float length = 0;
};

/// Joins two points or more by straight lines, or by a Catmull-Rom spline.
EvenPath evenPathThrough(std::span<const glm::vec3> points, bool isSmooth, bool isClosed);

}  // namespace spindrift
