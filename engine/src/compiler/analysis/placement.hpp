#pragma once

#include <spindrift/effect.hpp>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

namespace spindrift {

/// This stands for a distance that nothing bounds, and still leaves room to compute with.
inline constexpr float unbounded = 1e12F;

/// Gives the factor on sizes, which is the length of the longest axis.
float scaleOf(const glm::mat3& axes);

/// Inverts an instance's transform. For one that has no inverse, the result takes everything to the origin.
glm::mat4 inverseOrZero(const glm::mat4& transform);

/// Normalises any vector that is not zero, however long or short.
glm::vec3 unit(const glm::vec3& v);

Bounds merged(const Bounds& a, const Bounds& b);
Bounds padded(const Bounds& box, float distance);
/// Gives the box about a box that has been transformed.
Bounds transformed(const Bounds& box, const glm::mat4& transform);

/// What an instance adds to an emitter's values. "World" here is the space in which the analysis is made: the world
/// itself, or the instance's own space if `isLocal`.
struct Placement {
    glm::mat4 worldFromLocal{1};
    glm::vec2 stageSize{0};
    Bounds origins{};          ///< Births start from within this box about the instance's position.
    float emitterSpeed = 0;    ///< This is the speed of the instance, or of the pointer.
    float inheritedSpeed = 0;  ///< A parent adds at most this to a birth's own speed.
    float colliderSpeed = 0;   ///< A parameter moves a collider at most this fast, in the collider's own space.
    float burstScale = 0;      ///< Bursts on demand may turn their births any way, and scale them by up to this.
    float burstSpeed = 0;      ///< They may add this speed.
    glm::vec3 worldOffset{0};  ///< Origin shifts have moved the colliders of the world this far.
    bool isLocal = false;
    glm::mat3 gravityTransform{1};  ///< It takes gravity and wind into this space.

    /// Gives the direction in the instance that measures what `world` measures in the world.
    glm::vec3 localMeasure(const glm::vec3& world) const { return world * glm::mat3(worldFromLocal); }
    float scale() const { return scaleOf(worldFromLocal); }
    /// Gives the unit normal of a plane that the instance carries.
    glm::vec3 worldNormal(const glm::vec3& normal) const;
    glm::vec3 worldPoint(const glm::vec3& point) const { return worldFromLocal * glm::vec4(point, 1); }
};

}  // namespace spindrift
