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
    field<&Burst::extra>("extra", "", {{0}, limit(limits::particlesPerEmitter)},
                         "Up to this many births more, at random."),
};
inline void checkBurst(const Burst& burst, Report& report) {
    if (burst.cycles > 1U && !burst.interval) report.failAt("cycles", "needs an interval to repeat at");
}
template <>
inline constexpr Type typeOf<Burst> = structType<Burst, checkBurst>("burst", burstFields);

inline constexpr Domain birthRate{{0}, limit(limits::birthsPerSecond)};

inline constexpr auto triggerNames = std::to_array<std::string_view>({"death", "birth", "life", "collision"});
template <>
inline constexpr Type typeOf<Trigger> = enumType<Trigger>(triggerNames);

inline constexpr auto alignmentNames = std::to_array<std::string_view>({"none", "normal", "velocity"});
template <>
inline constexpr Type typeOf<Alignment> = enumType<Alignment>(alignmentNames);

inline constexpr std::array spawnFromFields{
    field<&SpawnFrom::emitter>("emitter", "The parent's name."),
    field<&SpawnFrom::on>("on", "The moment in a parent's life at which its children are born."),
    fixed(field<&SpawnFrom::count>("count", "", {{0}, limit(limits::particlesPerEmitter)},
                                   "Children at a birth, a death or an impact.")),
    fixed(field<&SpawnFrom::rate>("rate", "1/s", birthRate, "Children a second along a life.")),
    field<&SpawnFrom::inheritVelocity>("inheritVelocity", "", any, "The share of the parent's velocity that is added."),
    field<&SpawnFrom::inheritColor>("inheritColor", "Multiplies a child's colour by its parent's at that moment."),
    fixed(field<&SpawnFrom::collisions>("collisions", "", {{1}, limit(1000)}, "How many of a parent's impacts count.")),
    field<&SpawnFrom::attached>("attached", "A child goes wherever its parent does."),
    field<&SpawnFrom::diesWithParent>("diesWithParent", "A child's life ends when its parent's does."),
    field<&SpawnFrom::inheritSize>("inheritSize", "Multiplies a child's size by its parent's."),
    field<&SpawnFrom::inheritRotation>("inheritRotation", "Adds its parent's rotation to a child's."),
    field<&SpawnFrom::align>("align", "Turns a child's +y to the normal of its parent's impact, or to its velocity."),
    field<&SpawnFrom::chance>("chance", "", share, "That a parent has these children at all, or along a life, each."),
};
inline void checkSpawnFrom(const SpawnFrom& from, Report& report) {
    if (from.on == Trigger::Life && from.count != 0) report.failAt("count", "has no use along a life; give a rate");
    if (from.on == Trigger::Death && (from.attached || from.diesWithParent)) {
        report.failAt(from.attached ? "attached" : "diesWithParent", "has no use for children of a death");
    }
    if (from.align == Alignment::Normal && from.on != Trigger::Collision && from.on != Trigger::Death) {
        report.failAt("align", "can be \"normal\" only on a collision or a death");
    }
    if (from.on != Trigger::Life && from.rate != 0) report.failAt("rate", "needs \"on\": \"life\"; give a count");
}
template <>
inline constexpr Type typeOf<SpawnFrom> = structType<SpawnFrom, checkSpawnFrom>("from", spawnFromFields);

inline constexpr std::array spawnFields{
    field<&Spawn::rate>("rate", "1/s", birthRate, "Births a second, evenly timed."),
    field<&Spawn::duration>("duration", "s", clockTime, "How long the rate runs; left out, for ever."),
    field<&Spawn::bursts>("bursts", "", any.items(0, limits::bursts), "Births that happen at one instant."),
    field<&Spawn::delay>("delay", "s", clockTime, "The wait before the schedule starts."),
    field<&Spawn::period>("period", "s", repeatTime, "The time after which the schedule starts again."),
    field<&Spawn::perDistance>("perDistance", "1/unit", nonNegative, "Births for each unit that the emitter moves."),
    field<&Spawn::from>("from", "Makes this a sub-emitter, born at another emitter's particles."),
};
inline void checkSpawn(const Spawn& spawn, Report& report) {
    if (spawn.from && spawn != Spawn{.from = spawn.from}) {
        report.failAt("from", "takes the place of a schedule: leave out the other keys of spawn");
    }
}
template <>
inline constexpr Type typeOf<Spawn> = structType<Spawn, checkSpawn>("spawn", spawnFields);

}  // namespace spindrift::schema
