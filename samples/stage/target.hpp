#pragma once

#include "context/gl_api.hpp"

#include <glm/vec2.hpp>

#include <array>

namespace spindrift::samples {

/// The framebuffer, viewport and scissor test that are current when it is made.
class Destination {
public:
    Destination();
    void bind() const;

private:
    GLint framebuffer_ = 0;
    std::array<GLint, 4> viewport_{};
    bool scissored_;
};

/// Textures of colour and depth to draw into. They keep their names at any size.
class Target {
public:
    Target();
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target();

    /// A new size loses the pixels. A bright target holds values above 1, where the driver can draw them.
    Status resize(glm::ivec2 size, bool bright);
    /// For drawing into all of it.
    void bind() const;

    GLuint color() const { return textures_[0]; }
    GLuint depth() const { return textures_[1]; }

private:
    glm::ivec2 size_{0};
    GLuint framebuffer_ = 0;
    std::array<GLuint, 2> textures_{};
};

}  // namespace spindrift::samples
