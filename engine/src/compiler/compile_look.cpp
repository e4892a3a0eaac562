#include "compiler/emitter_builder.hpp"
#include "compiler/population.hpp"

#include <cmath>

namespace spindrift {
namespace {

static_assert(static_cast<int>(GlowFalloff::Exponential) == glsl::falloffExponential);
static_assert(static_cast<int>(ColorClamp::Result) == glsl::clampResult);
static_assert(static_cast<int>(Premultiply::None) == glsl::premultiplyNone);

// Each of these visitors writes the settings of one alternative, and gives the constant that names it in the shaders.

/// No parameter can change a sprite, because the fragment shader has one block for all instances.
struct SpriteCompiler {
    EmitterBuilder& out;
    glsl::SpriteSettings& settings = out.settings.look.sprite;

    int operator()(const DiscSprite& /*disc*/) const { return glsl::spriteDisc; }
    int operator()(const SquareSprite& /*square*/) const { return glsl::spriteSquare; }
    int operator()(const RingSprite& ring) const {
        settings.band = {ring.band.rise, ring.band.fall};
        settings.bandWeight = ring.band.weight;
        settings.halo = {ring.halo.rise, ring.halo.fall};
        settings.haloWeight = ring.halo.weight;
        settings.haloColor = ring.haloColor;
        return glsl::spriteRing;
    }
    int operator()(const GlowSprite& glow) const {
        out.features.falloff = static_cast<int>(glow.falloff);
        settings.peak = glow.peak;
        settings.core = glow.core;
        return glsl::spriteGlow;
    }
    int operator()(const GradientSprite& gradient) const {
        out.features.spriteCurve = out.writer.write(gradient.stops);
        return glsl::spriteGradient;
    }
    int operator()(const ImageSprite& image) const {
        const std::vector<std::uint8_t>& bytes = image.file.data->rgba;
        out.emitter.render.image = image.file.data;
        if (out.detail == Detail::Whole) {
            out.emitter.render.textureHash =
                std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()}) +
                image.file.data->width;
        }
        return glsl::spriteImage;
    }
    int operator()(const TextureSprite& texture) const {
        out.emitter.render.lentTexture = texture.name;
        out.emitter.render.textureHash = std::hash<std::string>()(texture.name);
        out.features.imageIsLent = true;
        out.features.imageIsStraight = !texture.premultiplied;
        out.features.imageIsBottomUp = texture.bottomUp;
        return glsl::spriteImage;
    }
};

struct FacingCompiler {
    ValueWriter& writer;
    glsl::FacingSettings& settings;

    int operator()(const FaceCamera& /*facing*/) const { return glsl::facingCamera; }
    int operator()(const FaceVelocity& facing) const {
        writer.write(settings.stretch, facing.stretch);
        return glsl::facingVelocity;
    }
    int operator()(const FaceAxis& facing) const {
        writer.write(settings.axis, facing.axis, Conversion::Normalize);
        return glsl::facingAxis;
    }
    int operator()(const FaceFree& facing) const {
        writer.write(settings.axis, facing.normal, Conversion::Normalize);
        writer.write(settings.rotationMin, facing.rotation.min, Conversion::DegreesToTurns);
        writer.write(settings.rotationMax, facing.rotation.max, Conversion::DegreesToTurns);
        writer.write(settings.spinMin, facing.spin.min, Conversion::DegreesToTurns);
        writer.write(settings.spinMax, facing.spin.max, Conversion::DegreesToTurns);
        return glsl::facingFree;
    }
};

struct ColorSourceCompiler {
    EmitterBuilder& out;
    ValueWriter& writer = out.writer;
    glsl::ColorSourceSettings& settings = out.settings.look.source;

    int operator()(const ColorFromPosition& source) const {
        writer.write(settings.colorFromPlace[0], source.x);
        writer.write(settings.colorFromPlace[1], source.y);
        writer.write(settings.colorFromPlace[2], source.z);
        writer.write(settings.colorFromPlace[3], source.base);
        writer.write(settings.boxMin, source.min);
        writer.write(settings.boxMax, source.max);
        return glsl::colorFromPosition;
    }
    int operator()(const ColorFromDirection& source) const {
        out.features.isTinted = true;
        out.features.colorSourceCurve = writer.write(source.stops);
        writer.write(settings.axis, source.axis, Conversion::Normalize);
        writer.write(settings.span, source.span);
        writer.write(settings.parentOffset, source.parentOffset);
        return glsl::colorFromDirection;
    }
    int operator()(const ColorFromSpeed& source) const {
        out.features.colorSourceCurve = writer.write(source.stops);
        writer.write(settings.speeds.x, source.min);
        writer.write(settings.speeds.y, source.max);
        return glsl::colorFromSpeed;
    }
    int operator()(const ColorFromPalette& source) const {
        out.features.isTinted = true;
        out.features.colorSourceCurve = writer.write(source.colors);
        writer.write(settings.span, source.span);
        writer.write(settings.parentOffset, source.parentOffset);
        return glsl::colorFromPalette;
    }
};

/// Gives the height over the width of a sprite, as it is drawn.
float aspectOf(const Look& look) {
    float ofFrame =
        look.flipbook ? static_cast<float>(look.flipbook->columns) / static_cast<float>(look.flipbook->rows) : 1;
    if (const auto& region = look.material.region) ofFrame *= (*region)[3] / (*region)[2];
    if (const auto* texture = std::get_if<TextureSprite>(&look.sprite)) return ofFrame * texture->aspect;
    const auto* image = std::get_if<ImageSprite>(&look.sprite);
    if (image == nullptr || !image->keepAspect) return 1;
    return ofFrame * static_cast<float>(image->file.data->height) / static_cast<float>(image->file.data->width);
}

