#pragma once

#include <spindrift/asset.hpp>

#include <string_view>

namespace spindrift::io {

/// These formats pack each block of 4 by 4 pixels: BC1 into 8 bytes, and the others into 16.
enum class BlockFormat { Bc1, Bc2, Bc3 };

inline std::size_t bytesPerBlock(BlockFormat format) {
    return format == BlockFormat::Bc1 ? 8 : 16;
}

/// Fills an image that has its size already. There must be enough blocks to cover it.
void decodeBlocks(BlockFormat format, std::string_view blocks, Image& image);

}  // namespace spindrift::io
