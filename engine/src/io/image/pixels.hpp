#pragma once

#include <spindrift/asset.hpp>

#include <array>
#include <cstdint>

namespace spindrift::io {

using Pixel = std::array<std::uint8_t, 4>;

/// Which bits of a packed pixel hold red, green, blue and alpha. With no bits, alpha is opaque.
using ChannelMasks = std::array<std::uint32_t, 4>;
inline constexpr ChannelMasks rgb555{0x7C00, 0x3E0, 0x1F, 0};
inline constexpr ChannelMasks rgb888{0xFF0000, 0xFF00, 0xFF, 0};
inline constexpr ChannelMasks argb8888{0xFF0000, 0xFF00, 0xFF, 0xFF000000};

Pixel unpack(std::uint32_t packed, const ChannelMasks& masks);

/// A transparent image.
Image blankImage(glm::uvec2 size);

/// Where a stored image has its first pixel, and whether its rows are really columns.
struct Orientation {
    bool fromRight = false;
    bool fromBottom = false;
    bool isTransposed = false;
};

Image upright(Image stored, Orientation orientation);

/// For files whose fourth channel may be mere padding: if it is zero throughout, the image becomes opaque.
void ignoreEmptyAlpha(Image& image);

}  // namespace spindrift::io
