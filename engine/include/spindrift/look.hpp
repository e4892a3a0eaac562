#pragma once

#include <spindrift/sprite.hpp>
#include <spindrift/value.hpp>

namespace spindrift {

enum class BlendFactor {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationAlpha,
    OneMinusDestinationAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    SourceAlphaSaturate,  ///< As a source factor only.
};

/// Which alphas multiply the colour before it is blended: the sprite's and the particle's, the sprite's alone, or none.
enum class Premultiply { Both, SpriteOnly, None };

struct Blend {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::OneMinusSourceAlpha;
    Premultiply premultiply = Premultiply::Both;

    static constexpr Blend alpha() { return {}; }
    static constexpr Blend additive() { return {BlendFactor::One, BlendFactor::One}; }
    static constexpr Blend multiply() { return {BlendFactor::DestinationColor, BlendFactor::OneMinusSourceAlpha}; }
    bool operator==(const Blend&) const = default;
};

/// Logical pixels are multiplied by View::pixelRatio, and do not shrink with distance.
enum class SizeUnit { World, Pixels };

/// How a particle is drawn.
struct Look {
    Value size{0.1F};  ///< The sprite's full width. Below zero counts as zero.
    SizeUnit sizeUnit = SizeUnit::World;
    ColorValue color{};
    Value opacity{1};   ///< Multiplies the colour's alpha.
    Value rotation{0};  ///< Degrees, counter-clockwise on screen.
    Range spin{0};      ///< Degrees a second, added to `rotation`.
    Sprite sprite{};
    Blend blend{};

    bool operator==(const Look&) const = default;
};

}  // namespace spindrift
