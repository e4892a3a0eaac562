#pragma once

#include "effect/tables/value.hpp"

#include <spindrift/modulation.hpp>

namespace spindrift::schema {

inline constexpr auto modulatedNames = std::to_array<std::string_view>(
    {"spawn.rate", "birth.speed", "birth.lifetime", "birth.shape", "birth.spread", "motion.forces", "motion.speed",
     "look.size", "look.rotation", "look.opacity", "look.color"});
template <>
inline constexpr Type typeOf<Modulated> = enumType<Modulated>(modulatedNames);

inline constexpr auto driverNames = std::to_array<std::string_view>({"time", "birthTime", "life", "speed"});
template <>
inline constexpr Type typeOf<Driver> = enumType<Driver>(driverNames);

inline constexpr std::array modulationFields{
    field<&Modulation::key>("key", "What it multiplies."),
    field<&Modulation::over>("over", "What it follows."),
    field<&Modulation::range>("range", "", any, "The values of that at which the stops at 0 and at 1 lie."),
    field<&Modulation::stops>("stops", "", any.items(0, limits::stops), "The multiplier."),
    field<&Modulation::colors>("colors", "", nonNegative.items(0, limits::stops), "The multiplier of look.color."),
    field<&Modulation::force>("force", "", nonNegative, "The index of one force; left out, all."),
};
inline void checkModulation(const Modulation& curve, Report& report) {
    if (!(curve.range.x < curve.range.y)) report.failAt("range", "must give a smaller value and then a greater one");
    const bool isColor = curve.key == Modulated::Tint;
    if (isColor ? curve.colors.empty() : curve.stops.empty())
        report.failAt(isColor ? "colors" : "stops", "is required");
    if (isColor ? !curve.stops.empty() : !curve.colors.empty()) {
        report.failAt(isColor ? "stops" : "colors", "has no use here: look.color takes colors, and all else stops");
    }
    if (curve.force && curve.key != Modulated::Forces) report.failAt("force", "needs the key motion.forces");
    if (curve.key <= Modulated::BirthSpread && curve.over != Driver::Time && curve.over != Driver::BirthTime) {
        report.failAt("over", "must be \"time\", since no particle exists before its birth");
    }
    if (curve.key == Modulated::Speed && curve.over == Driver::Speed)
        report.failAt("over", "cannot be the speed itself");
}
template <>
inline constexpr Type typeOf<Modulation> = structType<Modulation, checkModulation>("curve", modulationFields);

}  // namespace spindrift::schema
