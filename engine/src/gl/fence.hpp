#pragma once

#include "gl/name.hpp"

namespace spindrift::gl {

/// Marks the commands so far, and sends them on their way so that the mark is sure to be reached.
inline FenceName startFence(Context& gl) {
    FenceName fence(gl, gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.Flush();
    return fence;
}

/// Whether the GPU has finished the commands before a fence. It never waits.
inline bool hasPassed(const FenceName& fence) {
    GLint status = GL_UNSIGNALED;
    fence.context().GetSynciv(fence.get(), GL_SYNC_STATUS, 1, nullptr, &status);
    return status == GL_SIGNALED;
}

}  // namespace spindrift::gl
