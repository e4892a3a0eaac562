#pragma once

#include "effect/tables/color_source.hpp"
#include "effect/tables/facing.hpp"
#include "effect/tables/geometry.hpp"
#include "effect/tables/material.hpp"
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

inline constexpr std::array ribbonFields{
    fixed(field<&Ribbon::duration>("duration", "s", {{0.01}, limit(limits::lifetimeSeconds)},
                                   "How far back it reaches.")),
    fixed(field<&Ribbon::segments>("segments", "", {{1}, limit(limits::ribbonSegments)},
                                   "Straight pieces along its length.")),
    field<&Ribbon::width>("width", "units", any, "Its life runs from head to tail."),
    field<&Ribbon::color>("color", "", nonNegative, "Its life runs from head to tail."),
    field<&Ribbon::inheritColor>("inheritColor", "Multiplies the colour by the particle's."),
    fixed(field<&Ribbon::softness>("softness", "", share,
                                   "The share of the way from edge to middle over which it fades in.")),
    field<&Ribbon::space>("space",
                          "Whether a local particle's path stays in the world; left out, only if it is still."),
    field<&Ribbon::strip>("strip", "Gives it the look's sprite and material."),
};
template <>
inline constexpr Type typeOf<Ribbon> = structType<Ribbon>("ribbon", ribbonFields);

inline constexpr Domain sheetSide{{1}, limit(limits::imageSide)};

inline constexpr std::array flipbookFields{
    field<&Flipbook::columns>("columns", "", sheetSide, "Frames across the sheet."),
    field<&Flipbook::rows>("rows", "", sheetSide, "Frames down it."),
    field<&Flipbook::frames>("frames", "", {.min = {1}}, "How many are used; left out, all."),
    field<&Flipbook::fps>("fps", "1/s", nonNegative, "Loops at this rate; left out, it plays once in a life."),
    field<&Flipbook::randomStart>("randomStart", "Each particle starts at a frame of its own."),
    field<&Flipbook::crossfade>("crossfade", "Fades from each frame to the next."),
    field<&Flipbook::first>("first", "", nonNegative, "The cell at which the frames start."),
};
template <>
inline constexpr Type typeOf<Flipbook> = structType<Flipbook>("flipbook", flipbookFields);

inline constexpr std::array particleMeshFields{
    field<&ParticleMesh::file>("file", "An OBJ, PLY, STL or glTF file."),
    field<&ParticleMesh::smooth>("smooth", "Lights it by the mean normal at each vertex."),
    field<&ParticleMesh::colors>("colors", "Multiplies the particle's colour by the vertex colours."),
};
template <>
inline constexpr Type typeOf<ParticleMesh> = structType<ParticleMesh>("mesh", particleMeshFields);

inline constexpr auto sortNames = std::to_array<std::string_view>({"age", "depth"});
template <>
inline constexpr Type typeOf<Sort> = enumType<Sort>(sortNames);

inline constexpr auto colorClampNames = std::to_array<std::string_view>({"none", "ends", "result"});
template <>
inline constexpr Type typeOf<ColorClamp> = enumType<ColorClamp>(colorClampNames);

