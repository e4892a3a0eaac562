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

/// Holds what one frame cost. Times are in milliseconds.
struct FrameCost {
    double cpuMs = 0;     ///< The time inside the engine's calls, before any waiting for the GPU.
    double updateMs = 0;  ///< The time until the GPU had finished the update.
    double drawMs = 0;    ///< The time from then until it had finished clearing and drawing.
    double frameMs = 0;   ///< The sum of the update and the draw.
    /// These two come from timer queries of an earlier frame, and are 0 if the driver has none.
    double gpuUpdateMs = 0;
    double gpuDrawMs = 0;
    Statistics statistics{};
};

/// GL. Steps the scene and draws it into the bound framebuffer, and waits for the GPU after each. With a stage, which
/// must be prepared for the scene, it draws through that; otherwise it draws on the plain background.
Result<FrameCost> runFrame(Scene& scene, double seconds, const Stage* stage = nullptr);

struct TimeSummary {
    double median = 0;
    double min = 0;
    double max = 0;
};

/// Summarises one of the times over the frames, of which there must be at least one.
TimeSummary summaryOf(const std::vector<FrameCost>& costs, double FrameCost::*time);
/// Returns the statistics of the frame that uploaded the median number of bytes.
Statistics typicalStatistics(std::vector<FrameCost> costs);

struct Measurement {
    double setupMs = 0;    ///< The time to make the engine, compile, start the instances and seek.
    std::size_t live = 0;  ///< The particles alive before the first measured frame.
    std::size_t liveAtEnd = 0;
    std::size_t recordBytes = 0;
    TimeSummary cpuMs{};
    TimeSummary updateMs{};
    TimeSummary drawMs{};
    TimeSummary frameMs{};
    std::optional<TimeSummary> gpuUpdateMs{};  ///< These two are set if the driver has timer queries.
    std::optional<TimeSummary> gpuDrawMs{};
    std::optional<TimeSummary> floorMs{};  ///< These two are set if the options ask for them.
    std::optional<TimeSummary> seekMs{};
    Statistics statistics{};  ///< These come from typicalStatistics.
};

/// GL. Plays the workload into a framebuffer of its own: a few frames to warm up, then at least one measured.
Result<Measurement> measure(const Workload& workload, const Playback& playback, const BenchOptions& options);

}  // namespace spindrift::samples
