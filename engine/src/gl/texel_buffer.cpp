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

    if (gl.has.texelsPerRow == 0) {
        texture_ = TextureName(gl);
        bindForEditing(gl, GL_TEXTURE_BUFFER, texture_.get());
        gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_.name());
        return {};
    }
    const std::size_t width = std::min<std::size_t>(texels, gl.has.texelsPerRow);
    Result<TextureName> copy = allocateTexture(gl, rgba32ui, glm::ivec2(width, texels / width), 1, copyMemory_);
    if (copy) texture_ = std::move(*copy);
    if (!copy) release();
    return copy.errors();
}

void TexelBuffer::publish(std::size_t first, std::size_t texels) {
    Context& gl = buffer_.context();
    const std::size_t row = gl.has.texelsPerRow;
    if (row == 0 || texels == 0) return;
    bindForEditing(gl, GL_TEXTURE_2D, texture_.get());
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_.name());
    // That takes at most three rectangles: the end of a row, whole rows, and the start of a row.
    for (const std::size_t end = first + texels; first < end;) {
        const std::size_t width = std::min(row - first % row, end - first);
        const std::size_t rows = width == row ? (end - first) / row : 1;
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(first % row), static_cast<GLint>(first / row),
                         static_cast<GLsizei>(width), static_cast<GLsizei>(rows), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                         reinterpret_cast<const void*>(first * texelBytes));
        first += width * rows;
    }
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

void TexelBuffer::clear(std::size_t texels) {
    buffer_.clear(texels * texelBytes);
}

void TexelBuffer::bind(int unit) const {
    Context& gl = buffer_.context();
    bindTexture(gl, unit, gl.has.texelsPerRow == 0 ? GL_TEXTURE_BUFFER : GL_TEXTURE_2D, texture_.get());
}

}  // namespace spindrift::gl
