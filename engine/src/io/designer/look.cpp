#include "effect/text.hpp"
#include "io/designer/texture.hpp"
#include "io/designer/translation.hpp"

#include <array>

namespace spindrift::io::designer {
namespace {

struct NamedFactor {
    double code;
    std::string_view name;
    BlendFactor factor;
};

constexpr std::array<NamedFactor, 11> namedFactors{
    {{0, "ZERO", BlendFactor::Zero},
     {1, "ONE", BlendFactor::One},
     {768, "SOURCE_COLOR", BlendFactor::SourceColor},
     {769, "ONE_MINUS_SOURCE_COLOR", BlendFactor::OneMinusSourceColor},
     {770, "SOURCE_ALPHA", BlendFactor::SourceAlpha},
     {771, "ONE_MINUS_SOURCE_ALPHA", BlendFactor::OneMinusSourceAlpha},
     {772, "DESTINATION_ALPHA", BlendFactor::DestinationAlpha},
     {773, "ONE_MINUS_DESTINATION_ALPHA", BlendFactor::OneMinusDestinationAlpha},
     {774, "DESTINATION_COLOR", BlendFactor::DestinationColor},
     {775, "ONE_MINUS_DESTINATION_COLOR", BlendFactor::OneMinusDestinationColor},
     {776, "SOURCE_ALPHA_SATURATE", BlendFactor::SourceAlphaSaturate}}};

BlendFactor factorOf(Translation& t, std::string_view key, bool isSource) {
    const std::string written = t.file.text(key);
    for (const NamedFactor& known : namedFactors) {
        if (written == known.name) return known.factor;
    }
    const double code = t.file.number(key);
    for (const NamedFactor& known : namedFactors) {
        if (code == known.code && (isSource || known.factor != BlendFactor::SourceAlphaSaturate)) return known.factor;
    }
    t.warn(key, quote(written) + " is no blend factor of GL's; that of ordinary alpha blending stands in");
    return isSource ? Blend::alpha().source : Blend::alpha().destination;
}

Between<Color> colorOf(Translation& t, const std::string& key) {
    Between<Color> color;
    int i = 0;
    for (const char* channel : {"Red", "Green", "Blue", "Alpha"}) {
        const Range range = t.range(key + channel, key + "Variance" + channel);
        color.min[i] = range.min;
        color.max[i++] = range.max;
    }
    return color;
}

/// cocos2d-x looks beside the file first. Starling is handed its texture, so for a .pex the embedded one is surer.
Sprite spriteOf(Translation& t, const FileReader& reader) {
    const bool isPex = t.file.isPex();
    const std::string path = t.file.text(isPex ? "texturename" : "textureFileName");
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    const std::string embedded = t.file.text(isPex ? "texturedata" : "textureImageData");

    Result<Image> image =
        Error{ErrorCode::File, "", name.empty() ? "the file has none" : quote(name) + " is not beside the file"};
    if (reader && !name.empty() && (!isPex || embedded.empty())) {
        if (const Result<std::string> bytes = reader(name)) image = decodeTexture(*bytes);
    }
    if (!image && !embedded.empty()) image = decodeEmbeddedTexture(embedded);
    if (image)
        return ImageSprite{{name.empty() ? "texture.png" : name, std::make_shared<const Image>(*std::move(image))},
                           isPex};
    t.warn("texture", image.message() + "; a soft dot stands in");
    return GlowSprite{.falloff = Falloff::Linear, .peak = 1};
}

}  // namespace

void translateLook(Translation& t, const FileReader& reader) {
    const bool isPex = t.file.isPex();
    Look& look = t.emitter.look;
    look.size.start = t.range("startParticleSize", "startParticleSizeVariance");
    if (isPex || t.file.number("finishParticleSize") != -1)
        look.size.end = t.range("finishParticleSize", "finishParticleSizeVariance");

    look.color.start = colorOf(t, "startColor");
    look.color.end = colorOf(t, "finishColor");
    look.colorPerChannel = true;
    look.colorClamp = isPex ? ColorClamp::Result : ColorClamp::Ends;

    // Both engines turn clockwise. A sprite that faces its motion has its top, not its right, along it.
    const float ahead = std::holds_alternative<FaceVelocity>(look.facing) ? 90 : 0;
    look.rotation.start = scaled(t.range("rotationStart", "rotationStartVariance"), -1, ahead);
    look.rotation.end = scaled(t.range("rotationEnd", "rotationEndVariance"), -1, ahead);
    if (look.rotation.start == *look.rotation.end && look.rotation.start.min == look.rotation.start.max)
        look.rotation.end.reset();

    look.blend = {factorOf(t, "blendFuncSource", true), factorOf(t, "blendFuncDestination", false)};
    if (!isPex && look.blend != Blend::alpha()) look.blend.premultiply = Premultiply::SpriteOnly;
    look.sprite = spriteOf(t, reader);
}

}  // namespace spindrift::io::designer
