#pragma once

#include "io/designer/document.hpp"

#include <spindrift/io.hpp>

#include <algorithm>
#include <cmath>

// Particle Designer has no specification. A .plist means what cocos2d-x makes of it, and a .pex what Starling does.
namespace spindrift::io::designer {

/// Particle Designer writes every random value as a base and a half-range, whose sign does not matter.
inline Range around(double base, double variance) {
    return {static_cast<float>(base - std::abs(variance)), static_cast<float>(base + std::abs(variance))};
}

/// Holds the state of translating one file into an emitter. Errors are collected in `file`.
struct Translation {
    Document file;
    Emitter emitter{};
    Errors warnings{};
    /// If the launch direction turns the sprite, this is the Look::rotation that replaces rotationStart.
    std::optional<float> heading{};

    Range range(std::string_view base, std::string_view variance) {
        const double middle = file.number(base);
        return around(middle, file.number(variance));
    }
    void warn(std::string_view key, std::string cause) {
        warnings.push_back({ErrorCode::Unsupported, std::string(key), std::move(cause)});
    }
};

inline Range scaled(Range range, float factor) {
    // Adding zero turns -0 into 0.
    const float a = factor * range.min + 0.0F;
    const float b = factor * range.max + 0.0F;
    return {std::min(a, b), std::max(a, b)};
}

/// Supplies a file's texture, which is either named or embedded as base64.
struct TextureSource {
    FileReader reader;
    std::function<Result<Image>(std::string_view bytes)> decode;
    std::function<Result<Image>(std::string_view base64)> decodeEmbedded;
};

/// Makes an effect of the file. The errors and the warnings do not name it.
Result<Import> translate(Document document, const TextureSource& textures);

/// Fills in the emitter's spawn, birth and motion.
void translateMotion(Translation& translation);

/// Fills in the emitter's look. Call it after translateMotion, which may set the heading.
void translateLook(Translation& translation, const TextureSource& textures);

/// Returns an orthographic camera that frames most of a translated emitter's particles, and a background that they show
/// against.
Preview previewOf(const Emitter& emitter);

}  // namespace spindrift::io::designer
