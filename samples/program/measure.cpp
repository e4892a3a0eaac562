#include "program/measure.hpp"

#include "context/framebuffer.hpp"

#include <glad/gl.h>

#include <algorithm>

namespace spindrift::samples {
namespace {

/// Drivers finish compiling a shader at its first draw, and both feedback buffers must have been written.
constexpr std::uint32_t warmUpFrames = 4;

Result<std::vector<FrameCost>> runFrames(Scene& scene, std::uint32_t count, double seconds) {
    std::vector<FrameCost> costs;
    costs.reserve(count);
    while (costs.size() < count) {
        const Result<FrameCost> cost = runFrame(scene, seconds);
        if (!cost) return cost.errors();
        costs.push_back(*cost);
    }
    return costs;
}

}  // namespace

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

Spread spreadOf(std::vector<FrameCost> costs, double FrameCost::*time) {
    std::sort(costs.begin(), costs.end(), [&](const FrameCost& a, const FrameCost& b) { return a.*time < b.*time; });
    const double median = (costs[(costs.size() - 1) / 2].*time + costs[costs.size() / 2].*time) / 2;
    return {median, costs.front().*time, costs.back().*time};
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
    return cost;
}

Result<Measurement> measure(const Workload& workload, const SceneOptions& options, std::uint32_t frames, double fps) {
    const Result<Framebuffer> target = Framebuffer::create(options.surface.size);
    if (!target) return target.errors();

    // The warm-up ends at the workload's start, which is where its particles were counted.
    const double warmUpSeconds = std::min(warmUpFrames / fps, workload.start);
    const Clock::time_point start = Clock::now();
    Result<Scene> scene = Scene::create(workload.effect, options);
    if (!scene) return scene.errors();
    if (const Status reached = scene->seek(workload.start - warmUpSeconds); !reached) return reached.errors();
    glFinish();
    const double setupMs = millisecondsSince(start);

    const Result<std::vector<FrameCost>> warmUp = runFrames(*scene, warmUpFrames, warmUpSeconds / warmUpFrames);
    if (!warmUp) return warmUp.errors();
    const Result<std::size_t> live = countLiving(*scene);
    if (!live) return live.errors();
    const Result<std::vector<FrameCost>> costs = runFrames(*scene, frames, 1 / fps);
    if (!costs) return costs.errors();
    const Result<std::size_t> liveAtEnd = countLiving(*scene);
    if (!liveAtEnd) return liveAtEnd.errors();

    return Measurement{
        .setupMs = setupMs,
        .live = *live,
        .liveAtEnd = *liveAtEnd,
        .recordBytes = scene->recordBytes(),
        .cpuMs = spreadOf(*costs, &FrameCost::cpuMs),
        .updateMs = spreadOf(*costs, &FrameCost::updateMs),
        .drawMs = spreadOf(*costs, &FrameCost::drawMs),
        .frameMs = spreadOf(*costs, &FrameCost::frameMs),
        .statistics = typicalStatistics(*costs),
    };
}

}  // namespace spindrift::samples
