#include "resources/texture_cache.hpp"

#include <glm/gtc/color_space.hpp>

#include <cmath>

namespace spindrift {
namespace {

/// Multiplies the colours by alpha in the space in which they will be filtered and blended.
Image premultiplied(Image image, ColorSpace space) {
    constexpr float srgbGamma = 2.4F;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        std::uint8_t* pixel = &image.rgba[i];
        if (pixel[3] == 255) continue;
        const glm::vec3 color = glm::vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
        const float alpha = static_cast<float>(pixel[3]) / 255;
        const glm::vec3 product = space == ColorSpace::Linear
                                      ? glm::convertLinearToSRGB(glm::convertSRGBToLinear(color) * alpha, srgbGamma)
                                      : color * alpha;
        for (int c = 0; c < 3; ++c) pixel[c] = static_cast<std::uint8_t>(std::lround(255 * product[c]));
    }
    return image;
}

}  // namespace

Result<std::shared_ptr<const gl::ImageTexture>> TextureCache::get(const std::shared_ptr<const Image>& image,
                                                                  ImageUse use) {
    using Texture = std::shared_ptr<const gl::ImageTexture>;
    std::erase_if(entries_, [](const std::weak_ptr<const Entry>& entry) { return entry.expired(); });
    for (const std::weak_ptr<const Entry>& each : entries_) {
        const std::shared_ptr<const Entry> entry = each.lock();
        if (entry->use == use && (entry->image == image || *entry->image == *image)) {
            return Texture(entry, &entry->texture);
        }
    }
    const gl::TexelKind kind = use == ImageUse::Numbers ? gl::TexelKind::Numbers : gl::TexelKind::Colors;
    Result<gl::ImageTexture> texture = use == ImageUse::PremultipliedColors
                                           ? gl::ImageTexture::create(gl_, premultiplied(*image, gl_.colorSpace))
                                           : gl::ImageTexture::create(gl_, *image, kind);
    if (!texture) return texture.errors();
    const auto entry = std::make_shared<const Entry>(Entry{std::move(*texture), image, use});
    entries_.push_back(entry);
    return Texture(entry, &entry->texture);
}

}  // namespace spindrift
