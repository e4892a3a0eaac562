#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/stb.hpp"

namespace spindrift::io {
namespace {

/// What a sound file can need for its packed or its inflated data, in buffers that grow by doubling.
std::size_t roomForPng(std::string_view bytes, ImageSize size) {
    const std::size_t pixelBytes = numberAt(bytes, 24, 1) == 16 ? 8 : 4;
    const std::size_t rowOverhead = 4;  // Filter bytes and padding, which interlacing nearly doubles.
    return 2 * std::max({bytes.size(), (pixelBytes * size.x + rowOverhead) * size.y, std::size_t{4096}});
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
    return stb::decodeColors(bytes, roomForPng(bytes, size));
}

}  // namespace

const ImageFormat pngFormat{isPng, sizeOfPng, decodePng};

Result<HeightMap> decodePngHeights(std::string_view bytes, ImageSize size) {
    return stb::decodeHeights(bytes, roomForPng(bytes, size));
}

}  // namespace spindrift::io
