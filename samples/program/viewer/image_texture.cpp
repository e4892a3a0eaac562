#include "program/viewer/image_texture.hpp"

#include "program/viewer/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cstdint>

namespace spindrift::samples {

ImTextureID textureIdOf(GLuint texture) {
    return (ImTextureID)(std::uintptr_t{texture});
}

ImageTexture::ImageTexture(const Image& image)
    : size_(static_cast<float>(image.width), static_cast<float>(image.height)) {
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.rgba.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);
}

ImageTexture::~ImageTexture() {
    glDeleteTextures(1, &name_);
}

void ImageTexture::draw(ImVec2 min, ImVec2 max) const {
    // Most sprites are white, so the chequer is darkened.
    constexpr ImU32 shade = IM_COL32(8, 10, 14, 205);
    const float scale = std::min((max.x - min.x) / size_.x, (max.y - min.y) / size_.y);
    const ImVec2 from((min.x + max.x - scale * size_.x) / 2, (min.y + max.y - scale * size_.y) / 2);
    const ImVec2 to(from.x + scale * size_.x, from.y + scale * size_.y);
    ImDrawList* list = ImGui::GetWindowDrawList();
    ImGui::RenderColorRectWithAlphaCheckerboard(list, from, to, shade, lines(0.6F), {0, 0});
    list->AddImage(textureIdOf(name_), from, to);
}

}  // namespace spindrift::samples
