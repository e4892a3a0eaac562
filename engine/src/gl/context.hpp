#pragma once

#include <spindrift/engine.hpp>

#include <glad/gl.h>

#include <cstddef>
#include <memory>

namespace spindrift::gl {

/// Every choice that depends on the driver is made from these, and they are found in one place.
struct Capabilities {
    Dialect dialect = Dialect::Gl330;
    bool feedbackObjects = false;
    bool indexedBlending = false;  ///< Whether each draw buffer has its own factors and equations.
    /// Whether vertex shaders run on the CPU with both sides of every branch taken, and every output paid for.
    bool softwareVertices = false;
    /// A software rasteriser starts on nothing until a flush. With one after this many vertices it works beside the
    /// vertex shader, on triangles that are still in the cache. 0 where flushing only costs.
    std::uint32_t verticesPerFlush = 0;
    int clipDistances = 0;
    int textureSide = 0;
    int texelsPerRow = 0;        ///< Of the texture that stands in for a texture buffer; 0 where there are real ones.
    std::size_t mostTexels = 0;  ///< That a shader can read from one buffer.
};

/// The host's context, through a private loader: gl.DrawArrays is glDrawArrays.
struct Context : GladGLContext {
    Capabilities has;
    HostState hostState = HostState::Restore;
    ColorSpace colorSpace = ColorSpace::Srgb;
    std::size_t memoryLimit = 0;
    bool isTimed = false;  ///< Whether the host wants GPU times, and the driver has them.
    bool lost = false;     ///< Then no name may be deleted: it could be another context's by now.
    Statistics counted;

    bool isDesktop() const { return has.dialect == Dialect::Gl330; }
};

/// Loads the current context's functions. It is on the heap because every owner of a GL name points at it.
Result<std::unique_ptr<Context>> loadContext(const EngineOptions& options);

}  // namespace spindrift::gl