inline constexpr std::array lookFields{
    field<&Look::size>("size", "units", any, "The sprite's full width. Below zero counts as zero."),
    field<&Look::sizeUnit>("sizeUnit", "Whether the size is in world units or logical pixels."),
    field<&Look::color>("color", "", any, "Multiplies the sprite. Below zero counts as zero."),
    field<&Look::colorPerChannel>("colorPerChannel", "Draws each channel of a range of colours by itself."),
    field<&Look::colorClamp>("colorClamp", "Holds the colour to 0 to 1, as its ends are drawn or in the result."),
    field<&Look::colorFrom>("colorFrom", "Multiplies the colour by one from position, direction, speed or a palette."),
    field<&Look::opacity>("opacity", "", nonNegative, "Multiplies the colour's alpha."),
    field<&Look::rotation>("rotation", "degrees", any, "Counter-clockwise on screen."),
    field<&Look::spin>("spin", "degrees/s", any, "Added to the rotation as the particle ages."),
    fixed(field<&Look::sprite>("sprite", "The picture of one particle.")),
    field<&Look::blend>("blend", "How a particle combines with what is behind it."),
    field<&Look::depthTest>("depthTest", "False draws over the host's scene."),
    field<&Look::ribbon>("ribbon", "A band along the path of the particle's last moments."),
    field<&Look::precompute>("precompute", "Works out size and colour in each step, not at each vertex."),
    field<&Look::facing>("facing", "Which way a particle is turned."),
    fixed(field<&Look::flipbook>("flipbook", "Cuts the sprite's image into frames.")),
    field<&Look::mesh>("mesh", "Draws each particle as a mesh instead of a sprite."),
    field<&Look::sort>("sort", "The order of drawing: oldest first, or far to near."),
    field<&Look::depthWrite>("depthWrite", "Writes depth, for solid particles."),
    fixed(field<&Look::softDistance>("softDistance", "units", positive, "Fades out this near to the host's scene.")),
    field<&Look::lighting>("lighting", "", share, "The share of the colour that depends on the view's lights."),
    field<&Look::fog>("fog", "False shines through the view's fog."),
    field<&Look::width>("width", "", any, "Multiplies the size along the particle's x."),
    field<&Look::height>("height", "", any, "Multiplies the size along its y."),
    field<&Look::depth>("depth", "", any, "Multiplies a mesh's size along its z."),
    field<&Look::pivot>("pivot", "", any,
                        "The point that lies at its position, from its middle, in shares of its size."),
    field<&Look::material>("material", "How its surface is shaded."),
    fixed(field<&Look::primitive>("primitive", "Draws each particle as a built-in mesh.")),
    field<&Look::twoSided>("twoSided", "Draws the far side of a closed mesh as well."),
    field<&Look::strip>("strip", "Draws one strip through the particles, in order of birth."),
    field<&Look::beam>("beam", "Draws a strip from each particle to a point."),
    field<&Look::lowResolution>("lowResolution", "Draws it with fewer pixels, which suits wide, soft smoke."),
};
inline void checkLook(const Look& look, Report& report) {
    if (!std::holds_alternative<ImageSprite>(look.sprite) && !std::holds_alternative<TextureSprite>(look.sprite)) {
        if (look.flipbook) report.failAt("flipbook", "needs an image or a texture as the sprite");
        if (look.material.region) report.failAt("material.region", "needs an image or a texture as the sprite");
    }
    if (const std::optional<Flipbook>& book = look.flipbook) {
        const std::uint64_t cells = std::uint64_t{book->columns} * book->rows;
        if (book->frames > cells) {
            report.failAt("flipbook.frames", "is more than the sheet's columns times its rows");
        } else if (book->first > 0 && std::uint64_t{book->first} + book->frames.value_or(1) > cells) {
            report.failAt("flipbook.first", "leads past the sheet's last cell");
        }
    }
    const std::array<std::pair<std::string_view, bool>, 5> forms{{{"mesh", look.mesh.has_value()},
                                                                  {"primitive", look.primitive.has_value()},
                                                                  {"strip", look.strip.has_value()},
                                                                  {"beam", look.beam.has_value()},
                                                                  {"ribbon.strip", look.ribbon && look.ribbon->strip}}};
    std::string_view chosen;
    for (const auto& [key, isPresent] : forms) {
        if (isPresent && !chosen.empty()) report.failAt(key, "cannot go with look." + std::string(chosen));
        if (isPresent) chosen = key;
    }
    if (look.strip && look.sort == Sort::Depth) report.failAt("sort", "cannot go with a strip, which is one piece");
    if (look.material.distortion && look.blend != Blend::alpha())
        report.failAt("blend", "must be alpha for a distortion");
    const bool coversOrAdds =
        look.blend.source == BlendFactor::One &&
        (look.blend.destination == BlendFactor::One || look.blend.destination == BlendFactor::OneMinusSourceAlpha);
    if (look.lowResolution && (look.depthWrite || !coversOrAdds))
        report.failAt("lowResolution", "needs an alpha or an additive blend, and no depthWrite");
    if (!look.mesh || !look.mesh->file.data || !report.passed("mesh")) return;
    if ((look.sprite != Sprite() || look.material.mask) && look.mesh->file.data->cornerUvs.empty()) {
        report.failAt(look.material.mask ? "material.mask" : "sprite", "cannot go with a mesh that has no UVs");
    }
    const std::size_t triangles = look.mesh->file.data->triangles.size();
    if (triangles == 0) report.failAt("mesh.file", "has no triangles");
    if (triangles > limits::particleTriangles) {
        report.failAt("mesh.file",
                      "is past the limit of " + std::to_string(limits::particleTriangles) + " triangles a particle",
                      ErrorCode::LimitExceeded);
    }
}
template <>
inline constexpr Type typeOf<Look> = structType<Look, checkLook>("look", lookFields);

}  // namespace spindrift::schema
