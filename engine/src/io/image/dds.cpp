#include "effect/text.hpp"
#include "io/bytes.hpp"
#include "io/image/blocks.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"

#include <optional>

namespace spindrift::io {
namespace {

/// Describes the first image of a DDS file. Its smaller mipmaps and other layers follow it, and are not read.
struct Dds {
    std::string_view pixels;
    std::optional<BlockFormat> compression{};  ///< Plain pixels have none.
    std::size_t pixelBytes = 4;
    ChannelMasks masks{};
    bool isPremultiplied = false;
};

constexpr std::size_t ddsHeaderBytes = 128;

Error unsupportedDds(const std::string& format) {
    return {ErrorCode::Unsupported, "", "is a DDS image of " + format + "; save it as BC1, BC2, BC3 or 8-bit RGBA"};
}

/// Direct3D 10 added a second header, which names a DXGI_FORMAT. Each comes typeless, normalised and as sRGB.
Result<Dds> readDx10Header(std::string_view bytes) {
    constexpr std::size_t headerBytes = 20;
    constexpr std::uint32_t premultipliedMode = 2;
    Dds dds{.pixels = slice(bytes, headerBytes), .isPremultiplied = (numberAt(bytes, 16, 4) & 7U) == premultipliedMode};
    const std::uint32_t format = numberAt(bytes, 0, 4);
    if (format >= 70 && format <= 78) {
        dds.compression = format <= 72 ? BlockFormat::Bc1 : format <= 75 ? BlockFormat::Bc2 : BlockFormat::Bc3;
    } else if (format >= 27 && format <= 29) {
        dds.masks = {0xFF, 0xFF00, 0xFF0000, 0xFF000000};
    } else if (format == 87 || format == 90 || format == 91) {
        dds.masks = argb8888;
    } else if (format == 88 || format == 92 || format == 93) {
        dds.masks = rgb888;
    } else {
        return unsupportedDds("DXGI format " + std::to_string(format));
    }
    return dds;
}

Result<Dds> readDdsHeader(std::string_view bytes) {
    enum Flag : std::uint32_t { AlphaPixels = 1, AlphaOnly = 2, FourCc = 4, Rgb = 0x40, Luminance = 0x20000 };
    if (bytes.size() <= ddsHeaderBytes) return truncatedFile();
    Dds dds{.pixels = bytes.substr(ddsHeaderBytes), .pixelBytes = numberAt(bytes, 88, 4) / 8};
    const std::uint32_t flags = numberAt(bytes, 80, 4);
    if ((flags & FourCc) != 0) {
        const std::string_view code = bytes.substr(84, 4);
        if (code == "DX10") return readDx10Header(dds.pixels);
        if (code < "DXT1" || code > "DXT5") {
            // A code may also be the number of a D3DFORMAT.
            return unsupportedDds("format " + (code[3] == 0 ? std::to_string(numberAt(code, 0, 4)) : quote(code)));
        }
        dds.compression = code == "DXT1" ? BlockFormat::Bc1 : code <= "DXT3" ? BlockFormat::Bc2 : BlockFormat::Bc3;
        dds.isPremultiplied = code == "DXT2" || code == "DXT4";
        return dds;
    }
    if ((flags & (Rgb | Luminance | AlphaOnly)) == 0 || dds.pixelBytes == 0 || dds.pixelBytes > 4) {
        return unsupportedDds("an unknown pixel format");
    }
    for (std::size_t i = 0; i < 3; ++i) dds.masks[i] = numberAt(bytes, (flags & Luminance) != 0 ? 92 : 92 + 4 * i, 4);
    dds.masks[3] = (flags & (AlphaPixels | AlphaOnly)) != 0 ? numberAt(bytes, 104, 4) : 0;
    return dds;
}

Result<ImageSize> sizeOfDds(std::string_view bytes) {
    if (const Status header = readDdsHeader(bytes); !header) return header.errors();
    return ImageSize(numberAt(bytes, 16, 4), numberAt(bytes, 12, 4));
}

Result<Image> decodeDds(std::string_view bytes, ImageSize size) {
    const Dds dds = *readDdsHeader(bytes);
    const ImageSize blocks = (size + 3U) / 4U;
    const std::size_t length =
        dds.compression ? bytesPerBlock(*dds.compression) * blocks.x * blocks.y : dds.pixelBytes * size.x * size.y;
    if (dds.pixels.size() < length) return truncatedFile();
    Image image = blankImage(size);
    if (dds.compression) {
        decodeBlocks(*dds.compression, dds.pixels, image);
    } else {
        // An image that is only alpha is a mask, and is white so that a particle's colour tints it.
        const bool isMask = (dds.masks[0] | dds.masks[1] | dds.masks[2]) == 0;
        auto next = image.rgba.begin();
        for (std::size_t at = 0; at < length; at += dds.pixelBytes) {
            Pixel pixel = unpack(numberAt(dds.pixels, at, dds.pixelBytes), dds.masks);
            if (isMask) pixel = {255, 255, 255, pixel[3]};
            next = std::copy(pixel.begin(), pixel.end(), next);
        }
    }
    if (dds.isPremultiplied) unpremultiply(image);
    return image;
}

}  // namespace

const ImageFormat ddsFormat{isDds, sizeOfDds, decodeDds};

}  // namespace spindrift::io
