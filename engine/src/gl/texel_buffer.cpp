#include "gl/texel_buffer.hpp"

#include "gl/texture.hpp"

namespace spindrift::gl {
namespace {

GLsizei rowsFor(const Context& gl, std::size_t texels) {
    return static_cast<GLsizei>((texels + gl.has.texelsPerRow - 1) / gl.has.texelsPerRow);
}

}  // namespace

Status TexelBuffer::allocate(std::size_t texels) {
    Context& gl = buffer_.context();
    const int width = gl.has.texelsPerRow;
    if (width != 0) texels = static_cast<std::size_t>(rowsFor(gl, texels)) * width;
    const std::size_t bytes = texels * sizeof(glm::uvec4);
    const bool copyFits = width == 0 || copyMemory_.mayGrowTo(2 * bytes - std::min(bytes, buffer_.size()));
    if (texels > gl.has.mostTexels || !copyFits) return outOfMemory(bytes);
    if (Status allocated = buffer_.allocate(bytes, usage_); !allocated) return allocated;

    texture_ = TextureName(gl);
    bind(0);
    if (width == 0) {
        gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_.name());
        return {};
    }
    const GLsizei rows = std::max(rowsFor(gl, texels), 1);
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

void TexelBuffer::publish(std::size_t texels) {
    Context& gl = buffer_.context();
    if (gl.has.texelsPerRow == 0 || texels == 0) return;
    bind(0);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_.name());
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, gl.has.texelsPerRow, rowsFor(gl, texels), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                     nullptr);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

void TexelBuffer::write(std::span<const glm::uvec4> texels) {
    buffer_.write(std::as_bytes(texels));
    publish(texels.size());
}

void TexelBuffer::bind(int unit) const {
    Context& gl = buffer_.context();
    bindTexture(gl, unit, gl.has.texelsPerRow == 0 ? GL_TEXTURE_BUFFER : GL_TEXTURE_2D, texture_.get());
}

}  // namespace spindrift::gl
