#include "compose/values.hpp"
#include "effect/reach.hpp"

namespace spindrift {
namespace {

static_assert(static_cast<int>(GlowFalloff::Exponential) == glsl::falloffExponential);
static_assert(static_cast<int>(ColorClamp::Result) == glsl::clampResult);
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

/// Fills in a facing's settings and gives its number.
struct FacingWriter {
    glsl::FacingSettings& out;

    int operator()(const FaceCamera&) const { return glsl::facingCamera; }
    int operator()(const FaceVelocity& facing) const {
        out.stretch = facing.stretch;
        return glsl::facingVelocity;
    }
    int operator()(const FaceAxis& facing) const {
        out.axis = unit(facing.axis);
        return glsl::facingAxis;
    }
    int operator()(const FaceFree& facing) const {
        const auto turns = [](const glm::vec3& degrees) { return glm::vec4(degrees * turnsPerDegree, 0); };
        out = {unit(facing.normal),   0, turns(facing.rotation.min), turns(facing.rotation.max), turns(facing.spin.min),
               turns(facing.spin.max)};
        return glsl::facingFree;
    }
};

void addFlipbook(Recipe& recipe, const Flipbook& book) {
    glsl::Features& features = recipe.features;
    features.hasFlipbook = true;
    features.loopsFrames = book.fps.has_value();
    features.blendsFrames = book.crossfade;
    features.startsAtAnyFrame = book.randomStart;
    const auto frames = static_cast<float>(book.frames.value_or(book.columns * book.rows));
    recipe.settings.look.flipbook = {glm::vec2(book.columns, book.rows), frames, book.fps.value_or(0)};
}

}  // namespace

void addLook(Recipe& recipe, const Look& look) {
    glsl::Features& features = recipe.features;
    glsl::LookSettings& out = recipe.settings.look;
    features.sizeForm = addValue(recipe, out.size, look.size);
    features.sizeInPixels = look.sizeUnit == SizeUnit::Pixels;
    features.colorForm = addColor(recipe, out.color, look.color);
    features.colorPerChannel = look.colorPerChannel;
    features.colorClamp = static_cast<int>(look.colorClamp);
    if (look.colorFrom) addColorSource(recipe, *look.colorFrom);
    features.opacityForm = addValue(recipe, out.opacity, look.opacity);
    features.rotationForm = addValue(recipe, out.rotation, look.rotation, turnsPerDegree);
    out.spin = pack(look.spin, turnsPerDegree);
    out.aspect = aspectOf(look);
    features.sprite = std::visit(SpriteWriter{recipe}, look.sprite);
    features.premultiply = static_cast<int>(look.blend.premultiply);

    features.facing = std::visit(FacingWriter{out.facing}, look.facing);
    features.liesInScreen =
        !look.mesh && (features.facing == glsl::facingCamera || features.facing == glsl::facingVelocity);
    if (look.flipbook) addFlipbook(recipe, *look.flipbook);
    if (look.mesh) addParticleMesh(recipe, *look.mesh);
    features.isSorted = look.sort == Sort::Depth;
    features.writesDepth = look.depthWrite;
    features.isSoft = look.softDistance.has_value();
    out.softDistance = look.softDistance.value_or(0);
    features.isLit = look.lighting.has_value();
    out.lighting = look.lighting.value_or(0);
}

}  // namespace spindrift
