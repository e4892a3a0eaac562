#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"

#include <cstdlib>

namespace spindrift::io {
namespace {

enum class BmpCompression : std::uint32_t { Rgb = 0, Rle8 = 1, Rle4 = 2, BitFields = 3, AlphaBitFields = 6 };

/// Parses any version of the header, from OS/2's to Windows's BITMAPV5HEADER.
struct Bmp {
    explicit Bmp(std::string_view bytes) : pixels(slice(bytes, numberAt(bytes, 10, 4))) {
        constexpr std::size_t start = 14;  // The info header follows the file header, which has this size.
        constexpr std::size_t os2HeaderBytes = 12;
        constexpr std::size_t masksOffset = 40;
        constexpr std::size_t headerBytesWithAlphaMask = 56;
        const std::string_view header = slice(bytes, start, numberAt(bytes, start, 4));
        const bool isOs2 = header.size() == os2HeaderBytes;
        const std::size_t side = isOs2 ? 2 : 4;
        const std::int64_t height = static_cast<std::int32_t>(numberAt(header, 4 + side, side));
        size = ImageSize(numberAt(header, 4, side), std::abs(height));
        orientation.fromBottom = height > 0;
        bits = numberAt(header, 6 + 2 * side, 2);
        compression = static_cast<BmpCompression>(numberAt(header, 16, 4));

        // The masks are at the same offset, whether they are a part of the header or follow a shorter one.
        masks = bits == 16 ? rgb555 : bits == 24 ? rgb888 : argb8888;
        for (std::size_t i = 0; hasMasks() && i < masks.size(); ++i) {
            const bool isGiven =
                i < 3 || header.size() >= headerBytesWithAlphaMask || compression == BmpCompression::AlphaBitFields;
            masks[i] = isGiven ? numberAt(bytes, start + masksOffset + 4 * i, 4) : 0;
        }
        for (std::size_t i = 0; i < palette.size(); ++i) {
            palette[i] = unpack(numberAt(bytes, start + header.size() + i * (isOs2 ? 3 : 4), 3), rgb888);
        }
    }

    bool hasMasks() const {
        return compression == BmpCompression::BitFields || compression == BmpCompression::AlphaBitFields;
    }
    bool isRunLengthEncoded() const {
        return (compression == BmpCompression::Rle8 && bits == 8) || (compression == BmpCompression::Rle4 && bits == 4);
    }
    bool isUncompressed() const {
        if (bits == 16 || bits == 32) return compression == BmpCompression::Rgb || hasMasks();
        return compression == BmpCompression::Rgb && (bits == 1 || bits == 2 || bits == 4 || bits == 8 || bits == 24);
    }

    Pixel pixelAt(std::string_view row, std::size_t index) const {
        const std::size_t bit = index * bits;
        if (bits > 8) return unpack(numberAt(row, bit / 8, bits / 8), masks);
        return palette[numberAt(row, bit / 8, 1) >> (8 - bits - bit % 8) & ((1U << bits) - 1)];
    }

    std::string_view pixels;
    ImageSize size{0};
    Orientation orientation;
    std::uint32_t bits = 0;
    BmpCompression compression = BmpCompression::Rgb;
    ChannelMasks masks{};
    std::array<Pixel, 256> palette{};
};

/// Sets a pixel. One outside the image is ignored, because a run may go on into a row's padding.
void setPixel(Image& image, std::size_t x, std::size_t y, const Pixel& pixel) {
    if (x >= static_cast<std::size_t>(image.width) || y >= static_cast<std::size_t>(image.height)) return;
    std::copy(pixel.begin(), pixel.end(), &image.rgba[sizeof(Pixel) * (y * image.width + x)]);
}

Result<Image> readBmpRows(const Bmp& bmp) {
    const std::size_t rowBytes = (bmp.size.x * bmp.bits + 7) / 8;
    const std::size_t stride = (rowBytes + 3) / 4 * 4;
    if (bmp.pixels.size() < stride * (bmp.size.y - 1) + rowBytes) return truncatedFile();
    Image image = blankImage(bmp.size);
    for (std::size_t y = 0; y < bmp.size.y; ++y) {
        const std::string_view row = bmp.pixels.substr(y * stride);
        for (std::size_t x = 0; x < bmp.size.x; ++x) setPixel(image, x, y, bmp.pixelAt(row, x));
    }
    ignoreEmptyAlpha(image);
    return image;
}

/// Pixels that the runs skip stay transparent.
Result<Image> readBmpRuns(const Bmp& bmp) {
    enum Escape : std::uint32_t { EndOfRow, EndOfImage, Skip };
    Image image = blankImage(bmp.size);
    std::string_view rest = bmp.pixels;
    for (std::size_t x = 0, y = 0; y < bmp.size.y;) {
        if (rest.size() < 2) return truncatedFile();
        const std::uint32_t repeats = numberAt(rest, 0, 1);
        const std::uint32_t code = numberAt(rest, 1, 1);
        std::size_t length = 2;
        if (repeats > 0) {
            for (std::size_t i = 0; i < repeats && x < bmp.size.x; ++i) {
                setPixel(image, x++, y, bmp.pixelAt(rest.substr(1), i % (8 / bmp.bits)));
            }
        } else if (code == EndOfRow) {
            x = 0;
            ++y;
        } else if (code == EndOfImage) {
            break;
        } else if (code == Skip) {
            x += numberAt(rest, 2, 1);
            y += numberAt(rest, 3, 1);
            length += 2;
        } else {
            for (std::size_t i = 0; i < code; ++i) setPixel(image, x++, y, bmp.pixelAt(rest.substr(2), i));
            length += (code * bmp.bits + 15) / 16 * 2;
        }
        rest = slice(rest, length);
    }
    return image;
}

bool isBmp(std::string_view bytes) {
    return bytes.starts_with("BM");
}

Result<ImageSize> sizeOfBmp(std::string_view bytes) {
    const Bmp bmp(bytes);
    if (bmp.pixels.empty()) return truncatedFile();
    if (bmp.isUncompressed() || bmp.isRunLengthEncoded()) return bmp.size;
    return Error{ErrorCode::Unsupported, "",
                 "is a BMP of " + std::to_string(bmp.bits) + " bits with compression " +
                     std::to_string(static_cast<std::uint32_t>(bmp.compression)) + "; save it as a PNG"};
}

Result<Image> decodeBmp(std::string_view bytes, ImageSize /*size*/) {
    const Bmp bmp(bytes);
    Result<Image> image = bmp.isRunLengthEncoded() ? readBmpRuns(bmp) : readBmpRows(bmp);
    if (!image) return image;
    return reorient(*std::move(image), bmp.orientation);
}

}  // namespace

const ImageFormat bmpFormat{isBmp, sizeOfBmp, decodeBmp};

}  // namespace spindrift::io
