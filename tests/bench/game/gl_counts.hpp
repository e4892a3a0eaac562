// Counts an engine's GL calls from outside, so that the figures do not depend on what it says of itself.
#pragma once

#include <spindrift/engine.hpp>

#include <cstddef>

namespace spindrift::bench {

struct GlCounts {
    std::size_t feedbackPasses = 0;
    std::size_t drawCalls = 0;  ///< Those inside feedback passes are included.
    std::size_t shadersCompiled = 0;
    std::size_t programsLinked = 0;

    GlCounts& operator+=(const GlCounts& other);
};

/// A loader for EngineOptions. The functions that it returns count their calls, and then call the driver's.
GlLoader::Function countingGetProcAddress(const char* name);

/// Returns the counts since the last call, and starts again from zero.
GlCounts takeGlCounts();

}  // namespace spindrift::bench
