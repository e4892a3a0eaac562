#include "gl/draw_target.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace spindrift::gl {
namespace {

/// One attachment of the draw framebuffer.
struct Attachment {
    const Context& gl;
    GLenum point;

    GLint ask(GLenum name) const {
        GLint value = 0;
        gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, point, name, &value);
        return value;
    }
    bool exists() const { return ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE; }
    bool isFloat() const { return ask(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT; }
};

std::optional<TextureFormat> colorFormatOf(const Context& gl) {
    Attachment color{gl, static_cast<GLenum>(gl.integer(GL_DRAW_BUFFER0))};
    if (gl.isDesktop() && color.point == GL_BACK) color.point = GL_BACK_LEFT;
    if (color.point == GL_FRONT) color.point = GL_FRONT_LEFT;
    if (color.point == GL_NONE || color.point == GL_FRONT_AND_BACK || !color.exists()) return {};
    if (color.isFloat()) return rgba16f;
    if (color.ask(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) != 8) return {};
    const bool encodes = color.ask(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB &&
                         (!gl.isDesktop() || gl.IsEnabled(GL_FRAMEBUFFER_SRGB) == GL_TRUE);
    return encodes ? srgba8 : rgba8;
}

/// A blit of depth needs exactly the same format on both sides, with any stencil that is packed into it.
std::optional<TextureFormat> depthFormatOf(const Attachment& depth, const Attachment& stencil) {
    const bool hasStencil = stencil.exists() && stencil.ask(GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
    const GLint bits = depth.ask(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    if (bits == 16) return depth16;
    if (bits == 24) return hasStencil ? depth24Stencil8 : depth24;
    if (!depth.isFloat()) return {};
    return hasStencil ? depth32fStencil8 : depth32f;
}

std::optional<TargetDescription> describeTarget(const Context& gl) {
    TargetDescription target{.framebuffer = static_cast<GLuint>(gl.integer(GL_DRAW_FRAMEBUFFER_BINDING))};
    const bool isWindow = target.framebuffer == 0;
    if (isWindow && gl.workarounds.hidesWindowFormats) return {};
    if (gl.has.clipControl && gl.integer(GL_CLIP_ORIGIN) != GL_LOWER_LEFT) return {};
    if (gl.isDesktop() && gl.IsEnabled(GL_DEPTH_CLAMP) == GL_TRUE) return {};
    const std::optional<TextureFormat> color = colorFormatOf(gl);
    if (!color) return {};
    target.color = *color;
    if (const Attachment depth{gl, isWindow ? GLenum{GL_DEPTH} : GL_DEPTH_ATTACHMENT}; depth.exists()) {
        target.depth = depthFormatOf(depth, {gl, isWindow ? GL_STENCIL : depth.point});
        if (!target.depth) return {};
    }
    glm::ivec4 viewport{};
    gl.GetIntegerv(GL_VIEWPORT, glm::value_ptr(viewport));
    target.origin = {viewport.x, viewport.y};
    target.size = {viewport.z, viewport.w};
    target.depthFunction = gl.integer(GL_DEPTH_FUNC);
    gl.GetFloatv(GL_DEPTH_RANGE, glm::value_ptr(target.depthRange));
    target.depthIsZeroToOne = gl.has.clipControl && gl.integer(GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE;
    target.testsStencil = gl.IsEnabled(GL_STENCIL_TEST) == GL_TRUE;
    target.isMultisampled = gl.integer(GL_SAMPLE_BUFFERS) > 0;
    return target;
}

}  // namespace

DrawTarget::DrawTarget(Context& gl, const std::optional<FramebufferInfo>& told) : gl_(gl) {
    const int most = std::min(gl.has.drawBuffers, static_cast<int>(drawBuffers_.size()));
    if (told || gl.hostState == HostState::Reset) {
        const FramebufferInfo info = told.value_or(FramebufferInfo{});
        std::iota(drawBuffers_.begin(), drawBuffers_.end(), GL_COLOR_ATTACHMENT0);
        count_ = std::min(info.colorAttachments, most);
        isMultisampled_ = info.multisampled;
    } else {
        isMultisampled_ = gl.integer(GL_SAMPLE_BUFFERS) > 0;
        for (int i = 0; i < most; ++i) {
            drawBuffers_[i] = gl.integer(GL_DRAW_BUFFER0 + i);
            if (drawBuffers_[i] != GL_NONE) count_ = i + 1;
        }
    }
    if (count_ > 1) gl.DrawBuffers(1, drawBuffers_.data());
}

DrawTarget::~DrawTarget() {
    if (count_ > 1) gl_.DrawBuffers(count_, drawBuffers_.data());
}

const std::optional<TargetDescription>& DrawTarget::describe() {
    if (!std::exchange(isDescribed_, true)) description_ = describeTarget(gl_);
    return description_;
}

}  // namespace spindrift::gl
