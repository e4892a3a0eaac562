#pragma once

#include "gl/name.hpp"

#include <array>
#include <limits>
#include <utility>

namespace spindrift::gl {

/// Flushes the pieces of one long draw to a software rasteriser. The driver queues 64 of them, and with its queue full
/// it waits in a way that leaves its threads idle. So this waits a little sooner, for the oldest piece alone.
class Pacer {
public:
    explicit Pacer(Context& gl) : gl_(gl) {}

    void flush() {
        FenceName newest(gl_, gl_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
        gl_.Flush();
        const FenceName oldest = std::exchange(fences_[flushes_++ % fences_.size()], std::move(newest));
        if (oldest && gl_.ClientWaitSync != nullptr) {
            gl_.ClientWaitSync(oldest.get(), 0, std::numeric_limits<GLuint64>::max());
        }
    }

private:
    Context& gl_;
    std::array<FenceName, 48> fences_{};
    std::size_t flushes_ = 0;
};

}  // namespace spindrift::gl
