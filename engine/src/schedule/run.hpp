#pragma once

#include <glm/vec3.hpp>

#include <cmath>
#include <cstdint>
#include <optional>

namespace spindrift {

/// A burst on demand, for one emitter.
struct Demand {
    std::uint32_t count = 0;
    std::optional<glm::vec3> position{};  ///< In the world.
};

/// Births with consecutive ids at even intervals. It is the most that the CPU ever knows of a particle.
struct Run {
    std::uint64_t firstId = 0;
    std::uint64_t count = 0;
    double firstTime = 0;                 ///< Seconds.
    double period = 0;                    ///< Seconds; zero for a burst.
    std::optional<glm::vec3> position{};  ///< Of a burst on demand.

    std::uint64_t endId() const { return firstId + count; }
    double timeOf(std::uint64_t n) const { return firstTime + static_cast<double>(n) * period; }
    /// Whether `later` keeps this run's beat.
    bool leadsTo(const Run& later) const {
        return period > 0 && later.period == period && std::abs(timeOf(count) - later.firstTime) < 1e-7;
    }
    /// The part from an id below endId() on.
    Run from(std::uint64_t id) const {
        return id <= firstId ? *this : Run{id, endId() - id, timeOf(id - firstId), period, position};
    }
};

}  // namespace spindrift
