#pragma once

#include <spindrift/effect.hpp>

#include <optional>
#include <vector>

// These functions serve the timeline, which shows and changes a root emitter's schedule in the instance's time.
namespace spindrift::samples {

/// The part of an emitter's bar that the user holds.
struct Grip {
    enum class Part { Delay, Duration, Burst };

    Part part = Part::Delay;
    std::size_t burst = 0;
};

/// Returns where the grip lies, or nothing for the end of a rate that runs for ever.
std::optional<double> timeOf(const Spawn& spawn, const Grip& grip);
/// Moves the grip as near to this time as the schedule allows. The delay takes all else along.
void moveGrip(Spawn& spawn, const Grip& grip, double seconds);
/// Adds a burst at this time, as large as the last one.
void addBurst(Spawn& spawn, double seconds);
/// Removes a burst with its bindings, and renumbers those of the later bursts.
void removeBurst(Emitter& emitter, std::size_t burst);

/// Returns the times at which each round of the schedule starts, before `until`. It stops at `limit` of them.
std::vector<double> roundStarts(const Spawn& spawn, double until, std::size_t limit);
/// Returns the times at which a burst fires, in the same way.
std::vector<double> firingTimes(const Spawn& spawn, const Burst& burst, double until, std::size_t limit);

}  // namespace spindrift::samples
