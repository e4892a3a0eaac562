#pragma once

#include <array>
#include <ostream>
#include <vector>

namespace spindrift::test {

/// This is the engine's unit of time, in seconds.
inline constexpr double tick = 1.0 / 65536;

/// Says how a span of time is handed to the engine.
struct Stepping {
    double fps = 0;     ///< Zero takes the whole span at once.
    double jitter = 0;  ///< A step may be longer or shorter by this fraction.
    bool seeks = false;
};

constexpr Stepping atFps(double fps) {
    return {.fps = fps};
}

inline constexpr Stepping jittered{.fps = 50, .jitter = 0.95};
inline constexpr Stepping inOneStep{};
inline constexpr Stepping bySeeking{.seeks = true};
inline constexpr std::array everyStepping{atFps(24), atFps(60), atFps(144), jittered, inOneStep, bySeeking};

/// Returns steps that add up to `seconds`; the last is cut short. There is always at least one.
std::vector<double> stepsOver(double seconds, const Stepping& stepping);

std::ostream& operator<<(std::ostream& out, const Stepping& stepping);

}  // namespace spindrift::test
