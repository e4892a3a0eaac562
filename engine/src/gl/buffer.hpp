#pragma once

#include "gl/memory.hpp"
#include "gl/name.hpp"

#include <span>

namespace spindrift::gl {

/// A buffer object. Its own work goes through GL_COPY_WRITE_BUFFER, which it leaves unbound.
class Buffer {
public:
    explicit Buffer(Context& gl) : name_(gl), memory_(gl) {}

    /// Replaces the storage with undefined contents.
    Status allocate(std::size_t bytes, GLenum usage);
    /// Does the same at the present size, and asks the driver nothing.
    void discard(GLenum usage);
    /// Replaces the storage with these bytes, so that no draw still reading the old ones is waited for.
    void stream(std::span<const std::byte> bytes, GLenum usage = GL_STREAM_DRAW);
    void write(std::size_t offset, std::span<const std::byte> bytes);
    /// Copies bytes on the GPU. The source goes through GL_COPY_READ_BUFFER, which is left unbound as well.
    void copyFrom(const Buffer& source, std::size_t from, std::size_t to, std::size_t bytes) const;
    /// Sets the first bytes to zero. It needs a context that has compute shaders.
    void clear(std::size_t bytes);

    /// Waits for the GPU, if it is still writing.
    Status read(std::size_t offset, std::span<std::byte> into) const;

    GLuint name() const { return name_.get(); }
    std::size_t size() const { return memory_.bytes(); }
    Context& context() const { return name_.context(); }

private:
    BufferName name_;
    Memory memory_;
};

}  // namespace spindrift::gl
