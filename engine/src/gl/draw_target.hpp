#pragma once

#include "gl/texture.hpp"

#include <array>

namespace spindrift::gl {

/// What must be known of the host's framebuffer, to draw elsewhere first and get the same picture.
struct TargetDescription {
    GLuint framebuffer = 0;
    glm::ivec2 origin{0};  ///< These two are the viewport.
    glm::ivec2 size{0};
    TextureFormat color{};  ///< It is the one of rgba8, srgba8 and rgba16f that blends as the host's does.
    std::optional<TextureFormat> depth{};
    GLenum depthFunction = GL_LESS;
    glm::vec2 depthRange{0, 1};
    bool depthIsZeroToOne = false;
    bool testsStencil = false;
    bool isMultisampled = false;
};

/// The host's framebuffer for the length of a draw. A shader that writes only the first draw buffer leaves the others
/// undefined, and in WebGL is an error, so they are switched off meanwhile.
class DrawTarget {
public:
    DrawTarget(Context& gl, const std::optional<FramebufferInfo>& told);
    DrawTarget(const DrawTarget&) = delete;
    DrawTarget& operator=(const DrawTarget&) = delete;
    ~DrawTarget();

    bool isMultisampled() const { return isMultisampled_; }

    /// Asks the driver, the first time. It gives none for a target that the engine cannot stand in for: one with an
    /// unusual format, a flipped clip space or clamped depth.
    const std::optional<TargetDescription>& describe();

private:
    Context& gl_;
    std::array<GLenum, 16> drawBuffers_{};
    int count_ = 1;
    bool isMultisampled_ = false;
    bool isDescribed_ = false;
    std::optional<TargetDescription> description_;
};

}  // namespace spindrift::gl
