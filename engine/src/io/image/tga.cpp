#include "io/bytes.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"
#include "io/image/stb.hpp"

namespace spindrift::io {
namespace {

enum class TgaKind : std::uint32_t { Mapped = 1, Color = 2, Grey = 3 };

struct Tga {
    static constexpr std::size_t headerBytes = 18;
    static constexpr std::uint32_t runLengthFlag = 8;  ///< This bit is in the image type.

    explicit Tga(std::string_view bytes)
        : kind(static_cast<TgaKind>(numberAt(bytes, 2, 1) & ~runLengthFlag)),
          isRunLengthEncoded((numberAt(bytes, 2, 1) & runLengthFlag) != 0),
          isRightToLeft((numberAt(bytes, 17, 1) & 16U) != 0),
          alphaBits(numberAt(bytes, 17, 1) & 15U),
          firstEntry(numberAt(bytes, 3, 2)),
          pixelBytes((numberAt(bytes, 16, 1) + 7) / 8),
          colorBytes(kind == TgaKind::Mapped ? (numberAt(bytes, 7, 1) + 7) / 8 : pixelBytes) {
        const std::string_view body = slice(bytes, headerBytes + numberAt(bytes, 0, 1));
        const std::size_t entries = numberAt(bytes, 1, 1) == 1 ? numberAt(bytes, 5, 2) : 0;
        map = body.substr(0, entries * ((numberAt(bytes, 7, 1) + 7) / 8));
        pixels = body.substr(map.size());
    }

    /// stb_image misreads a palette that does not start at entry 0, and drops the alpha of a 16-bit colour. It is told
    /// that such pixels are grey, so that it hands them back as they are.
    bool isUnpackedHere() const { return kind != TgaKind::Grey && pixelBytes <= 2; }

    TgaKind kind;
    bool isRunLengthEncoded;
    bool isRightToLeft;
    std::uint32_t alphaBits;
    std::uint32_t firstEntry;
    std::size_t pixelBytes;
    std::size_t colorBytes;
    std::string_view map;
    std::string_view pixels;
};

/// Returns the file without its identifier and palette.
std::string plainTga(std::string_view bytes, const Tga& tga) {
    std::string plain = std::string(8, '\0').append(bytes.substr(8, Tga::headerBytes - 8)).append(tga.pixels);
    const TgaKind kind = tga.isUnpackedHere() ? TgaKind::Grey : tga.kind;
    plain[2] = static_cast<char>(static_cast<std::uint32_t>(kind) | (tga.isRunLengthEncoded ? Tga::runLengthFlag : 0));
    plain[16] = static_cast<char>(8 * tga.pixelBytes);
    return plain;
}

/// A pixel's first byte has come back as its grey, and any second one as its alpha.
Status unpackTgaPixels(const Tga& tga, Image& image) {
    const ChannelMasks argb1555{rgb555[0], rgb555[1], rgb555[2], tga.alphaBits == 1 ? 0x8000U : 0};
    const ChannelMasks& masks = tga.colorBytes == 2 ? argb1555 : tga.colorBytes == 3 ? rgb888 : argb8888;
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += sizeof(Pixel)) {
        std::uint32_t packed = pixel[0] | (tga.pixelBytes == 2 ? pixel[3] << 8U : 0);
        if (tga.kind == TgaKind::Mapped) {
            const std::uint32_t entry = packed - tga.firstEntry;
            if (entry >= tga.map.size() / tga.colorBytes) {
                return Error{ErrorCode::Syntax, "", "names a colour which its palette lacks"};
            }
            packed = numberAt(tga.map, entry * tga.colorBytes, tga.colorBytes);
        }
        std::copy_n(unpack(packed, masks).begin(), sizeof(Pixel), pixel);
    }
    return {};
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
        if (tga.alphaBits != 8) ignoreEmptyAlpha(image);
        return;
    }
    const std::uint32_t meaning = numberAt(slice(bytes, area), attributesTypeOffset, 1);
    if (meaning < straight) makeOpaque(image);
    if (meaning == premultiplied) unpremultiply(image);
}

bool isTga(std::string_view bytes) {
    if (bytes.size() < Tga::headerBytes || numberAt(bytes, 1, 1) > 1) return false;
    const Tga tga(bytes);
    const bool hasSmallPixels = tga.pixelBytes == 1 || tga.pixelBytes == 2;
    const bool hasColors = tga.colorBytes >= 2 && tga.colorBytes <= 4;
    if (tga.kind == TgaKind::Mapped) return hasSmallPixels && hasColors;
    return tga.kind == TgaKind::Grey ? hasSmallPixels : tga.kind == TgaKind::Color && hasColors;
}

Result<ImageSize> sizeOfTga(std::string_view bytes) {
    return ImageSize(numberAt(bytes, 12, 2), numberAt(bytes, 14, 2));
}

Result<Image> decodeTga(std::string_view bytes, ImageSize size) {
    constexpr std::size_t longestRun = 128;
    const Tga tga(bytes);
    if (tga.pixels.size() < tga.pixelBytes * size.x * size.y / (tga.isRunLengthEncoded ? longestRun : 1))
        return truncatedFile();
    Result<Image> image = stb::decodeColorsUnlessShort(plainTga(bytes, tga));
    if (!image) return image;
    if (const Status unpacked = tga.isUnpackedHere() ? unpackTgaPixels(tga, *image) : Status(); !unpacked)
        return unpacked.errors();
    interpretTgaAlpha(bytes, tga, *image);
    return reorient(*std::move(image), {.fromRight = tga.isRightToLeft});
}

}  // namespace

const ImageFormat tgaFormat{isTga, sizeOfTga, decodeTga};

}  // namespace spindrift::io
