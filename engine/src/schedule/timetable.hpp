#pragma once

#include <spindrift/spawn.hpp>

// A Spawn as pure functions of the instance's time in seconds. None of them takes longer for a later time.
namespace spindrift {

/// The seconds for which the rate has run by this time.
double runningTime(const Spawn& spawn, double time);

/// The first instant after this time at which the rate starts from rest; `never` if there is none.
double nextStart(const Spawn& spawn, double time);

/// How often a burst has fired up to and including this time.
std::uint64_t firingsBy(const Spawn& spawn, const Burst& burst, double time);

/// When a burst fires for the nth time, from 0; `never` if it does not.
double firingTime(const Spawn& spawn, const Burst& burst, std::uint64_t n);

/// Whether any birth is scheduled after this time.
bool spawnsAfter(const Spawn& spawn, double time);

/// How many times a second, at most, a burst fires or the rate starts, leaving out what happens only once.
double eventsPerSecond(const Spawn& spawn);

}  // namespace spindrift
