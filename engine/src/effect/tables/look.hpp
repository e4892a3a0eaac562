#pragma once

#include "effect/tables/sprite.hpp"

#include <spindrift/look.hpp>

namespace spindrift::schema {

inline constexpr auto blendFactorNames = std::to_array<std::string_view>(
    {"zero", "one", "sourceColor", "oneMinusSourceColor", "sourceAlpha", "oneMinusSourceAlpha", "destinationAlpha",
     "oneMinusDestinationAlpha", "destinationColor", "oneMinusDestinationColor", "sourceAlphaSaturate"});
template <>
inline constexpr Type typeOf<BlendFactor> = enumType<BlendFactor>(blendFactorNames);

inline constexpr auto premultiplyNames = std::to_array<std::string_view>({"both", "sprite", "none"});
template <>
inline constexpr Type typeOf<Premultiply> = enumType<Premultiply>(premultiplyNames);

inline constexpr std::array blendFields{
    field<&Blend::source>("source", "The factor of the particle's colour."),
    field<&Blend::destination>("destination", "The factor of the colour behind it."),
    field<&Blend::premultiply>("premultiply", "Which alphas multiply the colour first."),
};
inline constexpr std::array blendPresets{
    preset<Blend::alpha>("alpha"),
    preset<Blend::additive>("additive"),
    preset<Blend::multiply>("multiply"),
};
inline void checkBlend(const Blend& blend, Report& report) {
    if (blend.destination == BlendFactor::SourceAlphaSaturate) {
        report.failAt("destination", "sourceAlphaSaturate can only be the source factor");
    }
}
template <>
inline constexpr Type typeOf<Blend> = structType<Blend, checkBlend>("blend", blendFields, blendPresets);

inline constexpr auto sizeUnitNames = std::to_array<std::string_view>({"world", "pixels"});
template <>
inline constexpr Type typeOf<SizeUnit> = enumType<SizeUnit>(sizeUnitNames);

inline constexpr std::array lookFields{
    field<&Look::size>("size", "units", any, "The sprite's full width. Below zero counts as zero."),
    field<&Look::sizeUnit>("sizeUnit", "Whether the size is in world units or logical pixels."),
    field<&Look::color>("color", "", nonNegative, "Multiplies the sprite."),
    field<&Look::opacity>("opacity", "", nonNegative, "Multiplies the colour's alpha."),
    field<&Look::rotation>("rotation", "degrees", any, "Counter-clockwise on screen."),
    field<&Look::spin>("spin", "degrees/s", any, "Added to the rotation as the particle ages."),
    field<&Look::sprite>("sprite", "The picture of one particle."),
    field<&Look::blend>("blend", "How a particle combines with what is behind it."),
};
template <>
inline constexpr Type typeOf<Look> = structType<Look>("look", lookFields);

}  // namespace spindrift::schema
