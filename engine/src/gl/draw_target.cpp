#include "gl/draw_target.hpp"

#include <algorithm>
#include <numeric>

namespace spindrift::gl {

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

}  // namespace spindrift::gl
