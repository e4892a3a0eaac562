#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"

namespace spindrift::io {
namespace {

enum class TgaKind : std::uint32_t { Mapped = 1, Color = 2, Grey = 3 };

struct Tga {
    static constexpr std::size_t headerBytes = 18;
    static constexpr std::uint32_t runLengthFlag = 8;  ///< This bit is in the image type.
    // These bits are in the image descriptor.
    static constexpr std::uint32_t alphaBitsMask = 15;
    static constexpr std::uint32_t rightToLeftFlag = 16;
    static constexpr std::uint32_t topToBottomFlag = 32;

    explicit Tga(std::string_view bytes)
        : kind(static_cast<TgaKind>(numberAt(bytes, 2, 1) & ~runLengthFlag)),
          isRunLengthEncoded((numberAt(bytes, 2, 1) & runLengthFlag) != 0),
          firstEntry(numberAt(bytes, 3, 2)),
          entryBytes((numberAt(bytes, 7, 1) + 7) / 8),
          pixelBytes((numberAt(bytes, 16, 1) + 7) / 8),
          descriptor(numberAt(bytes, 17, 1)) {
        const std::string_view body = slice(bytes, headerBytes + numberAt(bytes, 0, 1));
        if (numberAt(bytes, 1, 1) == 1) map = body.substr(0, numberAt(bytes, 5, 2) * entryBytes);
        pixels = body.substr(map.size());
    }

    std::uint32_t alphaBits() const { return descriptor & alphaBitsMask; }
    std::size_t colorBytes() const { return kind == TgaKind::Mapped ? entryBytes : pixelBytes; }

    ChannelMasks masks() const {
        if (kind == TgaKind::Grey) return {0xFF, 0xFF, 0xFF, pixelBytes == 2 ? 0xFF00U : 0};
        if (colorBytes() == 2) return {rgb555[0], rgb555[1], rgb555[2], alphaBits() == 1 ? 0x8000U : 0};
        return colorBytes() == 3 ? rgb888 : argb8888;
    }

    TgaKind kind;
    bool isRunLengthEncoded;
    std::uint32_t firstEntry;
    std::size_t entryBytes;
    std::size_t pixelBytes;
    std::uint32_t descriptor;
    std::string_view map;
    std::string_view pixels;
};

/// Returns the pixels in the order of the file. A run may cross from row to row.
Result<Image> readTgaPixels(const Tga& tga, ImageSize size) {
    Image image{static_cast<int>(size.x), static_cast<int>(size.y)};
    image.rgba.reserve(sizeof(Pixel) * size.x * size.y);
    const ChannelMasks masks = tga.masks();
    std::string_view rest = tga.pixels;
    for (std::size_t left = std::size_t{size.x} * size.y; left > 0;) {
        // A packet's top bit marks a run, and its other bits hold the count less one. An uncompressed file is read
        // as if it were a series of the longest literal packets.
        const std::uint32_t packet = tga.isRunLengthEncoded ? numberAt(rest, 0, 1) : 127;
        const bool repeats = packet >= 128;
        const std::size_t count = std::min<std::size_t>(packet % 128 + 1, left);
        const std::size_t length = tga.pixelBytes * (repeats ? 1 : count);
        rest = slice(rest, tga.isRunLengthEncoded ? 1 : 0);
        if (rest.size() < length) return truncatedFile();
        for (std::size_t i = 0; i < count; ++i) {
            std::uint32_t packed = numberAt(rest, repeats ? 0 : i * tga.pixelBytes, tga.pixelBytes);
            if (tga.kind == TgaKind::Mapped) {
                const std::uint32_t entry = packed - tga.firstEntry;
                if (entry >= tga.map.size() / tga.entryBytes) {
                    return Error{ErrorCode::Syntax, "", "names a colour which its palette lacks"};
                }
                packed = numberAt(tga.map, entry * tga.entryBytes, tga.entryBytes);
            }
            for (const std::uint8_t channel : unpack(packed, masks)) image.rgba.push_back(channel);
        }
        rest.remove_prefix(length);
        left -= count;
    }
    return image;
}

/// A file of version 2 may say, in its extension area, what its fourth channel means.
void interpretTgaAlpha(std::string_view bytes, const Tga& tga, Image& image) {
    constexpr std::uint32_t straight = 3;
    constexpr std::uint32_t premultiplied = 4;
    constexpr std::size_t footerBytes = 26;
    constexpr std::size_t attributesTypeOffset = 494;
    const bool hasFooter = bytes.ends_with(std::string_view("TRUEVISION-XFILE.\0", 18));
    const std::uint32_t area = hasFooter ? numberAt(bytes, bytes.size() - footerBytes, 4) : 0;
    if (area == 0) {
        if (tga.alphaBits() != 8) ignoreEmptyAlpha(image);
        return;
    }
    const std::uint32_t meaning = numberAt(slice(bytes, area), attributesTypeOffset, 1);
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += sizeof(Pixel)) {
        if (meaning < straight) pixel[3] = 255;
        for (int i = 0; meaning == premultiplied && pixel[3] > 0 && i < 3; ++i) {
            pixel[i] = static_cast<std::uint8_t>(std::min((pixel[i] * 255 + pixel[3] / 2) / pixel[3], 255));
        }
    }
}

bool isTga(std::string_view bytes) {
    if (bytes.size() < Tga::headerBytes || numberAt(bytes, 1, 1) > 1) return false;
    const Tga tga(bytes);
    const bool hasSmallPixels = tga.pixelBytes == 1 || tga.pixelBytes == 2;
    const bool hasColors = tga.colorBytes() >= 2 && tga.colorBytes() <= 4;
    if (tga.kind == TgaKind::Mapped) return hasSmallPixels && hasColors;
    return tga.kind == TgaKind::Grey ? hasSmallPixels : tga.kind == TgaKind::Color && hasColors;
}

Result<ImageSize> sizeOfTga(std::string_view bytes) {
    return ImageSize(numberAt(bytes, 12, 2), numberAt(bytes, 14, 2));
}

Result<Image> decodeTga(std::string_view bytes, ImageSize size) {
    const Tga tga(bytes);
    Result<Image> image = readTgaPixels(tga, size);
    if (!image) return image;
    interpretTgaAlpha(bytes, tga, *image);
    return reorient(*std::move(image), {.fromRight = (tga.descriptor & Tga::rightToLeftFlag) != 0,
                                        .fromBottom = (tga.descriptor & Tga::topToBottomFlag) == 0});
}

}  // namespace

const ImageFormat tgaFormat{isTga, sizeOfTga, decodeTga};

}  // namespace spindrift::io
