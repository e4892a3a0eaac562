#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace spindrift {

struct Burst {
    double time = 0;                        ///< Seconds into the schedule.
    std::uint32_t count = 0;                ///< Births each time it fires.
    std::optional<double> interval{};       ///< Seconds between repeats; none fires once.
    std::optional<std::uint32_t> cycles{};  ///< With an interval: times it fires in all; none is for ever.
    std::uint32_t extra = 0;                ///< Each time, it has up to this many births more, at random.

    bool operator==(const Burst&) const = default;
};

/// The moment in a parent's life at which its children are born.
enum class Trigger { Death, Birth, Life, Collision };

/// What a child's +y is turned to: nothing, the normal of the surface that its parent has just hit, or its parent's
/// velocity. All of its Birth turns, and so does a facing that ignores the camera.
enum class Alignment { None, Normal, Velocity };

/// Makes the emitter a sub-emitter, whose particles are born at those of another, with Birth::position as an offset.
struct SpawnFrom {
    std::string emitter{};  ///< The parent's name.
    Trigger on = Trigger::Death;
    std::uint32_t count = 0;    ///< For each parent, except along its life.
    double rate = 0;            ///< Along its life: child k is born when the parent is k / rate seconds old.
    float inheritVelocity = 0;  ///< The share of the parent's velocity that is added to the child's.
    bool inheritColor = false;  ///< Multiplies the child's red, green and blue by the parent's at that moment.
    /// How many of a parent's impacts have children, from its first. One within 0.035 s of the last is not counted.
    std::uint32_t collisions = 1;
    bool attached = false;  ///< The child goes wherever its parent does, and keeps up with what it inherits below.
    bool diesWithParent = false;
    bool inheritSize = false;      ///< Multiplies the child's size by the parent's.
    bool inheritRotation = false;  ///< Adds the parent's rotation to the child's.
    Alignment align = Alignment::None;
    float chance = 1;  ///< That a birth, a death or an impact has its children, or along a life, that each is born.

    bool operator==(const SpawnFrom&) const = default;
};

/// When particles are born.
struct Spawn {
    double rate = 0;                   ///< Births a second. Birth k happens when the integral of the rate reaches k.
    std::optional<double> duration{};  ///< Seconds that the rate runs; none is for ever.
    std::vector<Burst> bursts{};
    double delay = 0;                 ///< Seconds before the schedule starts.
    std::optional<double> period{};   ///< Seconds after which the schedule starts again; what lies beyond is cut off.
    double perDistance = 0;           ///< Births for each unit that the emitter moves, while the rate runs.
    std::optional<SpawnFrom> from{};  ///< Takes the place of all the above.

    bool operator==(const Spawn&) const = default;
};

}  // namespace spindrift
