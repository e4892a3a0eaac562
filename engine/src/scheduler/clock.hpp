#pragma once

#include "compiler/glsl.hpp"

#include <cmath>
#include <cstdint>

namespace spindrift {

/// This is time as the GPU counts it. Ages are differences of these, so they add up exactly.
using Ticks = std::int64_t;
inline constexpr double ticksPerSecond = glsl::ticksPerSecond;

inline Ticks ticksAt(double seconds) {
    return static_cast<Ticks>(std::ceil(seconds * ticksPerSecond - 0.5));
}

/// Gives the last instant that rounds to this tick.
inline double endOfTick(Ticks tick) {
    return (static_cast<double>(tick) + 0.5) / ticksPerSecond;
}

/// A sum of steps that does not drift, by Kahan's compensation: 60 steps of 1/60 s are one second after any time.
class Clock {
public:
    Clock() = default;
    explicit Clock(double seconds) : seconds_(seconds) {}

    void advance(double seconds) {
        const double step = seconds - excess_;
        if (step <= 0) return;
        const double sum = seconds_ + step;
        excess_ = (sum - seconds_) - step;
        seconds_ = sum;
    }
    double seconds() const { return seconds_; }

private:
    double seconds_ = 0;
    double excess_ = 0;
};

}  // namespace spindrift
