#include "effect/text.hpp"
#include "io/bytes.hpp"
#include "io/designer/translation.hpp"
#include "io/files.hpp"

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

/// Returns whether a path is absolute on any system, or climbs out of the folder that it starts from.
bool leavesFolder(const std::string& path) {
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':')) return true;
    int depth = 0;
    for (std::string_view rest = path; !rest.empty() && depth >= 0;) {
        const std::string_view step = rest.substr(0, rest.find('/'));
        depth += step == ".." ? -1 : step == "." || step.empty() ? 0 : 1;
        rest = slice(rest, step.size() + 1);
    }
    return depth < 0;
}

/// Looks for the texture beside the file, as cocos2d-x does, and then along the path as it is written. These files are
/// downloaded from strangers, and `convert` copies the texture, so the reader is never asked for a file elsewhere.
Result<Image> namedTexture(const std::string& path, const std::string& baseName, const TextureSource& textures) {
    if (baseName.empty()) return Error{ErrorCode::File, "", "the file has none"};
    if (!textures.reader) return Error{ErrorCode::File, "", quote(path) + " cannot be read without a file reader"};
    const auto read = [&](const std::string& name) {
        return leavesFolder(name) ? outsideFolder() : textures.reader(name);
    };
    Result<std::string> bytes = read(baseName);
    if (!bytes && path != baseName) bytes = read(path);
    Result<Image> image = bytes ? textures.decode(*bytes) : bytes.errors();
    if (!image) return Error{image.errors()[0].code, "", quote(path) + " " + image.message()};
    return image;
}

bool isPastLimit(const Status& status) {
    return !status && status.errors()[0].code == ErrorCode::LimitExceeded;
}

/// cocos2d-x prefers the named texture to the embedded one. Starling is handed its texture by the game, so for a .pex
/// the embedded one is more likely to be right.
Sprite spriteOf(Translation& t, const TextureSource& textures) {
    const bool isPex = t.file.isPex();
    const std::string path = t.file.fileName(isPex ? "textureName" : "textureFileName");
    const std::string name = path.substr(path.rfind('/') + 1);
    const std::string embedded = t.file.text(isPex ? "textureData" : "textureImageData");

    std::string causes;
    for (const bool isEmbedded : {isPex, !isPex}) {
        if (isEmbedded ? embedded.empty() : name.empty() && !embedded.empty()) continue;
        Result<Image> image = isEmbedded ? textures.decodeEmbedded(embedded) : namedTexture(path, name, textures);
        if (image) {
            if (causes.find(outsideFolder().message) != std::string::npos)
                t.warn("texture", causes + "the embedded one stands in");
            return ImageSprite{{name.empty() ? "texture.png" : name, std::make_shared<const Image>(*std::move(image))},
                               isPex};
        }
        const std::string cause = (isEmbedded ? "the embedded one " : "") + image.message();
        if (isPastLimit(image)) {
            t.file.refuse({ErrorCode::LimitExceeded, "texture", cause});
            return {};
        }
        causes += cause + "; ";
    }
    t.warn("texture", causes + "a soft dot stands in");
    return GlowSprite{.falloff = GlowFalloff::Linear, .peak = 1};
}

Range sizeOf(Translation& t, const std::string& key) {
    constexpr float starlingMinSize = 0.1F;
    const Range size = t.range(key, key + "Variance");
    return t.file.isPex() && size.max < starlingMinSize ? starlingMinSize : size;
}

/// Both engines rotate sprites clockwise, so the angles are negated.
Value rotationOf(Translation& t) {
    Range start = scaled(t.range("rotationStart", "rotationStartVariance"), -1);
    Range end = scaled(t.range("rotationEnd", "rotationEndVariance"), -1);
    if (t.heading) {
        // The heading replaces the start angle, so only the turn from start to end is left. One random number stands in
        // for the original two, with the same mean and standard deviation.
        const float turn = (end.min + end.max - start.min - start.max) / 2;
        end = around(*t.heading + turn, std::hypot(start.max - start.min, end.max - end.min) / 2);
        start = *t.heading;
    }
    Value rotation(start.min, start.max);
    if (start != end || start.min != start.max) rotation.end = end;
    return rotation;
}

}  // namespace

void translateLook(Translation& t, const TextureSource& textures) {
    const bool isPex = t.file.isPex();
    Look& look = t.emitter.look;
    look.size.start = sizeOf(t, "startParticleSize");
    if (isPex || t.file.number("finishParticleSize") != -1) look.size.end = sizeOf(t, "finishParticleSize");
    look.rotation = rotationOf(t);

    look.color.start = colorOf(t, "startColor");
    look.color.end = colorOf(t, "finishColor");
    look.colorPerChannel = true;
    look.colorClamp = isPex ? ColorClamp::Result : ColorClamp::Ends;

    look.blend = {factorOf(t, "blendFuncSource", true), factorOf(t, "blendFuncDestination", false)};
    if (!isPex && look.blend != Blend::alpha()) look.blend.premultiply = Premultiply::SpriteOnly;
    look.sprite = spriteOf(t, textures);
}

}  // namespace spindrift::io::designer
