#pragma once

#include "compiler/emitter_values.hpp"

// These are a Schedule as pure functions of the instance's time in seconds. None of them takes longer for a later time.
namespace spindrift {

/// Gives the seconds for which the rate has run by this time, each weighted by the rate's curves.
double runningTime(const Schedule& spawn, double time);

/// Gives the first instant after this time at which the rate starts from rest or its curves change it, or `never`.
double nextChange(const Schedule& spawn, double time);

/// Gives the factor of the rate's curves between two times, with no change between them.
double rateFactorBetween(const Schedule& spawn, double from, double to);

/// Gives the time in the present loop and the loop's period, or 0 for none, as the shaders' curves read them.
glm::vec2 emitterTimeAt(const Schedule& spawn, double time);

/// Counts how often a burst has fired up to and including this time.
std::uint64_t firingsBy(const Schedule& spawn, const Burst& burst, double time);

/// Gives the time at which a burst fires for the nth time, counting from 0, or `never`.
double firingTime(const Schedule& spawn, const Burst& burst, std::uint64_t n);

/// Whether any birth is scheduled after this time, if the rate is above zero or if it is not.
bool spawnsAfter(const Schedule& spawn, double time, bool hasRate);

/// Bounds how many times a second a burst fires or the rate starts, leaving out what happens only once.
double eventsPerSecond(const Schedule& spawn);

}  // namespace spindrift
