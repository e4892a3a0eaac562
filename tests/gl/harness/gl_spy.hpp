#pragma once

#include <spindrift/engine.hpp>

#include <cstddef>

namespace spindrift::test {

/// What engines asked of GL, seen from outside them.
struct GlTraffic {
    std::size_t links = 0;
    std::size_t passes = 0;
    std::size_t bufferBytes = 0;  ///< Written to buffers from the CPU, or mapped.
    std::size_t texels = 0;       ///< Written to textures from the CPU.
    std::size_t waits = 0;        ///< Calls that read back or finish.
    std::size_t queries = 0;      ///< Calls that ask for state.
};

/// The headless context's loader, with counters around some functions.
GlLoader::Function spyingGetProcAddress(const char* name);

/// The traffic since the last call.
GlTraffic takeGlTraffic();

}  // namespace spindrift::test
