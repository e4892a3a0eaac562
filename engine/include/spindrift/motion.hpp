#pragma once

#include <spindrift/collider.hpp>
#include <spindrift/force.hpp>
#include <spindrift/shape.hpp>
#include <spindrift/value.hpp>

#include <optional>
#include <variant>
#include <vector>

namespace spindrift {

/// Multiplies the distance from the axis by 1 + amount * ramp * sin(2 pi age / period + a random phase).
struct Pulse {
    float amount = 0;  ///< 0 to 0.9.
    float period = 1;  ///< Seconds.

    bool operator==(const Pulse&) const = default;
};

/// A right-handed turn of position and velocity. It moves with the instance.
struct Orbit {
    glm::vec3 axis{0, 1, 0};
    glm::vec3 center{0};
    Value speed{0};  ///< Degrees a second.
    float ramp = 0;  ///< Seconds of age over which the speed builds up.
    std::optional<Pulse> pulse{};
    /// Prescribes the distance from the axis, so that only the motion along the axis stays free. A particle keeps the
    /// bearing of its birthplace or, if born on the axis, of its birth direction.
    std::optional<Value> radius{};

    bool operator==(const Orbit&) const = default;
};

using MorphTarget = std::variant<MeshShape, ImageShape>;

/// Each particle has a place on every target, and goes from one to the next by the instance's time, or by
/// Engine::setMorphProgress. This prescribes the position: only Birth::position and an orbit's turn add to it.
struct Morph {
    std::vector<MorphTarget> targets{};      ///< Two or more.
    double hold = 0;                         ///< Seconds at each target,
    double duration = 1;                     ///< and then on the way to the next.
    bool loop = true;                        ///< Goes on from the last target to the first.
    Easing easing = Easing::QuadraticInOut;  ///< One of the first six.
    float stagger = 0;  ///< The share of the duration over which the particles' departures are spread, below 1.
    float scatter = 0;  ///< How far a particle may swing out from the straight line.

    bool operator==(const Morph&) const = default;
};

/// Leads a particle along a path or to a target, by its progress from 0 to 1. It goes on flying underneath: the path is
/// added to that flight, and the sum is then blended toward the target.
struct Guide {
    std::vector<glm::vec3> path{};  ///< Offsets along the instance's axes. Equal progress covers equal lengths.
    bool smooth = true;             ///< Joins the path's points by a spline.
    std::optional<glm::vec3> target{};
    Space space = Space::Local;  ///< Of the target.
    Value progress = [] {
        Value whole(0);
        whole.end = 1;
        return whole;
    }();

    bool operator==(const Guide&) const = default;
};

/// A box about the camera of Engine::setCamera, or else about the instance. A particle that leaves it on one side comes
/// back in on the other, so weather fills it wherever the camera goes.
struct Wrap {
    glm::vec3 size{0};  ///< Full extents. Along an axis with 0, nothing wraps.
    float fade = 0.2F;  ///< The share of the way from each side to the middle over which particles fade in.

    bool operator==(const Wrap&) const = default;
};

/// How a particle moves. Gravity and wind are in the world, whatever the instance's transform.
struct Motion {
    glm::vec3 gravity{0};  ///< Units a second squared.
    glm::vec3 wind{0};     ///< The air's velocity; it acts only through drag.
    Value drag{0};         ///< Per second.
    std::optional<Orbit> orbit{};
    std::optional<Morph> morph{};
    std::optional<float> quadraticDrag{};  ///< Per unit: adds this times the speed through the air to the drag.
    std::optional<float> maxSpeed{};       ///< Units a second. An orbit's turn is not counted.
    std::vector<Force> forces{};
    std::vector<Collider> colliders{};
    std::optional<Wrap> wrap{};
    std::optional<Guide> guide{};
    std::optional<float> collisionRadius{};  ///< Colliders hold a particle off by this share of its present size.

    bool operator==(const Motion&) const = default;
};

}  // namespace spindrift
