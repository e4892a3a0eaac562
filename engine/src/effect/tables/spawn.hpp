#pragma once

#include "effect/tables/builders.hpp"

#include <spindrift/spawn.hpp>

namespace spindrift::schema {

inline constexpr Domain clockTime{{0}, limit(limits::clockSeconds)};
inline constexpr Domain repeatTime{limit(limits::shortestRepeatSeconds), limit(limits::clockSeconds)};

inline constexpr std::array burstFields{
    field<&Burst::time>("time", "s", clockTime, "When it fires, from the start of the schedule."),
    field<&Burst::count>("count", "", nonNegative, "Births each time it fires."),
    field<&Burst::interval>("interval", "s", repeatTime, "The time between repeats; left out, it fires once."),
    field<&Burst::cycles>("cycles", "", {.min = {1}}, "Times it fires in all; left out, it repeats for ever."),
};
inline void checkBurst(const Burst& burst, Report& report) {
    if (burst.cycles > 1U && !burst.interval) report.failAt("cycles", "needs an interval to repeat at");
}
template <>
inline constexpr Type typeOf<Burst> = structType<Burst, checkBurst>("burst", burstFields);

inline constexpr std::array spawnFields{
    field<&Spawn::rate>("rate", "1/s", {{0}, limit(limits::birthsPerSecond)}, "Births a second, evenly timed."),
    field<&Spawn::duration>("duration", "s", clockTime, "How long the rate runs; left out, for ever."),
    field<&Spawn::bursts>("bursts", "", any.items(0, limits::bursts), "Births that happen at one instant."),
    field<&Spawn::delay>("delay", "s", clockTime, "The wait before the schedule starts."),
    field<&Spawn::loop>("loop", "s", repeatTime, "The time after which the schedule starts again."),
};
template <>
inline constexpr Type typeOf<Spawn> = structType<Spawn>("spawn", spawnFields);

}  // namespace spindrift::schema
