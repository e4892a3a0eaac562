#include "compose/values.hpp"
#include "effect/reach.hpp"

namespace spindrift {
namespace {

static_assert(static_cast<int>(Falloff::Exponential) == glsl::falloffExponential);
static_assert(static_cast<int>(Premultiply::None) == glsl::premultiplyNone);

/// Fills in a sprite's settings and gives its number.
struct SpriteWriter {
    Recipe& recipe;
    glsl::SpriteSettings& out = recipe.settings.look.sprite;

    int operator()(const DiscSprite&) const { return glsl::spriteDisc; }
    int operator()(const SquareSprite&) const { return glsl::spriteSquare; }
    int operator()(const RingSprite& ring) const {
        out.band = {ring.band.rise, ring.band.fall};
        out.bandWeight = ring.band.weight;
        out.halo = {ring.halo.rise, ring.halo.fall};
        out.haloWeight = ring.halo.weight;
        out.haloColor = ring.haloColor;
        return glsl::spriteRing;
    }
    int operator()(const GlowSprite& glow) const {
        recipe.features.falloff = static_cast<int>(glow.falloff);
        out.peak = glow.peak;
        out.core = glow.core;
        return glsl::spriteGlow;
    }
    int operator()(const GradientSprite& gradient) const {
        recipe.features.spriteForm = addGradient(recipe, gradient.stops);
        return glsl::spriteGradient;
    }
    int operator()(const ImageSprite&) const { return glsl::spriteImage; }
    int operator()(const TextureSprite& texture) const {
        recipe.features.imageIsStraight = !texture.premultiplied;
        recipe.features.imageIsBottomUp = texture.bottomUp;
        return glsl::spriteImage;
    }
};

}  // namespace

void addLook(Recipe& recipe, const Look& look) {
    glsl::Features& features = recipe.features;
    glsl::LookSettings& out = recipe.settings.look;
    features.sizeForm = addValue(recipe, out.size, look.size);
    features.sizeInPixels = look.sizeUnit == SizeUnit::Pixels;
    features.colorForm = addColor(recipe, out.color, look.color);
    if (look.colorFrom) addColorSource(recipe, *look.colorFrom);
    features.opacityForm = addValue(recipe, out.opacity, look.opacity);
    features.rotationForm = addValue(recipe, out.rotation, look.rotation, turnsPerDegree);
    out.spin = pack(look.spin, turnsPerDegree);
    out.aspect = aspectOf(look.sprite);
    features.sprite = std::visit(SpriteWriter{recipe}, look.sprite);
    features.premultiply = static_cast<int>(look.blend.premultiply);
}

}  // namespace spindrift
