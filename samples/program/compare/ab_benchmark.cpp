#include "program/compare/ab_benchmark.hpp"

#include <algorithm>
#include <functional>

namespace spindrift::samples {
namespace {

/// Three frames are the fewest that give a median which one stall cannot move.
constexpr std::size_t minFrames = 3;

struct Candidate {
    std::function<Result<FrameCost>()> playFrame;
    std::vector<FrameCost> costs{};
};

/// All candidates play the same number of frames and take turns to go first, so that a busy machine slows them alike.
Status playRounds(std::vector<Candidate>& candidates, const CompareOptions& options) {
    const double budgetMs = 1000 * options.budget * static_cast<double>(candidates.size());
    const Clock::time_point start = Clock::now();
    for (std::size_t round = 0; round < options.frames; ++round) {
        if (round >= minFrames && millisecondsSince(start) > budgetMs) break;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            Candidate& candidate = candidates[(round + i) % candidates.size()];
            const Result<FrameCost> cost = candidate.playFrame();
            if (!cost) return cost.errors();
            candidate.costs.push_back(*cost);
        }
    }
    return {};
}

Cost costOf(const Candidate& candidate, const Image& picture) {
    const auto median = [&](double FrameCost::*time) { return summaryOf(candidate.costs, time).median; };
    return {
        .frames = candidate.costs.size(),
        .cpuMs = median(&FrameCost::cpuMs),
        .updateMs = median(&FrameCost::updateMs),
        .drawMs = median(&FrameCost::drawMs),
        .frameMs = median(&FrameCost::frameMs),
        .uploadBytes = typicalStatistics(candidate.costs).uploadBytes,
        .brightness = brightnessOf(picture),
    };
}

/// Holds one mode's scene, and a framebuffer of its own that keeps its last picture.
struct ModeRunner {
    Scene scene;
    Framebuffer target;

    Result<FrameCost> playFrame(double fps) {
        target.bind();
        return runFrame(scene, 1 / fps);
    }
};

/// Prepares a mode for measuring. The seek writes one feedback buffer and the frame writes the other. Drivers finish
/// compiling at the first draw, for which a viewport of one pixel will do.
Result<ModeRunner> warmedUp(const AbSetup& setup, const Workload& workload, Mode mode) {
    SceneOptions options = setup.scene;
    options.mode = mode;
    Result<Framebuffer> target = Framebuffer::create(options.surface.size);
    if (!target) return target.errors();
    Result<Scene> scene = Scene::create(workload.effect, options);
    if (!scene) return scene.errors();
    const double step = std::min(1 / setup.fps, workload.start);
    if (const Status reached = scene->seek(workload.start - step); !reached) return reached.errors();
    glViewport(0, 0, 1, 1);
    if (const Result<FrameCost> played = runFrame(*scene, step); !played) return played.errors();
    return ModeRunner{*std::move(scene), *std::move(target)};
}

}  // namespace

Result<Trial> measureModes(const AbSetup& setup, const Workload& workload, std::size_t count) {
    Result<ModeRunner> cpu = warmedUp(setup, workload, Mode::Cpu);
    if (!cpu) return cpu.errors();
    Result<ModeRunner> gpu = warmedUp(setup, workload, Mode::Gpu);
    if (!gpu) return gpu.errors();

    std::vector<Candidate> candidates{{[&] { return cpu->playFrame(setup.fps); }},
                                      {[&] { return gpu->playFrame(setup.fps); }}};
    if (const Status played = playRounds(candidates, setup.options); !played) return played.errors();

    const Result<std::vector<Particle>> cpuParticles = cpu->scene.readParticles();
    if (!cpuParticles) return cpuParticles.errors();
    const Result<std::vector<Particle>> gpuParticles = gpu->scene.readParticles();
    if (!gpuParticles) return gpuParticles.errors();
    const Image cpuPicture = cpu->target.read();
    const Image gpuPicture = gpu->target.read();
    return Trial{
        .count = count,
        .live = gpuParticles->size(),
        .cpu = costOf(candidates.front(), cpuPicture),
        .gpu = costOf(candidates.back(), gpuPicture),
        .particles = differenceOf(*cpuParticles, *gpuParticles),
        .picture = differenceOf(cpuPicture, gpuPicture),
    };
}

Result<Cost> measureShader(const AbSetup& setup, const SparkShader& shader, const Workload& show) {
    setup.target.bind();
    shader.load(show.effect, setup.scene);
    double time = show.start;
    std::vector<Candidate> alone{{[&] { return shader.runFrame(time += 1 / setup.fps); }}};
    if (const Status played = playRounds(alone, setup.options); !played) return played.errors();
    if (glGetError() != GL_NO_ERROR) return Error{ErrorCode::Gl, {}, "the driver could not draw the fireworks shader"};
    return costOf(alone.front(), setup.target.read());
}

}  // namespace spindrift::samples
