#include "stage/render_target.hpp"

#include <string>

namespace spindrift::samples {
namespace {

struct Format {
    GLenum attachment;
    GLint internal;
    GLenum channels;
    GLenum type;
    GLint filter;
};

constexpr Format bytes{GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR};
constexpr Format halves{GL_COLOR_ATTACHMENT0, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR};
constexpr Format depths{GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST};

void attach(GLuint texture, const Format& format, glm::ivec2 size) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format.internal, size.x, size.y, 0, format.channels, format.type, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, format.attachment, GL_TEXTURE_2D, texture, 0);
}

bool isComplete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

}  // namespace

SavedFramebuffer::SavedFramebuffer() : scissored_(glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer_);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
}

void SavedFramebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    if (scissored_) glEnable(GL_SCISSOR_TEST);
}

RenderTarget::RenderTarget() {
    glGenFramebuffers(1, &framebuffer_);
    glGenTextures(2, textures_.data());
}

RenderTarget::~RenderTarget() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(2, textures_.data());
}

Status RenderTarget::resize(glm::ivec2 size, bool hdr) {
    if (size == size_) return {};
    const SavedFramebuffer before;
    bind();
    attach(depth(), depths, size);
    attach(color(), hdr ? halves : bytes, size);
    if (!isComplete()) attach(color(), bytes, size);  // GLES draws into floats only by an extension.
    // A size past the driver's limit leaves the old storage in place.
    const bool made = isComplete() && glGetError() == GL_NO_ERROR;
    before.bind();
    size_ = made ? size : glm::ivec2(0);
    if (made) return {};
    return Error{ErrorCode::OutOfMemory,
                 {},
                 "cannot draw " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                     " pixels: the driver has no room for the stage"};
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace spindrift::samples
