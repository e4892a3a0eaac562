#pragma once

#include "effect/tables/collider.hpp"
#include "effect/tables/force.hpp"
#include "effect/tables/shape.hpp"
#include "effect/tables/spawn.hpp"

#include <spindrift/motion.hpp>

namespace spindrift::schema {

inline constexpr std::array pulseFields{
    field<&Pulse::amount>("amount", "", {{0}, {0.9}}, "The share by which the radius swings."),
    field<&Pulse::period>("period", "s", positive, "The time of one swing."),
};
template <>
inline constexpr Type typeOf<Pulse> = structType<Pulse>("pulse", pulseFields);

inline constexpr std::array orbitFields{
    field<&Orbit::axis>("axis", "", direction, "The turn is right-handed about it."),
    field<&Orbit::center>("center", "units", any, "A point on the axis."),
    field<&Orbit::speed>("speed", "degrees/s", any, "The rate of the turn."),
    field<&Orbit::ramp>("ramp", "s", nonNegative, "The age at which the turn reaches its full speed."),
    field<&Orbit::pulse>("pulse", "Makes the distance from the axis breathe."),
    field<&Orbit::radius>("radius", "units", any, "Prescribes the distance from the axis."),
};
template <>
inline constexpr Type typeOf<Orbit> = structType<Orbit>("orbit", orbitFields);

template <>
inline constexpr Type typeOf<MorphTarget> = variantType<MorphTarget>(Tag::FirstIsDefault);

inline constexpr std::array morphFields{
    fixed(field<&Morph::targets>("targets", "", any.items(2, limits::morphTargets),
                                 "Meshes and images, visited in turn.")),
    field<&Morph::hold>("hold", "s", clockTime, "The rest at each target."),
    field<&Morph::duration>("duration", "s", repeatTime, "The way from one target to the next."),
    field<&Morph::loop>("loop", "Goes on from the last target to the first."),
    field<&Morph::easing>("easing", "How a particle starts and stops."),
    field<&Morph::stagger>("stagger", "", {{0}, open(1)}, "The share of the duration over which departures spread."),
    field<&Morph::scatter>("scatter", "units", nonNegative, "How far a particle may swing out on its way."),
};
inline void checkMorphEasing(const Morph& morph, Report& report) {
    if (morph.easing > Easing::SineInOut && report.passed("easing")) {
        report.failAt("easing", "must be linear, quadraticIn, quadraticOut, quadraticInOut, cubicInOut or sineInOut");
    }
}
template <>
inline constexpr Type typeOf<Morph> = structType<Morph, checkMorphEasing>("morph", morphFields);

inline constexpr std::array guideFields{
    fixed(field<&Guide::path>("path", "units", any.items(0, limits::pathPoints), "Offsets that it passes through.")),
    field<&Guide::smooth>("smooth", "Joins the path's points by a spline."),
    field<&Guide::target>("target", "units", any, "The point that it has reached at a progress of 1."),
    field<&Guide::space>("space", "Whether the target is in the world or moves with the instance."),
    field<&Guide::progress>("progress", "", any, "How far it has come, from 0 to 1."),
};
inline void checkGuide(const Guide& guide, Report& report) {
    if (guide.path.empty() && !guide.target) report.fail("needs a path or a target");
    if (guide.path.size() == 1) report.failAt("path", "needs two points or more");
}
template <>
inline constexpr Type typeOf<Guide> = structType<Guide, checkGuide>("guide", guideFields);

inline constexpr std::array wrapFields{
    field<&Wrap::size>("size", "units", nonNegative, "Full extents. Along an axis with 0, nothing wraps."),
    field<&Wrap::fade>("fade", "", share, "The share of the way from each side over which particles fade in."),
};
template <>
inline constexpr Type typeOf<Wrap> = structType<Wrap>("wrap", wrapFields);

inline constexpr std::array motionFields{
    field<&Motion::gravity>("gravity", "units/s^2", any, "A constant acceleration, in the world."),
    field<&Motion::wind>("wind", "units/s", any, "The air's velocity, in the world; it acts only through drag."),
    field<&Motion::drag>("drag", "1/s", nonNegative, "The rate at which the velocity approaches the wind's."),
    field<&Motion::orbit>("orbit", "Turns position and velocity about an axis."),
    field<&Motion::morph>("morph", "Carries the particles from one mesh or image to the next."),
    field<&Motion::quadraticDrag>("quadraticDrag", "1/unit", nonNegative, "Adds this times the airspeed to the drag."),
    field<&Motion::maxSpeed>("maxSpeed", "units/s", positive, "A speed limit."),
    field<&Motion::forces>("forces", "", any.items(0, limits::forces), "Accelerations, which add up."),
    field<&Motion::colliders>("colliders", "", any.items(0, limits::colliders), "Solids and kill volumes."),
    field<&Motion::wrap>("wrap", "A box about the camera that particles leave on one side and enter on the other."),
    field<&Motion::guide>("guide", "Leads a particle along a path or to a target."),
    field<&Motion::collisionRadius>("collisionRadius", "", nonNegative,
                                    "Colliders hold a particle off by this share of its size."),
};
template <>
inline constexpr Type typeOf<Motion> = structType<Motion>("motion", motionFields);

}  // namespace spindrift::schema
