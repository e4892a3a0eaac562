#include "io/image/pixels.hpp"

#include <algorithm>

namespace spindrift::io {

Pixel unpack(std::uint32_t packed, const ChannelMasks& masks) {
    Pixel pixel{0, 0, 0, 255};
    for (std::size_t i = 0; i < pixel.size(); ++i) {
        const std::uint64_t full = masks[i];
        if (full != 0) pixel[i] = static_cast<std::uint8_t>(((packed & full) * 255 + full / 2) / full);
    }
    return pixel;
}

Image blankImage(glm::uvec2 size) {
    return {static_cast<int>(size.x), static_cast<int>(size.y),
            std::vector<std::uint8_t>(sizeof(Pixel) * size.x * size.y)};
}

Image reorient(Image stored, Orientation orientation) {
    const auto [fromRight, fromBottom, isTransposed] = orientation;
    if (!fromRight && !fromBottom && !isTransposed) return stored;
    Image image =
        blankImage(isTransposed ? glm::uvec2(stored.height, stored.width) : glm::uvec2(stored.width, stored.height));
    std::uint8_t* next = image.rgba.data();
    for (int y = 0; y < image.height; ++y) {
        const int down = fromBottom ? image.height - 1 - y : y;
        for (int x = 0; x < image.width; ++x) {
            const int along = fromRight ? image.width - 1 - x : x;
            const int index = isTransposed ? along * stored.width + down : down * stored.width + along;
            next = std::copy_n(&stored.rgba[sizeof(Pixel) * index], sizeof(Pixel), next);
        }
    }
    return image;
}

void makeOpaque(Image& image) {
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += sizeof(Pixel)) image.rgba[alpha] = 255;
}

void unpremultiply(Image& image) {
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += sizeof(Pixel)) {
        for (int i = 0; pixel[3] > 0 && i < 3; ++i) {
            pixel[i] = static_cast<std::uint8_t>(std::min((pixel[i] * 255 + pixel[3] / 2) / pixel[3], 255));
        }
    }
}

void ignoreEmptyAlpha(Image& image) {
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += sizeof(Pixel)) {
        if (image.rgba[alpha] != 0) return;
    }
    makeOpaque(image);
}

}  // namespace spindrift::io
