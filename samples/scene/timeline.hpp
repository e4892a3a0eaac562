#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Returns the time by which every emitter of a valid effect has shown all that it does: its schedule has run once, and
/// its first particles have lived their lives.
double settlingTime(const Effect& effect);

/// Returns the earliest time at which a gallery plays a finished effect again. It is infinite for one that waits for
/// clicks.
double encoreTime(const Effect& effect);

/// A stretch of an instance's time, in seconds.
struct Interval {
    double start = 0;
    double end = 0;

    bool operator==(const Interval&) const = default;
};

/// Returns the times between which an emitter of a valid effect can have births, while its root's schedule runs once.
/// A rate or a burst that goes on for ever counts only with its start.
Interval birthInterval(const Effect& effect, std::size_t emitter);

/// Works like settlingTime, but also waits for the last sub-emitter's particles.
double showingTime(const Effect& effect);

/// Returns whether an emitter's own schedule has births for ever.
bool isEndless(const Spawn& spawn);

/// Returns whether births go on for ever.
bool isEndless(const Effect& effect);

}  // namespace spindrift::samples
