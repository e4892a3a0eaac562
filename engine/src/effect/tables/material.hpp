#pragma once

#include "effect/tables/asset.hpp"
#include "effect/tables/value.hpp"

#include <spindrift/material.hpp>

namespace spindrift::schema {

inline constexpr std::array mappingFields{
    field<&Mapping::tiling>("tiling", "", any, "How often the texture fits along u and v."),
    field<&Mapping::offset>("offset", "", any, "Added to u and v."),
    field<&Mapping::scroll>("scroll", "1/s", any, "Added to u and v as the particle ages."),
    field<&Mapping::slide>("slide", "", any, "Added to u."),
    field<&Mapping::randomOffset>("randomOffset", "Each particle starts at a place of its own."),
    field<&Mapping::repeat>("repeat", "False leaves the surface clear beyond the texture's edges."),
    field<&Mapping::polar>("polar", "Makes u the angle round the middle, and v the radius."),
    field<&Mapping::twist>("twist", "", any, "Adds this times v to u, before the tiling."),
};
template <>
inline constexpr Type typeOf<Mapping> = structType<Mapping>("mapping", mappingFields);

inline constexpr std::array maskFields{
    field<&Mask::file>("file", "An image whose channels are read as numbers."),
    field<&Mask::mapping>("mapping", "Where it lies on the surface."),
    field<&Mask::opacity>("opacity", "", share, "The share of the opacity that depends on its red."),
    field<&Mask::warp>("warp", "", any, "Its red and green move the sprite's u and v by up to this."),
};
template <>
inline constexpr Type typeOf<Mask> = structType<Mask>("mask", maskFields);

inline constexpr std::array erosionFields{
    field<&Erosion::amount>("amount", "", nonNegative, "0 leaves all of the surface, and 1 none."),
    field<&Erosion::softness>("softness", "", share, "The span of the mask's red over which it fades out."),
    field<&Erosion::edge>("edge", "", share, "The span beyond that which takes on the edge's colour."),
    field<&Erosion::edgeColor>("edgeColor", "", nonNegative, "Its alpha says how far it replaces the surface's."),
};
template <>
inline constexpr Type typeOf<Erosion> = structType<Erosion>("erosion", erosionFields);

inline constexpr std::array rimFields{
    field<&Rim::color>("color", "", nonNegative, "The light that is added."),
    field<&Rim::power>("power", "", positive, "A greater one makes the rim narrower."),
    field<&Rim::centerOpacity>("centerOpacity", "", share, "The surface's own opacity where it faces the eye."),
};
template <>
inline constexpr Type typeOf<Rim> = structType<Rim>("rim", rimFields);

inline constexpr std::array distortionFields{
    field<&Distortion::strength>("strength", "units", any, "The greatest displacement."),
    field<&Distortion::opacity>("opacity", "", share, "The share of the surface's own colour that is laid over it."),
};
template <>
inline constexpr Type typeOf<Distortion> = structType<Distortion>("distortion", distortionFields);

inline constexpr std::array materialFields{
    fixed(field<&Material::region>("region", "", share,
                                   "The left, top, width and height of the part of the image in use.")),
    field<&Material::mapping>("mapping", "Where the sprite lies on the surface."),
    field<&Material::mask>("mask", "A second image, as a mask or a noise."),
    field<&Material::gradientMap>("gradientMap", "", nonNegative.items(0, limits::stops),
                                  "Replaces the sprite's colour by the one at its brightness."),
    field<&Material::erosion>("erosion", "Eats the surface away, starting where the mask is darkest."),
    field<&Material::rim>("rim", "Light where the surface turns away from the eye."),
    field<&Material::nearFade>("nearFade", "units", nonNegative,
                               "It fades in between these distances from the camera."),
    field<&Material::distortion>("distortion", "Bends the host's scene behind the surface."),
};
inline void checkMaterial(const Material& material, Report& report) {
    constexpr float allowance = 1e-5F;
    if (material.region) {
        const auto [left, top, width, height] = *material.region;
        if (width <= 0 || height <= 0 || std::max(left + width, top + height) > 1 + allowance) {
            report.failAt("region", "must have an area, and lie within the image");
        }
    }
    if (material.nearFade && material.nearFade->x > material.nearFade->y) {
        report.failAt("nearFade", "must give the smaller distance first");
    }
}
template <>
inline constexpr Type typeOf<Material> = structType<Material, checkMaterial>("material", materialFields);

}  // namespace spindrift::schema
