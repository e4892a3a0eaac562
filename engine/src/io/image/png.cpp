#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/stb.hpp"

namespace spindrift::io {
namespace {

/// Returns the most memory that a valid file can need for its compressed or its inflated data, in buffers that grow by
/// doubling.
std::size_t maxBytesForPng(std::string_view bytes, ImageSize size) {
    constexpr std::size_t bitDepthOffset = 24;
    constexpr std::size_t firstBufferBytes = 4096;  // stb_image never starts with a smaller buffer.
    const std::size_t pixelBytes = numberAt(bytes, bitDepthOffset, 1) == 16 ? 8 : 4;
    const std::size_t rowOverhead = 4;  // A row has a filter byte and padding, which interlacing nearly doubles.
    return 2 * std::max({bytes.size(), (pixelBytes * size.x + rowOverhead) * size.y, firstBufferBytes});
}

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

Result<ImageSize> sizeOfPng(std::string_view bytes) {
    // Xcode puts a chunk of its own before the header, and changes the pixels to suit iOS.
    if (slice(bytes, 12, 4) == "CgBI") {
        return Error{ErrorCode::Unsupported, "", "is a PNG that Xcode has repacked for iOS; use the original"};
    }
    if (slice(bytes, 12, 4) != "IHDR") return Error{ErrorCode::Syntax, "", "is a PNG with no header"};
    return ImageSize(bigEndianAt(bytes, 16, 4), bigEndianAt(bytes, 20, 4));
}

Result<Image> decodePng(std::string_view bytes, ImageSize size) {
    return stb::decodeColors(bytes, maxBytesForPng(bytes, size));
}

}  // namespace

const ImageFormat pngFormat{isPng, sizeOfPng, decodePng};

Result<HeightMap> decodePngHeights(std::string_view bytes, ImageSize size) {
    return stb::decodeHeights(bytes, maxBytesForPng(bytes, size));
}

}  // namespace spindrift::io
