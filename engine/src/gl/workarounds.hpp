#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace spindrift::gl {

/// Everything that the engine does differently for particular drivers. None of it changes a result. Only
/// findWorkarounds knows which driver is which: the rest of the engine reads these members.
struct Workarounds {
    static constexpr std::uint32_t off = std::numeric_limits<std::uint32_t>::max();

    /// Some drivers refuse a vertex shader that gives no position, but llvmpipe spends a tenth of a pass on storing it.
    bool omitsPosition = false;
    /// llvmpipe pays for each primitive that it captures, so a row with this many items goes three at a time.
    std::uint32_t leastItemsAsTriangles = off;
    /// llvmpipe runs both sides of every branch, so this many survivors in a row get a program with no birth code.
    std::uint32_t leastSurvivorsInOwnPass = off;
    /// For the same reason an early exit from a draw shader saves it nothing, and takes it a quarter longer to compile.
    bool exitsEarly = true;
    /// Pixels are shaded in blocks, and those along an edge between two triangles twice. So an octagon gains by its
    /// area and loses by its width, and pays only if what it leaves out would fill this many rows of the sprite. A
    /// graphics card's blocks are 2 pixels wide. llvmpipe's are 4, and it spends far more on each triangle.
    float leastTrimmedRows = 4;
    /// A watchdog resets a GPU that spends about two seconds on one submission, so a long draw is flushed after this
    /// many vertices. llvmpipe rasterises nothing until a flush, and with far more of them it works beside the vertex
    /// shader, on triangles that are still in the cache.
    std::uint32_t verticesPerFlush = 12'000'000;
    /// llvmpipe compiles a shader again when the size of a buffer that it samples becomes a power of two, or when the
    /// second byte of that size, which it mistakes for a mipmap level, becomes zero.
    bool avoidsRoundBufferSizes = false;
    /// Mesa lays out a vertex array anew once it has changed this many times, and llvmpipe then compiles again. So the
    /// first draw is preceded by that many empty ones.
    std::uint32_t changesToSettleVertexArray = 0;
    /// llvmpipe compiles a fragment shader again for a draw inside an occlusion query, so a warm-up draws both ways.
    bool warmsUpInOcclusionQuery = false;
    /// Drivers generate a fragment shader's code for the formats of the framebuffer, so a warm-up is best drawn in the
    /// host's. But in ES and WebGL some formats make a blended draw an error, which the host would then find.
    bool warmsUpInHostFramebuffer = false;
    /// A canvas may have other formats than WebGL reports, so its depth cannot be copied.
    bool hidesWindowFormats = false;
};

/// Takes the strings GL_RENDERER and GL_VERSION.
Workarounds findWorkarounds(std::string_view renderer, std::string_view version);

}  // namespace spindrift::gl
