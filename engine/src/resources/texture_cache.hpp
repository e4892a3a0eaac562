#pragma once

#include "gl/texture.hpp"

#include <memory>
#include <vector>

namespace spindrift {

enum class ImageUse { PremultipliedColors, StraightColors, Numbers };

/// Uploads equal images once, whichever effects they come from. A texture goes when its last user does.
class TextureCache {
public:
    explicit TextureCache(gl::Context& gl) : gl_(gl) {}

    Result<std::shared_ptr<const gl::ImageTexture>> get(const std::shared_ptr<const Image>& image, ImageUse use);

private:
    struct Entry {
        gl::ImageTexture texture;
        std::shared_ptr<const Image> image;
        ImageUse use;
    };

    gl::Context& gl_;
    std::vector<std::weak_ptr<const Entry>> entries_;
};

}  // namespace spindrift
