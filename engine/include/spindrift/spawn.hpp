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

    bool operator==(const Burst&) const = default;
};

/// The moment in a parent's life at which its children are born.
enum class Trigger { Death, Birth, Life, Collision };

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
