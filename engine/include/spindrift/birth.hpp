#pragma once

#include <spindrift/shape.hpp>
#include <spindrift/value.hpp>

#include <optional>
#include <variant>

namespace spindrift {

struct Forever {
    bool operator==(const Forever&) const = default;
};

/// Until the particle stops rising against gravity.
struct Apex {
    bool operator==(const Apex&) const = default;
};

/// A range is in seconds. A particle is alive while age < lifetime.
using Lifetime = std::variant<Range, Forever, Apex>;

/// The emitter goes round `Birth::position`.
struct FollowCircle {
    float radius = 0;
    float speed = 0;  ///< Degrees a second, right-handed about `normal`.
    float phase = 0;  ///< Degrees at time 0; for a normal of +z, 0 is +x.
    glm::vec3 normal{0, 0, 1};

    bool operator==(const FollowCircle&) const = default;
};

/// The emitter's origin is the point given to Engine::setPointer.
struct FollowPointer {
    bool operator==(const FollowPointer&) const = default;
};

using Follow = std::variant<FollowCircle, FollowPointer>;

/// A wait between a particle's place being chosen and the start of its life.
struct Delay {
    Range time{0};         ///< Seconds.
    glm::vec3 along{0};    ///< Seconds more for each unit in this direction, from the near end of the shape: a wipe.
    float outward = 0;     ///< Seconds more for each unit from the shape's origin.
    bool visible = false;  ///< It is drawn while it waits, at age 0.

    bool operator==(const Delay&) const = default;
};

/// How a particle starts. The instance's transform at the instant of birth places all of it.
struct Birth {
    glm::vec3 position{0};
    std::optional<Follow> follow{};
    Shape shape{};
    glm::vec3 direction{0, 1, 0};
    bool outward = false;                  ///< Aims away from the shape's origin, or along a surface's normal.
    float spread = 0;                      ///< Half-angle of the cone about the aim, 0 to 180 degrees.
    std::optional<glm::vec3> fanNormal{};  ///< Flattens the cone into the plane with this normal.
    Range speed{0};                        ///< Units a second.
    VectorRange velocity{glm::vec3(0)};    ///< Added to that.
    float expansion = 0;                   ///< Per second: adds this times the particle's offset in the shape.
    float inheritVelocity = 0;             ///< The share of the emitter's own velocity that is added, in world space.
    Lifetime lifetime{Range{1}};
    std::optional<float> maxLifetime{};  ///< Seconds. Required where an apex has no bound.
    /// Births take this many evenly spaced places of the shape in turn, instead of random ones. Each parent's children
    /// start from the first.
    std::optional<std::uint32_t> places{};
    std::optional<Delay> delay{};

    bool operator==(const Birth&) const = default;
};

}  // namespace spindrift
