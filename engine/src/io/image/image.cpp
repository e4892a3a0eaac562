#include "effect/memory_guard.hpp"
#include "io/bytes.hpp"
#include "io/files.hpp"
#include "io/image/formats.hpp"
#include "io/image/pixels.hpp"
#include "io/probe.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

namespace spindrift::io {
namespace {

struct ImageHeader {
    const ImageFormat* format;
    ImageSize size;

    std::size_t pixels() const { return std::size_t{size.x} * size.y; }
};

Result<ImageHeader> readImageHeader(std::string_view bytes) {
    if (bytes.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    for (const ImageFormat* format :
         {&pngFormat, &jpegFormat, &gifFormat, &webpFormat, &ddsFormat, &bmpFormat, &tgaFormat}) {
        if (!format->matches(bytes)) continue;
        const Result<ImageSize> size = format->size(bytes);
        if (!size) return size.errors();
        if (std::max(size->x, size->y) > limits::imageSide) return pastLimit(limits::imageSide, "pixels a side");
        if (std::min(size->x, size->y) == 0) return Error{ErrorCode::Syntax, "", "has no pixels"};
        return ImageHeader{format, *size};
    }
    return Error{ErrorCode::Syntax, "", "is not a PNG, JPEG, GIF, WebP, DDS, TGA or BMP image"};
}

Result<ImageHeader> readHeightMapHeader(std::string_view bytes) {
    Result<ImageHeader> header = readImageHeader(bytes);
    if (header && header->pixels() > limits::gridCells) return pastLimit(limits::gridCells, "samples");
    return header;
}

/// Takes each pixel's luma as its height. The weights are BT.601's in 256ths, which is what stb_image uses for a PNG.
HeightMap heightsOf(const Image& image) {
    HeightMap map{glm::uvec2(image.width, image.height)};
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += sizeof(Pixel)) {
        map.values.push_back(static_cast<float>(77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) / (256 * 255));
    }
    return map;
}

}  // namespace

Result<std::size_t> probeImage(std::string_view bytes) {
    const Result<ImageHeader> header = readImageHeader(bytes);
    if (!header) return header.errors();
    return header->pixels() * sizeof(Pixel);
}

Result<std::size_t> probeHeightMap(std::string_view bytes) {
    const Result<ImageHeader> header = readHeightMapHeader(bytes);
    if (!header) return header.errors();
    return header->pixels() * sizeof(float);
}

Result<Image> decodeImage(std::string_view bytes) {
    return orOutOfMemory([&]() -> Result<Image> {
        const Result<ImageHeader> header = readImageHeader(bytes);
        if (!header) return header.errors();
        return header->format->decode(bytes, header->size);
    });
}

Result<HeightMap> decodeHeightMap(std::string_view bytes) {
    return orOutOfMemory([&]() -> Result<HeightMap> {
        const Result<ImageHeader> header = readHeightMapHeader(bytes);
        if (!header) return header.errors();
        if (header->format == &pngFormat) return decodePngHeights(bytes, header->size);
        const Result<Image> image = header->format->decode(bytes, header->size);
        if (!image) return image.errors();
        return heightsOf(*image);
    });
}

}  // namespace spindrift::io
