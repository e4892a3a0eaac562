#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"

#include <cstdlib>

namespace spindrift::io {
namespace {

enum class BmpCoding : std::uint32_t { Plain = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

/// Any version of the header, from OS/2's to the fifth of Windows.
struct Bmp {
    explicit Bmp(std::string_view bytes) : pixels(slice(bytes, numberAt(bytes, 10, 4))) {
        constexpr std::size_t start = 14;
        const std::string_view header = slice(bytes, start, numberAt(bytes, start, 4));
        const bool isOs2 = header.size() == 12;
        const std::size_t side = isOs2 ? 2 : 4;
        const std::int64_t height = static_cast<std::int32_t>(numberAt(header, 4 + side, side));
        size = ImageSize(numberAt(header, 4, side), std::abs(height));
        orientation.fromBottom = height > 0;
        bits = numberAt(header, 6 + 2 * side, 2);
        coding = static_cast<BmpCoding>(numberAt(header, 16, 4));

        // The masks have one place, whether the header reaches over them or ends before.
        masks = bits == 16 ? rgb555 : bits == 24 ? rgb888 : argb8888;
        for (std::size_t i = 0; hasMasks() && i < masks.size(); ++i) {
            const bool isGiven = i < 3 || header.size() >= 56 || coding == BmpCoding::MasksWithAlpha;
            masks[i] = isGiven ? numberAt(bytes, start + 40 + 4 * i, 4) : 0;
        }
        for (std::size_t i = 0; i < palette.size(); ++i) {
            palette[i] = unpack(numberAt(bytes, start + header.size() + i * (isOs2 ? 3 : 4), 3), rgb888);
        }
    }

    bool hasMasks() const { return coding == BmpCoding::Masks || coding == BmpCoding::MasksWithAlpha; }
    bool hasRuns() const {
        return (coding == BmpCoding::Runs8 && bits == 8) || (coding == BmpCoding::Runs4 && bits == 4);
    }
    bool hasRows() const {
        if (bits == 16 || bits == 32) return coding == BmpCoding::Plain || hasMasks();
        return coding == BmpCoding::Plain && (bits == 1 || bits == 2 || bits == 4 || bits == 8 || bits == 24);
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
    BmpCoding coding = BmpCoding::Plain;
    ChannelMasks masks{};
    std::array<Pixel, 256> palette{};
};

/// Passes over a pixel outside the image, as a run may go on into a row's padding.
void put(Image& image, std::size_t x, std::size_t y, const Pixel& pixel) {
    if (x >= static_cast<std::size_t>(image.width) || y >= static_cast<std::size_t>(image.height)) return;
    std::copy(pixel.begin(), pixel.end(), &image.rgba[sizeof(Pixel) * (y * image.width + x)]);
}

Result<Image> readBmpRows(const Bmp& bmp) {
    const std::size_t rowBytes = (bmp.size.x * bmp.bits + 7) / 8;
    const std::size_t stride = (rowBytes + 3) / 4 * 4;
    if (bmp.pixels.size() < stride * (bmp.size.y - 1) + rowBytes) return cutShort();
    Image image = blankImage(bmp.size);
    for (std::size_t y = 0; y < bmp.size.y; ++y) {
        const std::string_view row = bmp.pixels.substr(y * stride);
        for (std::size_t x = 0; x < bmp.size.x; ++x) put(image, x, y, bmp.pixelAt(row, x));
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
        if (rest.size() < 2) return cutShort();
        const std::uint32_t repeats = numberAt(rest, 0, 1);
        const std::uint32_t code = numberAt(rest, 1, 1);
        std::size_t length = 2;
        if (repeats > 0) {
            for (std::size_t i = 0; i < repeats && x < bmp.size.x; ++i) {
                put(image, x++, y, bmp.pixelAt(rest.substr(1), i % (8 / bmp.bits)));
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
            for (std::size_t i = 0; i < code; ++i) put(image, x++, y, bmp.pixelAt(rest.substr(2), i));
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
    if (bmp.pixels.empty()) return cutShort();
    if (bmp.hasRows() || bmp.hasRuns()) return bmp.size;
    return Error{ErrorCode::Unsupported, "",
                 "is a BMP of " + std::to_string(bmp.bits) + " bits with compression " +
                     std::to_string(static_cast<std::uint32_t>(bmp.coding)) + "; save it as a PNG"};
}

Result<Image> decodeBmp(std::string_view bytes, ImageSize /*size*/) {
    const Bmp bmp(bytes);
    Result<Image> image = bmp.hasRuns() ? readBmpRuns(bmp) : readBmpRows(bmp);
    if (!image) return image;
    return upright(*std::move(image), bmp.orientation);
}

}  // namespace

const ImageFormat bmpFormat{isBmp, sizeOfBmp, decodeBmp};

}  // namespace spindrift::io
