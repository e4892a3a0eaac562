#pragma once

#include "gl/buffer.hpp"

#include <glm/vec4.hpp>

namespace spindrift::gl {

/// A buffer of RGBA32UI texels that shaders read by index (shaders/texels.glsl). Where there are no texture buffers,
/// the GPU copies it into the rows of a texture.
class SPINDRIFT_API TexelBuffer {
public:
    /// `usage` is GL_DYNAMIC_COPY for a buffer that feedback writes: ANGLE on D3D11 binds no other kind directly.
    TexelBuffer(Context& gl, GLenum usage) : buffer_(gl), texture_(gl), copyMemory_(gl), usage_(usage) {}

    /// Makes room for this many texels, and loses the contents.
    Status allocate(std::size_t texels);
    /// Lets shaders see the first texels, after feedback has written them.
    void publish(std::size_t texels);
    /// Writes and publishes texels for which there is room.
    void write(std::span<const glm::uvec4> texels);
    void bind(int unit) const;

    const Buffer& buffer() const { return buffer_; }
    std::size_t capacity() const { return buffer_.size() / sizeof(glm::uvec4); }

private:
    Buffer buffer_;
    TextureName texture_;
    Memory copyMemory_;
    GLenum usage_;
};

}  // namespace spindrift::gl
