#include "program/compare/duel.hpp"

#include <algorithm>
#include <functional>

namespace spindrift::samples {
namespace {

/// The fewest that give a median which one stall cannot move.
constexpr std::size_t fewestFrames = 3;

struct Contender {
    std::function<Result<FrameCost>()> playFrame;
    std::vector<FrameCost> costs{};
};

/// Everyone plays the same number of frames, taking turns to go first, so that a busy machine slows all alike.
Status playRounds(std::vector<Contender>& contenders, const CompareOptions& options) {
    const double budgetMs = 1000 * options.budget * static_cast<double>(contenders.size());
    const Clock::time_point start = Clock::now();
    for (std::size_t round = 0; round < options.frames; ++round) {
        if (round >= fewestFrames && millisecondsSince(start) > budgetMs) break;
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            Contender& contender = contenders[(round + i) % contenders.size()];
            const Result<FrameCost> cost = contender.playFrame();
            if (!cost) return cost.errors();
            contender.costs.push_back(*cost);
        }
    }
    return {};
}

Cost costOf(const Contender& contender, const Image& picture) {
    const auto median = [&](double FrameCost::*time) { return spreadOf(contender.costs, time).median; };
    return {
        .frames = contender.costs.size(),
        .cpuMs = median(&FrameCost::cpuMs),
        .updateMs = median(&FrameCost::updateMs),
        .drawMs = median(&FrameCost::drawMs),
        .frameMs = median(&FrameCost::frameMs),
        .uploadBytes = typicalStatistics(contender.costs).uploadBytes,
        .brightness = brightnessOf(picture),
    };
}

/// A mode's scene, and a framebuffer of its own that keeps its last picture.
struct Player {
    Scene scene;
    Framebuffer target;

    Result<FrameCost> playFrame(double fps) {
        target.bind();
        return runFrame(scene, 1 / fps);
    }
};

/// The seek writes one feedback buffer and the frame the other. Drivers finish compiling at the first draw, for which
/// one pixel will do.
Result<Player> warmedUp(const Arena& arena, const Workload& workload, Mode mode) {
    SceneOptions options = arena.scene;
    options.mode = mode;
    Result<Framebuffer> target = Framebuffer::create(options.surface.size);
    if (!target) return target.errors();
    Result<Scene> scene = Scene::create(workload.effect, options);
    if (!scene) return scene.errors();
    const double step = std::min(1 / arena.fps, workload.start);
    if (const Status reached = scene->seek(workload.start - step); !reached) return reached.errors();
    glViewport(0, 0, 1, 1);
    if (const Result<FrameCost> played = runFrame(*scene, step); !played) return played.errors();
    return Player{*std::move(scene), *std::move(target)};
}

}  // namespace

Result<Trial> measureModes(const Arena& arena, const Workload& workload, std::size_t count) {
    Result<Player> cpu = warmedUp(arena, workload, Mode::Cpu);
    if (!cpu) return cpu.errors();
    Result<Player> gpu = warmedUp(arena, workload, Mode::Gpu);
    if (!gpu) return gpu.errors();

    std::vector<Contender> contenders{{[&] { return cpu->playFrame(arena.fps); }},
                                      {[&] { return gpu->playFrame(arena.fps); }}};
    if (const Status played = playRounds(contenders, arena.options); !played) return played.errors();

    const Result<std::vector<Particle>> cpuParticles = cpu->scene.readParticles();
    if (!cpuParticles) return cpuParticles.errors();
    const Result<std::vector<Particle>> gpuParticles = gpu->scene.readParticles();
    if (!gpuParticles) return gpuParticles.errors();
    const Image cpuPicture = cpu->target.read();
    const Image gpuPicture = gpu->target.read();
    return Trial{
        .count = count,
        .live = gpuParticles->size(),
        .cpu = costOf(contenders.front(), cpuPicture),
        .gpu = costOf(contenders.back(), gpuPicture),
        .particles = differenceOf(*cpuParticles, *gpuParticles),
        .picture = differenceOf(cpuPicture, gpuPicture),
    };
}

Result<Cost> measureShader(const Arena& arena, const SparkShader& shader, const Workload& show) {
    arena.target.bind();
    shader.load(show.effect, arena.scene);
    double time = show.start;
    std::vector<Contender> alone{{[&] { return shader.runFrame(time += 1 / arena.fps); }}};
    if (const Status played = playRounds(alone, arena.options); !played) return played.errors();
    if (glGetError() != GL_NO_ERROR) return Error{ErrorCode::Gl, {}, "the driver could not draw the fireworks shader"};
    return costOf(alone.front(), arena.target.read());
}

}  // namespace spindrift::samples
