#include "io/image/blocks.hpp"

#include <squish.h>

namespace spindrift::io {

void decodeBlocks(BlockFormat format, std::string_view blocks, Image& image) {
    const int flags = format == BlockFormat::Bc1   ? squish::kDxt1
                      : format == BlockFormat::Bc2 ? squish::kDxt3
                                                   : squish::kDxt5;
    squish::DecompressImage(image.rgba.data(), image.width, image.height, blocks.data(), flags);
}

}  // namespace spindrift::io
