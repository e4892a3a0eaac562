#include "gl/texel_buffer.hpp"

#include "gl/texture.hpp"

#include <bit>

namespace spindrift::gl {
namespace {

constexpr std::size_t texelBytes = sizeof(glm::uvec4);

/// A copy in a texture is either one short row or a number of whole rows.
std::size_t capacityFor(const Context& gl, std::size_t texels) {
    const std::size_t row = gl.has.texelsPerRow;
    texels = std::max<std::size_t>(texels, 1);
    if (row != 0) return texels <= row ? texels : (texels + row - 1) / row * row;
    const auto isRound = [](std::size_t bytes) { return std::has_single_bit(bytes) || (bytes & 0xff00U) == 0; };
    while (gl.workarounds.avoidsRoundBufferSizes && texels < gl.has.mostTexels && isRound(texels * texelBytes))
        ++texels;
    return texels;
}

}  // namespace

std::size_t TexelBuffer::bytesFor(const Context& gl, std::size_t texels) {
    return capacityFor(gl, texels) * texelBytes * (gl.has.texelsPerRow == 0 ? 1 : 2);
}

Status TexelBuffer::allocate(std::size_t texels) {
    Context& gl = buffer_.context();
    const std::size_t wanted = bytesFor(gl, texels);
    texels = capacityFor(gl, texels);
    if (texels > gl.has.mostTexels || wanted - std::min(wanted, bytes()) > gl.freeBytes()) return outOfMemory(wanted);
    texture_ = {};
    copyMemory_.set(0);
    if (Status allocated = buffer_.allocate(texels * texelBytes, usage_); !allocated) return allocated;

    texture_ = TextureName(gl);
    bind(0);
    if (gl.has.texelsPerRow == 0) {
        gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_.name());
        return {};
    }
    const auto width = static_cast<GLsizei>(std::min<std::size_t>(texels, gl.has.texelsPerRow));
    const auto rows = static_cast<GLsizei>(texels / width);
    if (gl.isDesktop()) {
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, width, rows, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr);
    } else {
        // Unless the storage is immutable, ANGLE on Vulkan publishes by way of the CPU.
        gl.TexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32UI, width, rows);
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    copyMemory_.set(buffer_.size());
    return {};
}

void TexelBuffer::publish(std::size_t first, std::size_t texels) {
    Context& gl = buffer_.context();
    const std::size_t row = gl.has.texelsPerRow;
    if (row == 0 || texels == 0) return;
    // Texels within one row are copied by themselves, and any others by whole rows.
    const std::size_t rows = (first + texels - 1) / row - first / row + 1;
    if (rows > 1) first -= first % row;
    bind(0);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_.name());
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(first % row), static_cast<GLint>(first / row),
                     static_cast<GLsizei>(rows > 1 ? row : texels), static_cast<GLsizei>(rows), GL_RGBA_INTEGER,
                     GL_UNSIGNED_INT, reinterpret_cast<const void*>(first * texelBytes));
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

void TexelBuffer::writeUnpublished(std::size_t first, std::span<const glm::uvec4> texels) {
    if (!texels.empty()) buffer_.write(first * texelBytes, std::as_bytes(texels));
}

void TexelBuffer::write(std::size_t first, std::span<const glm::uvec4> texels) {
    writeUnpublished(first, texels);
    publish(first, texels.size());
}

void TexelBuffer::stream(std::span<const glm::uvec4> texels) {
    buffer_.discard(usage_);
    write(0, texels);
}

void TexelBuffer::bind(int unit) const {
    Context& gl = buffer_.context();
    bindTexture(gl, unit, gl.has.texelsPerRow == 0 ? GL_TEXTURE_BUFFER : GL_TEXTURE_2D, texture_.get());
}

}  // namespace spindrift::gl
