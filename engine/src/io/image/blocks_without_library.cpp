// Emscripten has no libsquish, so this file decodes the blocks as Khronos's Data Format Specification gives them.
#include "io/bytes.hpp"
#include "io/image/blocks.hpp"
#include "io/image/pixels.hpp"

namespace spindrift::io {
namespace {

/// Returns the colour of a block's texel, from two ends in RGB565 and two bits a texel. In BC1 alone, ends in rising
/// order have one colour between them, and the last index is clear.
Pixel colorInBlock(std::string_view block, std::size_t texel, bool isBc1) {
    const std::uint32_t first = numberAt(block, 0, 2);
    const std::uint32_t second = numberAt(block, 2, 2);
    const std::uint32_t index = numberAt(block, 4, 4) >> 2 * texel & 3U;
    const std::uint32_t steps = isBc1 && first <= second ? 2 : 3;
    if (index > steps) return {0, 0, 0, 0};
    const std::uint32_t step = index == 0 ? 0 : index == 1 ? steps : index - 1;
    constexpr ChannelMasks masks565{0xF800, 0x07E0, 0x001F, 0};
    Pixel pixel = unpack(first, masks565);
    const Pixel end = unpack(second, masks565);
    for (std::size_t i = 0; i < 3; ++i) {
        pixel[i] = static_cast<std::uint8_t>(((steps - step) * pixel[i] + step * end[i]) / steps);
    }
    return pixel;
}

/// BC3 has two ends and three bits a texel. Ends in rising order leave the last two indices for clear and opaque.
std::uint32_t alphaInBc3(std::string_view block, std::size_t texel) {
    const std::uint32_t first = numberAt(block, 0, 1);
    const std::uint32_t second = numberAt(block, 1, 1);
    const std::uint32_t index = numberAt(block, 2 + texel / 8 * 3, 3) >> 3 * (texel % 8) & 7U;
    const std::uint32_t steps = first <= second ? 5 : 7;
    if (index > steps) return index == 6 ? 0 : 255;
    const std::uint32_t step = index == 0 ? 0 : index == 1 ? steps : index - 1;
    return ((steps - step) * first + step * second) / steps;
}

/// BC2 has four bits a texel, and 17 times 15 is 255.
std::uint32_t alphaInBc2(std::string_view block, std::size_t texel) {
    return 17 * (numberAt(block, texel / 2, 1) >> 4 * (texel % 2) & 15U);
}

}  // namespace

void decodeBlocks(BlockFormat format, std::string_view blocks, Image& image) {
    const auto width = static_cast<std::size_t>(image.width);
    auto next = image.rgba.begin();
    for (std::size_t y = 0; next != image.rgba.end(); ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const std::size_t index = y / 4 * ((width + 3) / 4) + x / 4;
            const std::string_view block = slice(blocks, index * bytesPerBlock(format), bytesPerBlock(format));
            const std::size_t texel = y % 4 * 4 + x % 4;
            // The colours are a block's last 8 bytes, after any alpha.
            Pixel pixel = colorInBlock(slice(block, block.size() - 8), texel, format == BlockFormat::Bc1);
            if (format == BlockFormat::Bc2) pixel[3] = static_cast<std::uint8_t>(alphaInBc2(block, texel));
            if (format == BlockFormat::Bc3) pixel[3] = static_cast<std::uint8_t>(alphaInBc3(block, texel));
            next = std::copy(pixel.begin(), pixel.end(), next);
        }
    }
}

}  // namespace spindrift::io
