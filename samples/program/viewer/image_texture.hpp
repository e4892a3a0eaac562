#pragma once

#include "context/gl_api.hpp"

#include <spindrift/asset.hpp>

#include <imgui.h>

namespace spindrift::samples {

/// Converts a GL texture's name to Dear ImGui's, whose type depends on its version.
ImTextureID textureIdOf(GLuint texture);

/// Owns a texture that holds an image, for Dear ImGui to draw. It must live until the frame has been drawn.
class ImageTexture {
public:
    explicit ImageTexture(const Image& image);
    ImageTexture(const ImageTexture&) = delete;
    ImageTexture& operator=(const ImageTexture&) = delete;
    ~ImageTexture();

    /// Draws it as large as fits in the middle of a rectangle, over a chequer that shows its alpha.
    void draw(ImVec2 min, ImVec2 max) const;

private:
    GLuint name_ = 0;
    ImVec2 size_;
};

}  // namespace spindrift::samples
