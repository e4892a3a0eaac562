#pragma once

#include <spindrift/effect.hpp>

#include <glm/mat3x3.hpp>

#include <vector>

// These functions draw solids as wire frames.
namespace spindrift::samples {

using Polyline = std::vector<glm::vec3>;
using Outline = std::vector<Polyline>;

/// Returns the axes of a flat shape as the engine lays them out, with the normal as the third. A normal of zero counts
/// as +z.
glm::mat3 planeAxes(const glm::vec3& normal);

/// Returns a part of a circle, which starts on the first of the planeAxes. Angles are in degrees.
Polyline arcAround(const glm::vec3& center, const glm::vec3& normal, float radius, float start = 0, float angle = 360);
Polyline rectangleAround(const glm::vec3& center, const glm::vec3& normal, glm::vec2 size);

void addSphere(Outline& outline, const glm::vec3& center, float radius);
/// Adds the half of a sphere that the axis points to.
void addDome(Outline& outline, const glm::vec3& center, const glm::vec3& axis, float radius);
void addBox(Outline& outline, const glm::vec3& center, const glm::vec3& size, const glm::mat3& axes = glm::mat3(1));
void addBox(Outline& outline, const Bounds& box);
void addCone(Outline& outline, const glm::vec3& tip, const glm::vec3& axis, float height, float radius);
void addCapsule(Outline& outline, const glm::vec3& from, const glm::vec3& to, float radius);
void addArrow(Outline& outline, const glm::vec3& from, const glm::vec3& direction, float length);

}  // namespace spindrift::samples
