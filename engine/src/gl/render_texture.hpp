#pragma once

#include "gl/draw_target.hpp"

namespace spindrift::gl {

/// The pixels from `first` up to `end`.
struct PixelBox {
    glm::ivec2 first{0};
    glm::ivec2 end{0};

    glm::ivec2 size() const { return glm::max(end - first, 0); }
    std::size_t pixels() const { return static_cast<std::size_t>(size().x) * size().y; }
};

/// A texture that is attached to a framebuffer of the engine's, and follows the format and size that it is asked for.
class RenderTexture {
public:
    explicit RenderTexture(Context& gl) : memory_(gl), gl_(&gl) {}

    /// Loses the contents if the format or the size changes. It needs a guard for redirecting.
    Status attach(GLuint framebuffer, const TextureFormat& format, const glm::ivec2& size);
    /// Frees the texture. Its framebuffer must be bound for drawing.
    void detach();

    GLuint name() const { return texture_.get(); }
    const glm::ivec2& size() const { return size_; }

private:
    TextureName texture_;
    Memory memory_;
    Context* gl_;
    TextureFormat format_{};
    glm::ivec2 size_{0};
};

/// A copy of the host's depth buffer that shaders can read, with each pixel at the same place.
class DepthCopy {
public:
    explicit DepthCopy(Context& gl) : texture_(gl), framebuffer_(gl) {}

    /// Copies these pixels of the viewport, from a target that has depth. It needs a guard for redirecting.
    Status copy(const TargetDescription& target, const PixelBox& box);

    GLuint texture() const { return texture_.name(); }
    GLuint framebuffer() const { return framebuffer_.get(); }

private:
    RenderTexture texture_;
    FramebufferName framebuffer_;
};

}  // namespace spindrift::gl
