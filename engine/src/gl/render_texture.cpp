#include "gl/render_texture.hpp"

#include "gl/state_guard.hpp"

namespace spindrift::gl {

Status RenderTexture::attach(GLuint framebuffer, const TextureFormat& format, const glm::ivec2& size) {
    Context& gl = *gl_;
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    if (format == format_ && size == size_) return {};
    detach();

    const StateGuard guard(gl, StateGuard::Work::Sorting);
    Result<TextureName> texture = allocateTexture(gl, format, size, 1, memory_);
    if (!texture) return texture.errors();
    texture_ = std::move(*texture);
    format_ = format;
    size_ = size;
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, format.attachment(), GL_TEXTURE_2D, texture_.get(), 0);
    return {};
}

void RenderTexture::detach() {
    if (texture_) gl_->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, format_.attachment(), GL_TEXTURE_2D, 0, 0);
    *this = RenderTexture(*gl_);
}

Status DepthCopy::copy(const TargetDescription& target, const PixelBox& box) {
    Context& gl = framebuffer_.context();
    const bool isNew = texture_.name() == 0;
    const glm::ivec2 size = glm::max(glm::max(target.origin + target.size, texture_.size()), 1);
    if (Status room = texture_.attach(framebuffer_.get(), *target.depth, size); !room) return room;
    if (isNew) {
        // Before GL 4.1, a framebuffer is incomplete if it names a colour attachment that it lacks.
        constexpr GLenum none = GL_NONE;
        gl.DrawBuffers(1, &none);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
        gl.ReadBuffer(none);
    }

    const PixelBox copied{glm::max(target.origin + box.first, 0), glm::max(target.origin + box.end, 0)};
    const auto& [first, end] = copied;
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
    if (gl.isDesktop() && !target.isMultisampled) {
        // Unlike a blit, this converts, so it holds even where a window's true format is not what it reports.
        bindForEditing(gl, GL_TEXTURE_2D, texture_.name());
        gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, first.x, first.y, first.x, first.y, copied.size().x, copied.size().y);
    } else {
        gl.BlitFramebuffer(first.x, first.y, end.x, end.y, first.x, first.y, end.x, end.y, GL_DEPTH_BUFFER_BIT,
                           GL_NEAREST);
    }
    return {};
}

}  // namespace spindrift::gl
