#include "program/measure.hpp"

#include "context/framebuffer.hpp"
#include "program/copy_pass.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <functional>

namespace spindrift::samples {
namespace {

/// Drivers finish compiling a shader at its first draw, and both feedback buffers must have been written.
constexpr std::uint32_t warmUpFrames = 4;

TimeSummary summaryOfTimes(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return {(times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2, times.front(), times.back()};
}

struct Series {
    std::vector<FrameCost> costs;
    std::vector<double> floorMs;
};

/// The copy pass takes turns with the frames, so that a machine whose speed wanders affects both alike.
Result<Series> runFrames(Scene& scene, std::uint32_t count, double seconds, CopyPass* copyPass) {
    Series series;
    while (series.costs.size() < count) {
        const Result<FrameCost> cost = runFrame(scene, seconds);
        if (!cost) return cost.errors();
        series.costs.push_back(*cost);
        if (copyPass == nullptr) continue;
        const Clock::time_point start = Clock::now();
        copyPass->copy();
        glFinish();
        series.floorMs.push_back(millisecondsSince(start));
    }
    return series;
}

/// Each seek starts from a restarted scene, so that all of them do the same work.
Result<TimeSummary> timeSeeks(Scene& scene, std::uint32_t count, double time) {
    std::vector<double> times;
    while (times.size() < count) {
        if (const Status restarted = scene.restart(); !restarted) return restarted.errors();
        glFinish();
        const Clock::time_point start = Clock::now();
        if (const Status reached = scene.seek(time); !reached) return reached.errors();
        glFinish();
        times.push_back(millisecondsSince(start));
    }
    return summaryOfTimes(times);
}

Measurement summary(const Series& series) {
    const std::vector<FrameCost>& costs = series.costs;
    Measurement measured{.cpuMs = summaryOf(costs, &FrameCost::cpuMs),
                         .updateMs = summaryOf(costs, &FrameCost::updateMs),
                         .drawMs = summaryOf(costs, &FrameCost::drawMs),
                         .frameMs = summaryOf(costs, &FrameCost::frameMs),
                         .statistics = typicalStatistics(costs)};
    if (measured.statistics.gpuUpdateSeconds) {
        measured.gpuUpdateMs = summaryOf(costs, &FrameCost::gpuUpdateMs);
        measured.gpuDrawMs = summaryOf(costs, &FrameCost::gpuDrawMs);
    }
    if (!series.floorMs.empty()) measured.floorMs = summaryOfTimes(series.floorMs);
    return measured;
}

}  // namespace

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

TimeSummary summaryOf(const std::vector<FrameCost>& costs, double FrameCost::*time) {
    std::vector<double> times(costs.size());
    std::transform(costs.begin(), costs.end(), times.begin(), std::mem_fn(time));
    return summaryOfTimes(times);
}

Statistics typicalStatistics(std::vector<FrameCost> costs) {
    std::sort(costs.begin(), costs.end(), [](const FrameCost& a, const FrameCost& b) {
        return a.statistics.uploadBytes < b.statistics.uploadBytes;
    });
    return costs[costs.size() / 2].statistics;
}

Result<FrameCost> runFrame(Scene& scene, double seconds, const Stage* stage) {
    FrameCost cost;
    const Clock::time_point start = Clock::now();
    if (const Status stepped = scene.step(seconds); !stepped) return stepped.errors();
    cost.cpuMs = millisecondsSince(start);
    glFinish();
    cost.updateMs = millisecondsSince(start);

    if (stage == nullptr) clearTo(scene.background());
    const Clock::time_point drawStart = Clock::now();
    if (const Status drawn = stage != nullptr ? stage->draw(scene) : scene.draw(); !drawn) return drawn.errors();
    cost.cpuMs += millisecondsSince(drawStart);
    glFinish();
    cost.frameMs = millisecondsSince(start);
    cost.drawMs = cost.frameMs - cost.updateMs;
    cost.statistics = scene.engine().statistics();
    cost.gpuUpdateMs = 1000 * cost.statistics.gpuUpdateSeconds.value_or(0);
    cost.gpuDrawMs = 1000 * cost.statistics.gpuDrawSeconds.value_or(0);
    return cost;
}

Result<Measurement> measure(const Workload& workload, const Playback& playback, const BenchOptions& options) {
    const Result<Framebuffer> target = Framebuffer::create(playback.scene.surface.size);
    if (!target) return target.errors();

    // The warm-up ends at the workload's start, which is where its particles were counted.
    const double warmUpSeconds = std::min(warmUpFrames / playback.fps, workload.start);
    const Clock::time_point start = Clock::now();
    Result<Scene> scene = Scene::create(workload.effect, playback.scene);
    if (!scene) return scene.errors();
    if (const Status reached = scene->seek(workload.start - warmUpSeconds); !reached) return reached.errors();
    glFinish();
    const double setupMs = millisecondsSince(start);

    Result<std::unique_ptr<CopyPass>> copyPass = std::unique_ptr<CopyPass>();
    if (options.floor) {
        const std::size_t records = std::max<std::size_t>(scene->engine().statistics().records, 1);
        copyPass = CopyPass::create(playback.api, records, scene->recordBytes());
    }
    if (!copyPass) return copyPass.errors();
    const Result<Series> warmUp = runFrames(*scene, warmUpFrames, warmUpSeconds / warmUpFrames, copyPass->get());
    if (!warmUp) return warmUp.errors();
    const Result<std::size_t> live = countLiving(*scene);
    if (!live) return live.errors();
    const Result<Series> series = runFrames(*scene, options.frames, 1 / playback.fps, copyPass->get());
    if (!series) return series.errors();
    const Result<std::size_t> liveAtEnd = countLiving(*scene);
    if (!liveAtEnd) return liveAtEnd.errors();

    Measurement measured = summary(*series);
    measured.setupMs = setupMs;
    measured.live = *live;
    measured.liveAtEnd = *liveAtEnd;
    measured.recordBytes = scene->recordBytes();
    if (options.seekTo) {
        const Result<TimeSummary> seeks = timeSeeks(*scene, options.frames, *options.seekTo);
        if (!seeks) return seeks.errors();
        measured.seekMs = *seeks;
    }
    return measured;
}

}  // namespace spindrift::samples
