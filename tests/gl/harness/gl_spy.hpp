#pragma once

#include <spindrift/engine.hpp>

#include <cstddef>

namespace spindrift::test {

/// What engines asked of GL, seen from outside them.
struct GlTraffic {
    std::size_t calls = 0;     ///< Calls of any function in gl_functions.hpp.
    std::size_t compiles = 0;  ///< Shaders compiled.
    std::size_t links = 0;
    /// Programs that drew for the first time. Most drivers generate a program's machine code only then.
    std::size_t firstDraws = 0;
    /// The most attribute slots that one linked program reads, without GLSL's built-in inputs, or that one vertex array
    /// feeds. A linker drops the attributes that a shader declares and never reads, so only the array shows those.
    std::size_t mostAttributeSlots = 0;
    std::size_t passes = 0;             ///< Transform-feedback passes.
    std::size_t feedbackVertices = 0;   ///< Vertices processed in those passes.
    std::size_t bufferBytes = 0;        ///< Written to buffers from the CPU, or mapped.
    std::size_t texels = 0;             ///< Written to textures from the CPU.
    std::size_t waits = 0;              ///< Calls that read back or finish.
    std::size_t queries = 0;            ///< Calls that ask for state.
    std::size_t driverAllocations = 0;  ///< Calls of operator new within GL calls, as when the driver generates code.
};

/// The headless context's loader, with counters around its functions.
GlLoader::Function spyingGetProcAddress(const char* name);

/// The traffic since the last call.
GlTraffic takeGlTraffic();

/// GL names of every kind that engines have made, less those that they have deleted. Only a difference between two
/// readings means anything, since the names of a lost context are never deleted.
std::ptrdiff_t liveGlNames();

/// The sizes of all the buffers that engines hold in the current context, as the driver gives them.
std::size_t bytesInGlBuffers();

/// While one exists, the driver seems to run out of memory: after it has granted some large buffers, it leaves each
/// further one empty and raises GL_OUT_OF_MEMORY.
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
