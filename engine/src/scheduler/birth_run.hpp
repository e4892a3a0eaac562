#pragma once

#include <spindrift/value.hpp>

#include <glm/mat4x4.hpp>

#include <cmath>
#include <cstdint>
#include <optional>

namespace spindrift {

/// A burst that the host has asked of one emitter, as BurstRequest describes it. Its vectors are in the world.
struct PendingBurst {
    std::uint32_t count = 0;
    std::optional<glm::vec3> position{};
    std::optional<glm::vec3> direction{};
    glm::vec3 velocity{0};
    Color color{1};
    float scale = 1;

    bool hasStyle() const { return direction || velocity != glm::vec3(0) || color != Color(1) || scale != 1; }
};

/// Births with consecutive ids at even intervals. This is the most that the CPU ever knows of a particle.
struct BirthRun {
    std::uint64_t firstId = 0;
    std::uint64_t count = 0;
    double firstTime = 0;
    double period = 0;                    ///< It is in seconds, and zero for a burst.
    std::optional<glm::vec3> position{};  ///< Only a burst on demand can have one.

    std::uint64_t endId() const { return firstId + count; }
    double timeOf(std::uint64_t n) const { return firstTime + static_cast<double>(n) * period; }
    /// Whether `later` keeps this run's beat, to well within a tick.
    bool leadsTo(const BirthRun& later) const {
        constexpr double sameInstant = 1e-7;
        return period > 0 && later.period == period && std::abs(timeOf(count) - later.firstTime) < sameInstant;
    }
    /// Gives the part from an id on. The id must be below endId().
    BirthRun from(std::uint64_t id) const {
        return id <= firstId ? *this : BirthRun{id, endId() - id, timeOf(id - firstId), period, position};
    }
};

}  // namespace spindrift
