#pragma once

#include "effect/tables/value.hpp"

#include <spindrift/color_source.hpp>

namespace spindrift::schema {

inline constexpr Domain gradient = nonNegative.items(0, limits::stops);
inline constexpr std::string_view parentOffsetHelp = "The greatest share by which a parent shifts it.";

inline constexpr std::array colorFromPositionFields{
    field<&ColorFromPosition::min>("min", "units", any, "One corner of a box about the instance's origin."),
    field<&ColorFromPosition::max>("max", "units", any, "The opposite corner."),
    field<&ColorFromPosition::base>("base", "", nonNegative, "The colour at min."),
    field<&ColorFromPosition::x>("x", "", nonNegative, "Added across the box along x."),
    field<&ColorFromPosition::y>("y", "", nonNegative, "Added along y."),
    field<&ColorFromPosition::z>("z", "", nonNegative, "Added along z."),
};
template <>
inline constexpr Type typeOf<ColorFromPosition> = structType<ColorFromPosition>("position", colorFromPositionFields);

inline constexpr std::array colorFromDirectionFields{
    field<&ColorFromDirection::stops>("stops", "", gradient, "A gradient that wraps round; left out, the hues."),
    field<&ColorFromDirection::axis>("axis", "", direction, "The angle from this to the birth direction picks."),
    field<&ColorFromDirection::span>("span", "", any, "The share of the gradient from along the axis to against it."),
    field<&ColorFromDirection::parentOffset>("parentOffset", "", share, parentOffsetHelp),
};
template <>
inline constexpr Type typeOf<ColorFromDirection> = structType<ColorFromDirection>("direction",
                                                                                  colorFromDirectionFields);

inline constexpr std::array colorFromSpeedFields{
    field<&ColorFromSpeed::stops>("stops", "", gradient.items(1, limits::stops), "A gradient over the speeds."),
    field<&ColorFromSpeed::min>("min", "units/s", nonNegative, "The speed at its start."),
    field<&ColorFromSpeed::max>("max", "units/s", nonNegative, "The speed at its end."),
};
template <>
inline constexpr Type typeOf<ColorFromSpeed> = structType<ColorFromSpeed>("speed", colorFromSpeedFields);

inline constexpr std::array colorFromPaletteFields{
    field<&ColorFromPalette::colors>("colors", "", gradient.items(1, limits::stops), "A list that wraps round."),
    field<&ColorFromPalette::span>("span", "", share, "The share of the list that siblings draw from."),
    field<&ColorFromPalette::parentOffset>("parentOffset", "", share, parentOffsetHelp),
};
template <>
inline constexpr Type typeOf<ColorFromPalette> = structType<ColorFromPalette>("palette", colorFromPaletteFields);

template <>
inline constexpr Type typeOf<ColorSource> = variantType<ColorSource>(Tag::Required);

}  // namespace spindrift::schema
