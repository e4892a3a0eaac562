#pragma once

#include "effect/tables/asset.hpp"
#include "effect/tables/value.hpp"

#include <spindrift/sprite.hpp>

namespace spindrift::schema {

template <>
inline constexpr Type typeOf<DiscSprite> = structType<DiscSprite>("disc");
template <>
inline constexpr Type typeOf<SquareSprite> = structType<SquareSprite>("square");

inline constexpr std::array bandFields{
    field<&Band::rise>("rise", "radii", nonNegative, "The two radii between which it fades in."),
    field<&Band::fall>("fall", "radii", nonNegative, "The two radii between which it fades out."),
    field<&Band::weight>("weight", "", nonNegative, "Its opacity between the two fades."),
};
inline void checkBand(const Band& band, Report& report) {
    constexpr const char* message = "must give the smaller radius first";
    if (band.rise.x > band.rise.y) report.failAt("rise", message);
    if (band.fall.x > band.fall.y) report.failAt("fall", message);
}
template <>
inline constexpr Type typeOf<Band> = structType<Band, checkBand>("band", bandFields);

inline constexpr std::array ringFields{
    field<&RingSprite::band>("band", "The ring itself, which is white."),
    field<&RingSprite::halo>("halo", "A second band, which is off until it is given a weight."),
    field<&RingSprite::haloColor>("haloColor", "", nonNegative, "The colour away from the ring itself."),
};
template <>
inline constexpr Type typeOf<RingSprite> = structType<RingSprite>("ring", ringFields);

inline constexpr auto falloffNames =
    std::to_array<std::string_view>({"linear", "quadratic", "inverse", "inverseSquare", "exponential"});
template <>
inline constexpr Type typeOf<GlowFalloff> = enumType<GlowFalloff>(falloffNames);

inline constexpr std::array glowFields{
    field<&GlowSprite::falloff>("falloff", "How the light falls with the distance from the centre."),
    field<&GlowSprite::peak>("peak", "", nonNegative, "Brightness at the centre, against the particle's colour."),
    field<&GlowSprite::core>("core", "radii", positive, "The unit of distance for inverse and exponential falloff."),
};
template <>
inline constexpr Type typeOf<GlowSprite> = structType<GlowSprite>("glow", glowFields);

inline constexpr std::array gradientFields{
    field<&GradientSprite::stops>("stops", "", nonNegative.items(1, limits::stops), "Colours by radius."),
};
template <>
inline constexpr Type typeOf<GradientSprite> = structType<GradientSprite>("gradient", gradientFields);

inline constexpr std::array imageFields{
    field<&ImageSprite::file>("file", "A PNG, JPEG, GIF, WebP, DDS, TGA or BMP file."),
    field<&ImageSprite::keepAspect>("keepAspect", "False stretches the image to a square."),
};
template <>
inline constexpr Type typeOf<ImageSprite> = structType<ImageSprite>("image", imageFields);

inline constexpr std::array textureFields{
    field<&TextureSprite::name>("name", "The name under which the host lends a texture."),
    field<&TextureSprite::aspect>("aspect", "", positive, "Its height over its width."),
    field<&TextureSprite::premultiplied>("premultiplied", "Whether its colours are already multiplied by its alpha."),
    field<&TextureSprite::bottomUp>("bottomUp", "Whether its first row is the bottom one."),
};
template <>
inline constexpr Type typeOf<TextureSprite> = structType<TextureSprite>("texture", textureFields);

template <>
inline constexpr Type typeOf<Sprite> = variantType<Sprite>(Tag::FirstIsDefault);

}  // namespace spindrift::schema
