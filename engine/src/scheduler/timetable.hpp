#pragma once

#include <spindrift/spawn.hpp>

// These are a Spawn as pure functions of the instance's time in seconds. None of them takes longer for a later time.
namespace spindrift {

/// Gives the seconds for which the rate has run by this time.
double runningTime(const Spawn& spawn, double time);

/// Gives the first instant after this time at which the rate starts from rest, or `never`.
double nextStart(const Spawn& spawn, double time);

/// Counts how often a burst has fired up to and including this time.
std::uint64_t firingsBy(const Spawn& spawn, const Burst& burst, double time);

/// Gives the time at which a burst fires for the nth time, counting from 0, or `never`.
double firingTime(const Spawn& spawn, const Burst& burst, std::uint64_t n);

/// Whether any birth is scheduled after this time, if the rate is above zero or if it is not.
bool spawnsAfter(const Spawn& spawn, double time, bool hasRate);

/// Bounds how many times a second a burst fires or the rate starts, leaving out what happens only once.
double eventsPerSecond(const Spawn& spawn);

}  // namespace spindrift
