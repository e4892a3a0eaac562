#pragma once

#include <spindrift/asset.hpp>

#include <array>
#include <cstdint>

namespace spindrift::io {

using Pixel = std::array<std::uint8_t, 4>;

/// Says which bits of a packed pixel hold red, green, blue and alpha. An alpha mask of zero means opaque.
using ChannelMasks = std::array<std::uint32_t, 4>;
inline constexpr ChannelMasks rgb555{0x7C00, 0x3E0, 0x1F, 0};
inline constexpr ChannelMasks rgb888{0xFF0000, 0xFF00, 0xFF, 0};
inline constexpr ChannelMasks argb8888{0xFF0000, 0xFF00, 0xFF, 0xFF000000};

Pixel unpack(std::uint32_t packed, const ChannelMasks& masks);

/// Returns a transparent image.
Image blankImage(glm::uvec2 size);

/// Says in which corner a stored image has its first pixel, and whether its rows are really columns.
struct Orientation {
    bool fromRight = false;
    bool fromBottom = false;
    bool isTransposed = false;
};

/// Returns the image with its first pixel at the top left.
Image reorient(Image stored, Orientation orientation);

void makeOpaque(Image& image);

/// Divides each colour by its alpha.
void unpremultiply(Image& image);

/// Makes the image opaque if its alpha is zero throughout. This is for formats whose fourth channel may be mere
/// padding.
void ignoreEmptyAlpha(Image& image);

}  // namespace spindrift::io
