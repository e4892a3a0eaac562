#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/stb.hpp"

namespace spindrift::io {
namespace {

bool isGif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

Result<ImageSize> sizeOfGif(std::string_view bytes) {
    constexpr std::size_t headerBytes = 13;
    if (bytes.size() < headerBytes) return truncatedFile();
    return ImageSize(numberAt(bytes, 6, 2), numberAt(bytes, 8, 2));
}

/// Browsers leave transparent what the first frame does not cover. stb_image does so only if the background colour's
/// index is 0.
Result<Image> decodeGif(std::string_view bytes, ImageSize /*size*/) {
    constexpr std::size_t backgroundOffset = 11;
    return stb::decodeColorsUnlessShort(std::string(bytes).replace(backgroundOffset, 1, 1, '\0'));
}

}  // namespace

const ImageFormat gifFormat{isGif, sizeOfGif, decodeGif};

}  // namespace spindrift::io
