#include "gl/context_mark.hpp"

#include "gl/texture.hpp"

#include <atomic>

namespace spindrift::gl {
namespace {

/// The address tells apart two copies of the library in one process.
std::string uniqueText() {
    static std::atomic<std::uint64_t> marks = 0;
    return "spindrift " + std::to_string(reinterpret_cast<std::uintptr_t>(&marks)) + " " + std::to_string(++marks);
}

}  // namespace

ContextMark::ContextMark(Context& gl)
    : text_(uniqueText()), shader_(gl, gl.CreateShader(GL_VERTEX_SHADER)), texture_(gl), framebuffer_(gl) {
    const char* text = text_.c_str();
    gl.ShaderSource(shader_.get(), 1, &text, nullptr);
    bindForEditing(gl, GL_TEXTURE_2D, texture_.get());
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.get(), 0);
}

bool ContextMark::isIn(Context& current) const {
    if (current.IsShader(shader_.get()) == GL_FALSE || current.IsFramebuffer(framebuffer_.get()) == GL_FALSE)
        return false;
    std::string source(text_.size() + 2, '\0');
    GLsizei length = 0;
    current.GetShaderSource(shader_.get(), static_cast<GLsizei>(source.size()), &length, source.data());
    if (source.substr(0, length) != text_) return false;

    const auto ofAttachment = [&](GLenum name) {
        GLint value = 0;
        current.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, &value);
        return static_cast<GLuint>(value);
    };
    current.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
    return ofAttachment(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE &&
           ofAttachment(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) == texture_.get();
}

}  // namespace spindrift::gl
