#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"
#include "io/image/stb.hpp"

#include <spindrift/limits.hpp>

#include <optional>

namespace spindrift::io {
namespace {

/// Cameras store pixels as the sensor gave them, and say in an Exif tag which way is up.
Orientation orientationInExif(std::string_view tiff) {
    constexpr std::uint32_t orientationTag = 0x112;
    constexpr std::size_t entryBytes = 12;
    const bool isBigEndian = tiff.starts_with("MM");
    const std::string_view directory = slice(tiff, numberAt(tiff, 4, 4, isBigEndian));
    const std::string_view entries = slice(directory, 2, entryBytes * numberAt(directory, 0, 2, isBigEndian));
    for (std::size_t at = 0; at < entries.size(); at += entryBytes) {
        if (numberAt(entries, at, 2, isBigEndian) != orientationTag) continue;
        const std::uint32_t code = numberAt(entries, at + 8, 2, isBigEndian);
        return {.fromRight = code == 2 || code == 3 || code == 6 || code == 7,
                .fromBottom = code == 3 || code == 4 || code == 7 || code == 8,
                .isTransposed = code >= 5 && code <= 8};
    }
    return {};
}

/// stb_image writes past its tables if one has more than 256 codes, and reads on past the segment if one is unfinished.
bool areValidHuffmanTables(std::string_view tables) {
    constexpr std::size_t headerBytes = 17;
    while (!tables.empty()) {
        std::size_t codes = 0;
        for (std::size_t length = 1; length < headerBytes; ++length) codes += numberAt(tables, length, 1);
        if (codes > 256 || headerBytes + codes > tables.size()) return false;
        tables.remove_prefix(headerBytes + codes);
    }
    return true;
}

/// Collects what a walk over the file's segments finds.
struct Jpeg {
    std::optional<ImageSize> size;
    Orientation orientation;
    std::size_t scans = 0;

    Status add(std::uint32_t marker, std::string_view segment) {
        enum Marker : std::uint32_t {
            Baseline = 0xC0,
            Progressive = 0xC2,
            Huffman = 0xC4,
            LastFrame = 0xCF,
            Scan = 0xDA,
            Exif = 0xE1
        };
        if (marker == Huffman) {
            if (!areValidHuffmanTables(segment)) return Error{ErrorCode::Syntax, "", "has a damaged Huffman table"};
        } else if (marker >= Baseline && marker <= LastFrame && !size) {
            if (marker > Progressive || numberAt(segment, 0, 1) != 8) {
                return Error{ErrorCode::Unsupported, "",
                             "is a lossless, arithmetic-coded or 12-bit JPEG; save it as a PNG or an ordinary JPEG"};
            }
            size = ImageSize(bigEndianAt(segment, 3, 2), bigEndianAt(segment, 1, 2));
        } else if (marker == Exif && segment.starts_with("Exif")) {
            orientation = orientationInExif(slice(segment, 6));
        } else if (marker == Scan && ++scans > limits::jpegScans) {
            // A scan of a few bytes can cost a pass over the whole image.
            return pastLimit(limits::jpegScans, "scans");
        }
        return {};
    }
};

Result<Jpeg> walkJpeg(std::string_view bytes) {
    constexpr std::uint32_t firstRestartMarker = 0xD0;
    constexpr std::uint32_t endMarker = 0xD9;
    Jpeg jpeg;
    for (std::size_t at = 2; (at = bytes.find('\xFF', at)) != std::string_view::npos;) {
        const std::uint32_t marker = numberAt(bytes, ++at, 1);
        if (marker == endMarker) return jpeg;
        // A scan's data has escaped bytes and restart markers, and any marker may follow padding.
        if (marker == 0 || marker == 0xFF || (marker >= firstRestartMarker && marker < endMarker)) continue;
        const std::string_view segment = slice(bytes, at + 1, bigEndianAt(bytes, at + 1, 2));
        if (const Status added = jpeg.add(marker, slice(segment, 2)); !added) return added.errors();
        at += 1 + segment.size();
    }
    return truncatedFile();
}

bool isJpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8");
}

Result<ImageSize> sizeOfJpeg(std::string_view bytes) {
    const Result<Jpeg> jpeg = walkJpeg(bytes);
    if (!jpeg) return jpeg.errors();
    if (!jpeg->size || jpeg->scans == 0) return truncatedFile();
    return *jpeg->size;
}

Result<Image> decodeJpeg(std::string_view bytes, ImageSize size) {
    // Each block of 64 pixels takes at least a bit. stb_image would make up the blocks that are missing.
    if (bytes.size() < size.x * size.y / 64 / 8) return truncatedFile();
    Result<Image> image = stb::decodeColors(bytes);
    if (!image) return image;
    return reorient(*std::move(image), walkJpeg(bytes)->orientation);
}

}  // namespace

const ImageFormat jpegFormat{isJpeg, sizeOfJpeg, decodeJpeg};

}  // namespace spindrift::io
