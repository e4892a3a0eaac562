#pragma once

#include <spindrift/value.hpp>

#include <variant>

// Which way a sprite or a mesh is turned. Look::rotation then turns it within its own plane.
namespace spindrift {

/// A mesh is left as it is.
struct FaceCamera {
    bool operator==(const FaceCamera&) const = default;
};

/// Its top points along its motion.
struct FaceVelocity {
    float stretch = 0;  ///< Seconds: the way that it goes in this time is added to its height.

    bool operator==(const FaceVelocity&) const = default;
};

/// Its top points along an axis, about which it turns to the camera.
struct FaceAxis {
    glm::vec3 axis{0, 1, 0};

    bool operator==(const FaceAxis&) const = default;
};

/// It ignores the camera, and may tumble about three axes.
struct FaceFree {
    glm::vec3 normal{0, 0, 1};
    VectorRange rotation{glm::vec3(0)};  ///< Degrees about x, then y, then z.
    VectorRange spin{glm::vec3(0)};      ///< Degrees a second, added to those.
    std::optional<float> settle{};       ///< Once it rests on a collider, it comes to lie flat in this many seconds.

    bool operator==(const FaceFree&) const = default;
};

using Facing = std::variant<FaceCamera, FaceVelocity, FaceAxis, FaceFree>;

}  // namespace spindrift
