// Counts an engine's GL calls from outside, so that the figures do not depend on what it says of itself.
#pragma once

#include <spindrift/engine.hpp>

#include <cstddef>

namespace spindrift::bench {

struct GlCounts {
    std::size_t calls = 0;
    std::size_t feedbackPasses = 0;  ///< A dispatch of a compute shader counts as one too.
    std::size_t drawCalls = 0;       ///< Those inside feedback passes are included.
    std::size_t shadersCompiled = 0;
    std::size_t programsLinked = 0;

    GlCounts& operator+=(const GlCounts& other);
};

/// Gives a function that counts its calls, and then calls the driver's function of this name.
GlLoader::Function counting(const char* name, GlLoader::Function function);

/// Returns the counts since the last call, and starts again from zero.
GlCounts takeGlCounts();

}  // namespace spindrift::bench
