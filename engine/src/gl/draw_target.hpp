#pragma once

#include "gl/context.hpp"

#include <array>

namespace spindrift::gl {

/// The host's framebuffer for the length of a draw. A shader that writes only the first draw buffer leaves the others
/// undefined, and in WebGL is an error, so they are switched off meanwhile.
class DrawTarget {
public:
    DrawTarget(Context& gl, const std::optional<FramebufferInfo>& told);
    DrawTarget(const DrawTarget&) = delete;
    DrawTarget& operator=(const DrawTarget&) = delete;
    ~DrawTarget();

    bool isMultisampled() const { return isMultisampled_; }

private:
    Context& gl_;
    std::array<GLenum, 16> drawBuffers_{};
    int count_ = 1;
    bool isMultisampled_ = false;
};

}  // namespace spindrift::gl
