#pragma once

#include "io/designer/document.hpp"

#include <spindrift/io.hpp>

// Particle Designer has no specification. A .plist means what cocos2d-x makes of it, and a .pex what Starling does.
namespace spindrift::io::designer {

/// A file on its way to an emitter.
struct Translation {
    Document file;
    Emitter emitter{};
    Errors warnings{};

    /// Every random value is a base and a half-range, whose sign does not matter.
    Range range(std::string_view base, std::string_view variance) {
        const double middle = file.number(base);
        const double half = std::abs(file.number(variance));
        return {static_cast<float>(middle - half), static_cast<float>(middle + half)};
    }
    void warn(std::string_view key, std::string cause) {
        warnings.push_back({ErrorCode::Unsupported, std::string(key), std::move(cause)});
    }
};

inline Range scaled(Range range, float factor, float shift = 0) {
    const float a = shift + factor * range.min;
    const float b = shift + factor * range.max;
    return {std::min(a, b), std::max(a, b)};
}

/// The schedule, the birth and the motion.
Status translateMotion(Translation& translation);

/// `reader` gives the texture that the file names.
void translateLook(Translation& translation, const FileReader& reader);

/// An orthographic camera about where most of the particles of a translated emitter go.
PreviewCamera frameOf(const Emitter& emitter);

}  // namespace spindrift::io::designer
