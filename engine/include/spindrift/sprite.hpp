#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/value.hpp>

#include <string>
#include <variant>

// A sprite multiplies the particle's colour. Radii run from 0 at its centre to 1 at its rim.
namespace spindrift {

struct DiscSprite {
    bool operator==(const DiscSprite&) const = default;
};

struct SquareSprite {
    bool operator==(const SquareSprite&) const = default;
};

/// A ring of opacity with smoothstep edges.
struct Band {
    glm::vec2 rise{0.6F, 0.7F};  ///< The radii between which it fades in.
    glm::vec2 fall{0.9F, 1};     ///< The radii between which it fades out.
    float weight = 1;

    bool operator==(const Band&) const = default;
};

struct RingSprite {
    Band band{};
    Band halo{.weight = 0};
    Color haloColor{1};  ///< The sprite's colour away from `band`, where it is white.

    bool operator==(const RingSprite&) const = default;
};

/// How light falls with the distance d from the centre: 1 - d, 1 - d^2, 1 / d, 1 / d^2 or e^-d.
enum class GlowFalloff { Linear, Quadratic, Inverse, InverseSquare, Exponential };

/// A point of light, which reaches zero at the rim.
struct GlowSprite {
    GlowFalloff falloff = GlowFalloff::Exponential;
    float peak = 2;     ///< Brightness at the centre, as a multiple of the particle's colour.
    float core = 0.2F;  ///< The radius that counts as d = 1 in the last three laws.

    bool operator==(const GlowSprite&) const = default;
};

struct GradientSprite {
    Gradient stops{};  ///< By radius.

    bool operator==(const GradientSprite&) const = default;
};

/// Upright on screen. The particle's size is its width.
struct ImageSprite {
    Asset<Image> file{};
    bool keepAspect = true;  ///< False stretches it to a square.

    bool operator==(const ImageSprite&) const = default;
};

/// A GL_TEXTURE_2D of the host's, sampled with its own filters. It is white until Engine::setTexture names one.
struct TextureSprite {
    std::string name{};
    float aspect = 1;            ///< Height over width.
    bool premultiplied = false;  ///< Whether its colours are already multiplied by its alpha.
    bool bottomUp = false;       ///< Whether its first row is the bottom one, as in a texture that GL rendered.

    bool operator==(const TextureSprite&) const = default;
};

using Sprite =
    std::variant<DiscSprite, SquareSprite, RingSprite, GlowSprite, GradientSprite, ImageSprite, TextureSprite>;

}  // namespace spindrift
