#include "render_target.hpp"

#include "require.hpp"

#include <GL/glew.h>

namespace {

constexpr std::array<GLenum, RenderTarget::colorAttachments> drawBuffers{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};

void attachMultisampled(GLenum attachment, GLenum format, glm::ivec2 size) {
    constexpr int samples = 4;
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

GLuint attachTexture(GLenum attachment, glm::ivec2 size) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

}  // namespace

RenderTarget::RenderTarget(glm::ivec2 size) : size_(size) {
    glGenFramebuffers(1, &resolved_);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
    for (int i = 0; i < colorAttachments; ++i) textures_[i] = attachTexture(drawBuffers[i], size);

    glGenFramebuffers(1, &multisampled_);
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    for (const GLenum attachment : drawBuffers) attachMultisampled(attachment, GL_RGBA8, size);
    attachMultisampled(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size);
    glDrawBuffers(colorAttachments, drawBuffers.data());
    require(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE, "cannot make the render target");
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    glViewport(0, 0, size_.x, size_.y);
    glEnable(GL_DEPTH_TEST);
}

void RenderTarget::clear(const glm::vec3& color) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    const glm::vec4 opaque(color, 1);
    glClearBufferfv(GL_COLOR, 0, &opaque.x);
}

void RenderTarget::copyToWindow() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_);
    for (int i = 0; i < colorAttachments; ++i) {
        glReadBuffer(drawBuffers[i]);
        glDrawBuffer(drawBuffers[i]);
        glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glActiveTexture(GL_TEXTURE0 + i);
        glBindTexture(GL_TEXTURE_2D, textures_[i]);
    }
    glGenerateMipmap(GL_TEXTURE_2D);  // The glow was bound last, and its smaller levels are its blur.

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size_.x, size_.y);
    glDisable(GL_DEPTH_TEST);
    composite_.use();
    composite_.set("picture", 0);
    composite_.set("glow", 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
