#pragma once

#include "context/gl_api.hpp"

#include <glm/vec2.hpp>

#include <array>

namespace spindrift::samples {

/// Saves the framebuffer, viewport and scissor test that are current when it is made, so that they can be bound again.
class SavedFramebuffer {
public:
    SavedFramebuffer();
    void bind() const;

private:
    GLint framebuffer_ = 0;
    std::array<GLint, 4> viewport_{};
    bool scissored_;
};

/// Owns a colour and a depth texture to draw into. They keep their GL names when they are resized.
class RenderTarget {
public:
    RenderTarget();
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    ~RenderTarget();

    /// A new size loses the pixels. An HDR target holds values above 1, if the driver can draw into floats.
    Status resize(glm::ivec2 size, bool hdr);
    /// Binds the target for drawing into all of it.
    void bind() const;

    GLuint color() const { return textures_[0]; }
    GLuint depth() const { return textures_[1]; }

private:
    glm::ivec2 size_{0};
    GLuint framebuffer_ = 0;
    std::array<GLuint, 2> textures_{};
};

}  // namespace spindrift::samples
