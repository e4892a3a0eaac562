#pragma once

#include "effect/directions.hpp"
#include "effect/tables/shape.hpp"

#include <spindrift/birth.hpp>

namespace spindrift::schema {

template <>
inline constexpr Type typeOf<Forever> = structType<Forever>("forever");
template <>
inline constexpr Type typeOf<Apex> = structType<Apex>("apex");
template <>
inline constexpr Type typeOf<Lifetime> = variantType<Lifetime>(Tag::FirstIsDefault, Kind::Keywords);

inline constexpr std::array followCircleFields{
    field<&FollowCircle::radius>("radius", "units", nonNegative, "The distance from the emitter's position."),
    field<&FollowCircle::speed>("speed", "degrees/s", any, "Right-handed about the normal."),
    field<&FollowCircle::phase>("phase", "degrees", any, "The angle at time 0."),
    field<&FollowCircle::normal>("normal", "", direction, "The normal of the circle's plane."),
};
template <>
inline constexpr Type typeOf<FollowCircle> = structType<FollowCircle>("circle", followCircleFields);
template <>
inline constexpr Type typeOf<FollowPointer> = structType<FollowPointer>("pointer");
template <>
inline constexpr Type typeOf<Follow> = variantType<Follow>(Tag::Required);

inline constexpr Bound longestLife = limit(limits::lifetimeSeconds);

inline constexpr std::array delayFields{
    field<&Delay::time>("time", "s", {{0}, longestLife}, "The wait."),
    field<&Delay::along>("along", "s/unit", any, "Adds a wait that grows in this direction across the shape."),
    field<&Delay::outward>("outward", "s/unit", nonNegative, "Adds a wait that grows from the shape's origin."),
    field<&Delay::visible>("visible", "The particle is drawn while it waits."),
};
template <>
inline constexpr Type typeOf<Delay> = structType<Delay>("delay", delayFields);

inline constexpr std::array birthFields{
    field<&Birth::position>("position", "units", any, "The origin of the shape."),
    field<&Birth::follow>("follow", "Moves the emitter round a circle or with the pointer."),
    field<&Birth::shape>("shape", "The region that births fill evenly."),
    field<&Birth::direction>("direction", "", direction, "The aim."),
    field<&Birth::outward>("outward", "Aims away from the shape's origin instead."),
    field<&Birth::spread>("spread", "degrees", halfAngle, "The half-angle of the cone about the aim."),
    field<&Birth::fanNormal>("fanNormal", "", direction, "Flattens the cone into the plane with this normal."),
    field<&Birth::speed>("speed", "units/s", any, "The speed along the direction drawn."),
    field<&Birth::velocity>("velocity", "units/s", any, "Added to that."),
    field<&Birth::expansion>("expansion", "1/s", any, "Adds this times the particle's offset in the shape."),
    field<&Birth::inheritVelocity>("inheritVelocity", "", any, "The share of the emitter's velocity that is added."),
    field<&Birth::lifetime>("lifetime", "s", {.max = longestLife}, "A time, \"forever\", or \"apex\": while it rises."),
    field<&Birth::maxLifetime>("maxLifetime", "s", {{0}, longestLife}, "Caps the lifetime."),
    field<&Birth::places>("places", "", {{1}, limit(limits::particlesPerEmitter)},
                          "Births take this many evenly spaced places of the shape in turn."),
    field<&Birth::delay>("delay", "A wait before the particle's life starts."),
};
inline void checkBirth(const Birth& birth, Report& report) {
    if (birth.fanNormal && !birth.outward && areParallel(birth.direction, *birth.fanNormal)) {
        report.failAt("direction", "is parallel to the fan's normal, so it points nowhere in the fan");
    }
}
template <>
inline constexpr Type typeOf<Birth> = structType<Birth, checkBirth>("birth", birthFields);

}  // namespace spindrift::schema
