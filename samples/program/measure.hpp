#pragma once

#include "program/commands.hpp"
#include "program/workload.hpp"
#include "scene/scene.hpp"
#include "stage/stage.hpp"

#include <chrono>
#include <cstdint>
#include <vector>

namespace spindrift::samples {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start);

/// What one frame cost. Times are in milliseconds.
struct FrameCost {
    double cpuMs = 0;        ///< Inside the engine's calls, before any waiting for the GPU.
    double updateMs = 0;     ///< Until the GPU had finished the update.
    double drawMs = 0;       ///< From then until it had finished clearing and drawing.
    double frameMs = 0;      ///< Both.
    double gpuUpdateMs = 0;  ///< By the driver's timers, of an earlier frame; 0 with none.
    double gpuDrawMs = 0;
    Statistics statistics{};
};

/// GL. Steps the scene and draws it into the bound framebuffer, on a stage that is set for it or else on its bare
/// background. Waits for the GPU after each.
Result<FrameCost> runFrame(Scene& scene, double seconds, const Stage* stage = nullptr);

struct Spread {
    double median = 0;
    double min = 0;
    double max = 0;
};

/// Of one of the times, over at least one frame.
Spread spreadOf(const std::vector<FrameCost>& costs, double FrameCost::*time);
/// Of the frame that sent the median number of bytes.
Statistics typicalStatistics(std::vector<FrameCost> costs);

struct Measurement {
    double setupMs = 0;    ///< To make the engine, compile, start the instances and seek.
    std::size_t live = 0;  ///< Before the first measured frame.
    std::size_t liveAtEnd = 0;
    std::size_t recordBytes = 0;
    Spread cpuMs{};
    Spread updateMs{};
    Spread drawMs{};
    Spread frameMs{};
    std::optional<Spread> gpuUpdateMs{};  ///< Where the driver has timers.
    std::optional<Spread> gpuDrawMs{};
    std::optional<Spread> floorMs{};  ///< Where they were asked for.
    std::optional<Spread> seekMs{};
    Statistics statistics{};  ///< As typicalStatistics gives them.
};

/// GL. Plays the workload into a framebuffer of its own: a few frames to warm up, then at least one measured.
Result<Measurement> measure(const Workload& workload, const Playback& playback, const BenchOptions& options);

}  // namespace spindrift::samples
