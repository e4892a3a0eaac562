#include "program/capture.hpp"

#include "files/png.hpp"

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr int fullLevel = 255;

/// Recovers alpha by triangulation matting (Smith and Blinn, "Blue Screen Matting", 1996): what the particles cover is
/// what does not change between a black backdrop and a white one. Unlike a framebuffer's alpha, that holds for every
/// blend. Additive light covers nothing, but straight alpha cannot store light without coverage, so it gets the least
/// alpha that can carry it, which is its brightest channel.
Image matte(const Image& overBlack, const Image& overWhite, Image light) {
    for (std::size_t i = 0; i < light.rgba.size(); i += 4) {
        std::uint8_t* pixel = &light.rgba[i];
        int transmitted = 0;
        for (std::size_t c = i; c < i + 3; ++c) transmitted += std::max(overWhite.rgba[c] - overBlack.rgba[c], 0);
        const int alpha = std::max<int>(fullLevel - (transmitted + 1) / 3, std::max({pixel[0], pixel[1], pixel[2]}));
        pixel[3] = static_cast<std::uint8_t>(alpha);
        if (alpha == 0) continue;
        for (int c = 0; c < 3; ++c) pixel[c] = static_cast<std::uint8_t>((pixel[c] * fullLevel + alpha / 2) / alpha);
    }
    return light;
}

Result<Image> captureTransparent(const Stage& stage, Scene& scene, const Framebuffer& target) {
    if (const Status drawn = stage.drawOver(scene, {0, 0, 0, 1}); !drawn) return drawn.errors();
    const Image overBlack = target.read();
    if (const Status drawn = stage.drawOver(scene, Color(1)); !drawn) return drawn.errors();
    const Image overWhite = target.read();
    if (!stage.blooms(scene)) return matte(overBlack, overWhite, overBlack);
    if (const Status drawn = stage.drawLight(scene); !drawn) return drawn.errors();
    return matte(overBlack, overWhite, target.read());
}

}  // namespace

Result<Image> capture(const Stage& stage, Scene& scene, const Framebuffer& target, Background background) {
    if (background == Background::Transparent) return captureTransparent(stage, scene, target);
    if (const Status drawn = stage.draw(scene); !drawn) return drawn.errors();
    Image image = target.read();
    for (std::size_t i = 3; i < image.rgba.size(); i += 4) image.rgba[i] = fullLevel;
    return image;
}

Status writeCapture(Image image, Background background, const std::string& file) {
    return background == Background::Opaque ? writeOpaquePng(std::move(image), file) : writePng(image, file);
}

}  // namespace spindrift::samples
