#pragma once

#include <spindrift/value.hpp>

#include <optional>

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

/// How a particle moves. Gravity and wind are in the world, whatever the instance's transform.
struct Motion {
    glm::vec3 gravity{0};  ///< Units a second squared.
    glm::vec3 wind{0};     ///< The air's velocity; it acts only through drag.
    Value drag{0};         ///< Per second.
    std::optional<Orbit> orbit{};

    bool operator==(const Motion&) const = default;
};

}  // namespace spindrift
