#pragma once

#include <spindrift/effect.hpp>

#include <glm/mat4x4.hpp>

// Upper bounds on what an emitter can do, worked out from its description alone. Each takes a direction d and bounds
// dot(x, d) over every x that can occur. d need not be a unit vector, so that a transform can be folded into it.
namespace spindrift {

/// The factor on sizes: the length of the longest axis.
float scaleOf(const glm::mat3& axes);

/// The inverse of an instance's transform. One that has none takes everything to the origin.
glm::mat4 localFromWorld(const glm::mat4& worldFromLocal);

/// What an instance adds to an emitter's description.
struct Placement {
    glm::mat4 worldFromLocal{1};
    glm::vec2 stageSize{0};
    Bounds origins{};          ///< Where births start from, in the world less the instance's position.
    float emitterSpeed = 0;    ///< Of the instance, or of the pointer.
    float inheritedSpeed = 0;  ///< The most that a parent adds to a birth's own.
    bool isLocal = false;      ///< Whether "the world" above is really the instance's own space.

    /// The direction in the instance that measures what `world` measures in the world.
    glm::vec3 localMeasure(const glm::vec3& world) const { return world * glm::mat3(worldFromLocal); }
    float scale() const { return scaleOf(worldFromLocal); }
    /// The normal of a plane that the instance carries.
    glm::vec3 worldNormal(const glm::vec3& normal) const;
};

/// The unit vector along any vector that is not zero, however long or short.
glm::vec3 unit(const glm::vec3& v);

/// The least and the greatest that a value can be, for any particle at any age.
Range extremes(const Value& value);

/// Whether a value changes during a life.
template <class T>
bool varies(const Animated<T>& value) {
    return value.end || !value.overLife.empty();
}

/// The circle that an emitter follows, or null.
inline const FollowCircle* circleOf(const Birth& birth) {
    return birth.follow ? std::get_if<FollowCircle>(&*birth.follow) : nullptr;
}

/// Height over width, as drawn.
float aspectOf(const Look& look);

/// For birthplaces in the world.
float birthplaceReach(const Birth& birth, const Placement& placement, const glm::vec3& d);

/// For a morph's places in the world.
float morphReach(const Emitter& emitter, const Placement& placement, const glm::vec3& d);

/// For birth velocities in the world.
float launchReach(const Birth& birth, const Placement& placement, const glm::vec3& d);

}  // namespace spindrift
