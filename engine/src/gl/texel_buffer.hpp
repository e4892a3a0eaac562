#pragma once

#include "gl/buffer.hpp"

#include <glm/vec4.hpp>

namespace spindrift::gl {

/// A buffer of RGBA32UI texels that shaders read by index. Where there are no texture buffers, the GPU copies it into
/// the rows of a texture.
class TexelBuffer {
public:
    /// `usage` is GL_DYNAMIC_COPY for a buffer that feedback writes: ANGLE on D3D11 binds no other kind directly.
    TexelBuffer(Context& gl, GLenum usage) : buffer_(gl), copyMemory_(gl), usage_(usage) {}

    /// A buffer with room for this many texels takes this much GPU memory.
    static std::size_t bytesFor(const Context& gl, std::size_t texels);

    /// Makes room for this many texels, and loses the contents. So may a failure.
    Status allocate(std::size_t texels);
    void release() { *this = TexelBuffer(buffer_.context(), usage_); }
    /// Lets shaders see texels that feedback has written.
    void publish(std::size_t first, std::size_t texels);
    /// Writes texels for which there is room. Shaders see them once they are published.
    void writeUnpublished(std::size_t first, std::span<const glm::uvec4> texels);
    /// Writes and publishes texels for which there is room.
    void write(std::size_t first, std::span<const glm::uvec4> texels);
    /// Replaces all the contents with these, so that no draw still reading the old ones is waited for.
    void stream(std::span<const glm::uvec4> texels);
    /// Sets the first texels to zero, by copies on the GPU. They must then be published.
    void clear(std::size_t texels);
    void bind(int unit) const;

    const Buffer& buffer() const { return buffer_; }
    std::size_t capacity() const { return buffer_.size() / sizeof(glm::uvec4); }
    std::size_t bytes() const { return buffer_.size() + copyMemory_.bytes(); }

private:
    Buffer buffer_;
    TextureName texture_;
    Memory copyMemory_;
    GLenum usage_;
};

/// Views structs that are whole texels long as those texels.
template <class T>
std::span<const glm::uvec4> asTexels(std::span<const T> structs) {
    static_assert(sizeof(T) % sizeof(glm::uvec4) == 0);
    return {reinterpret_cast<const glm::uvec4*>(structs.data()), structs.size_bytes() / sizeof(glm::uvec4)};
}

}  // namespace spindrift::gl
