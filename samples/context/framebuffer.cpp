#include "context/framebuffer.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <string>
#include <utility>

namespace spindrift::samples {
namespace {

void attach(GLuint renderbuffer, GLenum attachment, GLenum format, glm::ivec2 size) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

}  // namespace

void clearTo(const Color& color) {
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Result<Framebuffer> Framebuffer::create(glm::ivec2 size) {
    const std::string subject = "cannot draw " + std::to_string(size.x) + "x" + std::to_string(size.y) + " pixels: ";
    GLint longest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longest);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest) {
        return Error{
            ErrorCode::LimitExceeded, {}, subject + "this driver takes sides of 1 to " + std::to_string(longest)};
    }

    Framebuffer framebuffer;
    framebuffer.size_ = size;
    glGenFramebuffers(1, &framebuffer.name_);
    glGenRenderbuffers(2, framebuffer.renderbuffers_.data());
    framebuffer.bind();
    attach(framebuffer.renderbuffers_[0], GL_COLOR_ATTACHMENT0, GL_RGBA8, size);
    attach(framebuffer.renderbuffers_[1], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return Error{ErrorCode::OutOfMemory, {}, subject + "the driver has no room for them"};
    }
    return framebuffer;
}

Framebuffer::Framebuffer(Framebuffer&& other) noexcept {
    *this = std::move(other);
}

Framebuffer& Framebuffer::operator=(Framebuffer&& other) noexcept {
    std::swap(size_, other.size_);
    std::swap(name_, other.name_);
    std::swap(renderbuffers_, other.renderbuffers_);
    return *this;
}

Framebuffer::~Framebuffer() {
    if (name_ == 0) return;
    glDeleteFramebuffers(1, &name_);
    glDeleteRenderbuffers(2, renderbuffers_.data());
}

void Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, name_);
    glViewport(0, 0, size_.x, size_.y);
}

Image Framebuffer::read() const {
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{4} * size_.x;
    Image image{size_.x, size_.y, std::vector<std::uint8_t>(rowBytes * size_.y)};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());

    // GL gives the bottom row first.
    const auto row = [&](int y) { return image.rgba.begin() + y * rowBytes; };
    for (int y = 0; y < size_.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size_.y - 1 - y));
    return image;
}

}  // namespace spindrift::samples
