#pragma once

#include <spindrift/value.hpp>

#include <cstdint>

namespace spindrift {

/// What a Modulation multiplies.
enum class Modulated {
    Rate,  ///< Spawn::rate and Spawn::perDistance.
    BirthSpeed,
    BirthLifetime,
    BirthShape,  ///< A birth's offset in the shape.
    BirthSpread,
    Forces,
    Speed,  ///< The rate at which a particle covers its path. It keeps its momentum, and so can stop and go on.
    Size,
    Rotation,
    Opacity,
    Tint,  ///< The colour.
};

/// What it follows. The emitter's time is that of its schedule: it starts after the delay, and again with each period.
/// A sub-emitter has its root's.
enum class Driver {
    Time,
    BirthTime,  ///< The emitter's time when the particle was born.
    Life,       ///< Age / lifetime.
    Speed,
};

/// A curve that multiplies one of an emitter's numbers.
struct Modulation {
    Modulated key = Modulated::Rate;
    Driver over = Driver::Time;
    glm::vec2 range{0, 1};  ///< The stops at 0 and at 1 lie at these values of the driver.
    std::vector<Stop<float>> stops{};
    Gradient colors{};                     ///< Takes the place of `stops` for the colour.
    std::optional<std::uint32_t> force{};  ///< One of Motion::forces, by its index. None is all of them.

    bool operator==(const Modulation&) const = default;
};

}  // namespace spindrift