/// What is behind a particle has been fogged already. So one that covers it takes on the fog's colour, and one that
/// changes it in any other way comes to change nothing.
int fogFadeOf(const Blend& blend) {
    using Factor = BlendFactor;
    const auto [source, destination, premultiply] = blend;
    const bool multiplies = source == Factor::DestinationColor || source == Factor::Zero;
    if (destination == Factor::OneMinusSourceAlpha) {
        return multiplies ? glsl::fogToClear : source == Factor::One ? glsl::fogToColor : glsl::fogToStraightColor;
    }
    if (destination == Factor::Zero || destination == Factor::SourceColor) {
        return multiplies ? glsl::fogToWhite : glsl::fogToStraightColor;
    }
    return glsl::fogDims;
}

void compileFlipbook(EmitterBuilder& out, const Flipbook& book) {
    out.features.hasFlipbook = true;
    out.features.loopsFrames = book.fps.has_value();
    out.features.crossfades = book.crossfade;
    out.features.startsAtAnyFrame = book.randomStart;
    const auto frames = static_cast<float>(book.frames.value_or(book.columns * book.rows - book.first));
    out.settings.look.firstFrame = static_cast<float>(book.first);
    out.settings.look.flipbook = {glm::vec2(book.columns, book.rows), frames, book.fps.value_or(0)};
}

void compileRibbon(EmitterBuilder& out, const Ribbon& ribbon) {
    glsl::RibbonSettings& settings = out.settings.ribbon;
    const double interval = std::floor(static_cast<double>(ribbon.duration) * glsl::ticksPerSecond / ribbon.segments);
    out.emitter.ribbonDuration = ribbon.duration;
    settings.slots = slotsOf(ribbon);
    settings.interval = static_cast<glsl::uint>(interval);
    settings.softness = ribbon.softness;
    out.features.ribbonWidthCurve = out.writer.write(settings.width, ribbon.width);
    out.features.ribbonColorCurve = out.writer.write(settings.color, ribbon.color);
    out.features.ribbonInheritsColor = ribbon.inheritColor;
    out.features.ribbonIsBand = ribbon.strip.has_value();
    out.emitter.render.ribbonStrip = ribbon.strip;
    if (ribbon.strip && ribbon.strip->normal) {
        out.writer.write(settings.bandNormal, *ribbon.strip->normal, Conversion::Normalize);
    }
}

}  // namespace

void compileLook(EmitterBuilder& out, const Look& look) {
    ValueWriter& writer = out.writer;
    glsl::Features& features = out.features;
    glsl::LookSettings& settings = out.settings.look;
    // The sprite's stops come first, so that they are in the uniform block however many extras follow.
    features.sprite = std::visit(SpriteCompiler{out}, look.sprite);
    settings.aspect = aspectOf(look);
    out.emitter.render.radiusPerSize = 0.5F * std::hypot(1.0F, settings.aspect);
    if (look.flipbook) compileFlipbook(out, *look.flipbook);
    if (look.ribbon) compileRibbon(out, *look.ribbon);
    // Light adds up wherever a band lies over itself, so an additive ribbon stays a plain strip, which is cheaper.
    features.ribbonIsStroke = look.ribbon && !look.ribbon->strip && look.blend.destination != BlendFactor::One;

    features.sizeCurve = writer.write(settings.size, look.size);
    features.sizeInPixels = look.sizeUnit == SizeUnit::Pixels;
    features.colorCurve = writer.write(settings.color, look.color);
    features.colorPerChannel = look.colorPerChannel;
    features.colorClamp = static_cast<int>(look.colorClamp);
    if (look.colorFrom) features.colorSource = std::visit(ColorSourceCompiler{out}, *look.colorFrom);
    features.opacityCurve = writer.write(settings.opacity, look.opacity);
    features.storesAppearance = look.precompute;

    features.rotationCurve = writer.write(settings.rotation, look.rotation, Conversion::DegreesToTurns);
    writer.write(settings.spin, look.spin, Conversion::DegreesToTurns);
    features.mayRoll = out.hasBindings || look.rotation != Value(0) || look.spin != Range(0);
    features.facing = std::visit(FacingCompiler{writer, settings.facing}, look.facing);

    out.emitter.render.blend = look.blend;
    out.emitter.render.depthTest = look.depthTest;
    out.emitter.render.lowResolution = look.lowResolution;
    features.premultiply = static_cast<int>(look.blend.premultiply);
    features.isSorted = look.sort == Sort::Depth;
    features.addsUnderAlphaBlend =
        features.isSorted && look.blend.source == BlendFactor::One && look.blend.destination == BlendFactor::One;
    features.fogFade = look.fog ? fogFadeOf(look.blend) : glsl::fogNone;
    // An image that is not premultiplied is another texture.
    if (out.emitter.render.image && look.blend.premultiply == Premultiply::None) ++out.emitter.render.textureHash;
    features.writesDepth = look.depthWrite;
    features.isSoft = look.softDistance.has_value();
    settings.softDistance = look.softDistance.value_or(0);
    features.isLit = look.lighting.has_value();
    if (look.lighting) writer.write(settings.lighting, *look.lighting);
}

}  // namespace spindrift
