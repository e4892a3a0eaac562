#include "gl/buffer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace spindrift::gl {
namespace {

constexpr GLenum workTarget = GL_COPY_WRITE_BUFFER;

/// WebGL2 refuses to capture into a buffer that is still bound anywhere else, so no binding outlives its use.
class Bound {
public:
    explicit Bound(const Buffer& buffer) : gl_(buffer.context()) { gl_.BindBuffer(workTarget, buffer.name()); }
    Bound(const Bound&) = delete;
    Bound& operator=(const Bound&) = delete;
    ~Bound() { gl_.BindBuffer(workTarget, 0); }

    Context* operator->() const { return &gl_; }

private:
    Context& gl_;
};

}  // namespace

Status Buffer::allocate(std::size_t bytes, GLenum usage) {
    if (!memory_.mayGrowTo(bytes)) return outOfMemory(bytes);
    const Bound gl(*this);
    gl->BufferData(workTarget, static_cast<GLsizeiptr>(bytes), nullptr, usage);
    // The size tells of a failure without glGetError, which would take the host's errors too.
    GLint64 granted = 0;
    gl->GetBufferParameteri64v(workTarget, GL_BUFFER_SIZE, &granted);
    const bool succeeded = static_cast<std::size_t>(granted) == bytes;
    memory_.set(succeeded ? bytes : 0);
    if (succeeded) return {};
    gl->GetError();
    return outOfMemory(bytes);
}

void Buffer::discard(GLenum usage) {
    const Bound gl(*this);
    gl->BufferData(workTarget, static_cast<GLsizeiptr>(size()), nullptr, usage);
}

void Buffer::stream(std::span<const std::byte> bytes, GLenum usage) {
    const Bound gl(*this);
    gl->BufferData(workTarget, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
    gl->counted.uploadBytes += bytes.size();
    memory_.set(bytes.size());
}

void Buffer::write(std::size_t offset, std::span<const std::byte> bytes) {
    const Bound gl(*this);
    gl->BufferSubData(workTarget, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()), bytes.data());
    gl->counted.uploadBytes += bytes.size();
}

void Buffer::copyFrom(const Buffer& source, std::size_t from, std::size_t to, std::size_t bytes) const {
    const Bound gl(*this);
    gl->BindBuffer(GL_COPY_READ_BUFFER, source.name());
    gl->CopyBufferSubData(GL_COPY_READ_BUFFER, workTarget, static_cast<GLintptr>(from), static_cast<GLintptr>(to),
                          static_cast<GLsizeiptr>(bytes));
    gl->BindBuffer(GL_COPY_READ_BUFFER, 0);
}

void Buffer::clear(std::size_t bytes) {
    if (context().isDesktop()) {
        const Bound gl(*this);
        return gl->ClearBufferSubData(workTarget, GL_R8UI, 0, static_cast<GLsizeiptr>(bytes), GL_RED_INTEGER,
                                      GL_UNSIGNED_BYTE, nullptr);
    }
    // ES cannot clear a buffer, so a few zeros are doubled until they fill it.
    constexpr std::array<std::byte, 64> zeros{};
    write(0, std::span(zeros).first(std::min(bytes, zeros.size())));
    for (std::size_t done = zeros.size(); done < bytes; done *= 2)
        copyFrom(*this, 0, done, std::min(done, bytes - done));
}

Status Buffer::read(std::size_t offset, std::span<std::byte> into) const {
    if (into.empty()) return {};
    const Bound gl(*this);
    const auto start = static_cast<GLintptr>(offset);
    const auto size = static_cast<GLsizeiptr>(into.size());
    if (gl->GetBufferSubData != nullptr) {  // GLES lacks this, and WebGL2 lacks mapping.
        gl->GetBufferSubData(workTarget, start, size, into.data());
        return {};
    }
    const void* mapped = gl->MapBufferRange(workTarget, start, size, GL_MAP_READ_BIT);
    if (mapped == nullptr) return Error{ErrorCode::Gl, "", "the driver could not map a buffer for reading"};
    std::memcpy(into.data(), mapped, into.size());
    gl->UnmapBuffer(workTarget);
    return {};
}

}  // namespace spindrift::gl
