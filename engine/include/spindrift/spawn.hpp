#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace spindrift {

struct Burst {
    double time = 0;                        ///< Seconds into the schedule.
    std::uint32_t count = 0;                ///< Births each time it fires.
    std::optional<double> interval{};       ///< Seconds between repeats; none fires once.
    std::optional<std::uint32_t> cycles{};  ///< With an interval: times it fires in all; none is for ever.

    bool operator==(const Burst&) const = default;
};

/// When particles are born.
struct Spawn {
    double rate = 0;                   ///< Births a second. Birth k happens when the integral of the rate reaches k.
    std::optional<double> duration{};  ///< Seconds that the rate runs; none is for ever.
    std::vector<Burst> bursts{};
    double delay = 0;              ///< Seconds before the schedule starts.
    std::optional<double> loop{};  ///< Seconds after which the schedule starts again; what lies beyond is cut off.

    bool operator==(const Spawn&) const = default;
};

}  // namespace spindrift
