#pragma once

#include <spindrift/engine.hpp>

#include <cstddef>

namespace spindrift::test {

/// Counts what engines asked of GL, seen from outside them.
struct GlTraffic {
    std::size_t calls = 0;     ///< Counts calls of any function in gl_functions.hpp.
    std::size_t compiles = 0;  ///< Counts shaders, not programs.
    std::size_t links = 0;
    /// Counts programs that drew for the first time. Most drivers generate a program's machine code only then.
    std::size_t firstDraws = 0;
    /// This is the most attribute slots that one linked program reads, without GLSL's built-in inputs, or that one
    /// vertex array feeds. A linker drops the attributes that a shader declares and never reads, so only the array
    /// shows those.
    std::size_t mostAttributeSlots = 0;
    std::size_t passes = 0;                 ///< Counts transform-feedback passes.
    std::size_t feedbackVertices = 0;       ///< Counts the vertices processed in those passes.
    std::size_t dispatches = 0;             ///< Counts those of compute shaders.
    std::size_t mostUnflushedVertices = 0;  ///< This is the most that were drawn or captured between two flushes.
    std::size_t passesAfterTriangles = 0;   ///< Counts feedback passes that follow a draw of triangles.
    std::size_t copiedTexels = 0;           ///< Counts what the GPU copies from buffers to textures.
    std::size_t bufferBytes = 0;            ///< Counts what the CPU writes to buffers, or maps.
    std::size_t texels = 0;                 ///< Counts what the CPU writes to textures.
    std::size_t waits = 0;                  ///< Counts calls that read back or finish.
    std::size_t queries = 0;                ///< Counts calls that ask for state.
    std::size_t driverAllocations = 0;      ///< Counts operator new within GL calls, as when a driver generates code.
};

/// This is the headless context's loader, with counters around its functions.
GlLoader::Function spyingGetProcAddress(const char* name);

/// Returns the traffic since the last call.
GlTraffic takeGlTraffic();

/// Waits for the GPU. Unlike glFinish on Zink, it returns only once each of the engines' fences reads as passed.
void finishGpu();

/// Counts the GL names of every kind that engines have made, less those that they have deleted. Only a difference
/// between two readings means anything, since the names of a lost context are never deleted.
std::ptrdiff_t liveGlNames();

/// Sums the sizes of all the buffers that engines hold in the current context, as the driver gives them.
std::size_t bytesInGlBuffers();

/// While one exists, engines that are created are told that the renderer has this name.
class DisguisedRenderer {
public:
    explicit DisguisedRenderer(const char* name);
    DisguisedRenderer(const DisguisedRenderer&) = delete;
    DisguisedRenderer& operator=(const DisguisedRenderer&) = delete;
    ~DisguisedRenderer();
};

/// Makes the driver say, at the next time that it is asked, that its timers have been disrupted.
void disruptTimers();

/// While one exists, the driver seems to run out of memory: after it has granted some large buffers, it leaves each
/// further one empty and raises GL_OUT_OF_MEMORY. Large textures count as buffers do.
class DriverOutOfMemory {
public:
    /// A buffer of this size or less is always granted.
    static constexpr std::size_t smallBytes = 1 << 20;

    explicit DriverOutOfMemory(int largeBuffersGranted);
    DriverOutOfMemory(const DriverOutOfMemory&) = delete;
    DriverOutOfMemory& operator=(const DriverOutOfMemory&) = delete;
    /// Fails the test if the engine has left the error for the host to find.
    ~DriverOutOfMemory();
};

}  // namespace spindrift::test
