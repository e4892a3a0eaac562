// A level of a game: many small effects that play side by side, move, and start again when they finish.
#pragma once

#include "host.hpp"

#include <cstddef>
#include <filesystem>

namespace spindrift::bench {

/// What it costs to load a level and play it for four seconds.
struct LevelCost {
    std::size_t effects = 0;
    GlCounts loading;  ///< The calls that create the engine and load the effects.
    GlCounts playing;  ///< All later calls.

    // These are the greatest counts of any frame after the first second.
    std::size_t feedbackPasses = 0;
    std::size_t drawCalls = 0;

    double loadMs = 0;             ///< Creating the engine, loading the effects and starting their instances.
    double firstTwoSecondsMs = 0;  ///< All frames of the first two seconds, in which a driver may still be compiling.
    double slowestFrameMs = 0;     ///< Of all frames, the first included.

    // These describe the frames after the first two seconds.
    double medianFrameMs = 0;
    std::size_t meanFragments = 0;
    std::size_t meanVertices = 0;
    std::size_t meanCalls = 0;
};

/// Plays every effect file of a folder in a new engine. Each file is loaded `copies` times, as separate effects with
/// one instance each. Throws std::runtime_error if anything fails.
LevelCost playLevel(const Host& host, const std::filesystem::path& folder, int copies, bool reducesSmoke = false);

}  // namespace spindrift::bench
