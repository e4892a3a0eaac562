#pragma once

#include "gl/bindings.hpp"
#include "gl/workarounds.hpp"

#include <spindrift/engine.hpp>

#include <glad/gl.h>

#include <algorithm>
#include <cstddef>
#include <memory>

namespace spindrift::gl {

/// What the driver says that it can do.
struct Capabilities {
    Dialect dialect = Dialect::Gl330;
    bool feedbackObjects = false;
    bool indexedBlending = false;  ///< Whether each draw buffer has its own factors and equations.
    bool baseInstance = false;
    bool clipControl = false;
    bool compute = false;  ///< It is false too if the host wants none used.
    bool textureBuffers = false;
    bool textureBuffersAsExtension = false;  ///< ES 3.1 may have them so, and a shader must then ask for them.
    int clipDistances = 0;
    int drawBuffers = 0;
    int textureSide = 0;
    int texelsPerRow = 0;        ///< Textures this wide stand in for texture buffers, unless it is 0.
    std::size_t mostTexels = 0;  ///< A shader can read this many from one buffer.
};

/// The host's context, through a private loader: gl.DrawArrays is glDrawArrays.
struct Context : GladGLContext {
    Capabilities has;
    Workarounds workarounds;
    HostState hostState = HostState::Restore;
    ColorSpace colorSpace = ColorSpace::Srgb;
    std::size_t memoryLimit = 0;
    bool isTimed = false;  ///< Whether the host wants GPU times, and the driver has them.
    bool lost = false;     ///< Then no name may be deleted: it could be another context's by now.
    Statistics counted;
    KnownState known;
    HostTextures hostTextures;
    std::uint64_t timerDisruptions = 0;  ///< ES tells of each only once, so this counts them for all stopwatches.

    GLint integer(GLenum name) const {
        GLint value = 0;
        GetIntegerv(name, &value);
        return value;
    }
    bool isDesktop() const { return has.dialect == Dialect::Gl330; }
    std::size_t freeBytes() const { return memoryLimit - std::min(memoryLimit, counted.gpuBytes); }
};

/// Loads the current context's functions. It is on the heap because every owner of a GL name points at it.
Result<std::unique_ptr<Context>> loadContext(const EngineOptions& options);

}  // namespace spindrift::gl
