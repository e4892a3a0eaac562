#include "level.hpp"

#include <spindrift/io.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

namespace spindrift::bench {
namespace {

/// Four seconds are long enough for the longest effect that ends, the explosion, to finish and start again.
constexpr int frameCount = 4 * framesPerSecond;

// The instances stand on a grid on the ground, all of which the camera sees.
constexpr std::size_t gridColumns = 6;
constexpr float gridSpacing = 3;
constexpr glm::vec3 gridCorner{-8, 0, -6};
constexpr glm::vec3 cameraEye{0, 6, 22};
constexpr glm::vec3 cameraTarget{0, 1, 0};
constexpr float fieldOfView = 0.8F;

/// The grid sways from side to side, so that the emitters that spawn by distance have births.
constexpr float swayRadiansPerFrame = 0.05F;

/// The files are read in the order of their names, so that each has the same place on the grid in every run.
std::vector<Effect> readEffects(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    if (files.empty()) throw std::runtime_error(folder.string() + " holds no effect files");
    std::sort(files.begin(), files.end());

    std::vector<Effect> effects;
    effects.reserve(files.size());
    for (const std::filesystem::path& file : files) effects.push_back(valueOf(io::readEffect(file)));
    return effects;
}

/// Smoke is what has an image and is at least a unit wide. Release 1.0 has no version macro, and no low resolution.
void reduceSmoke([[maybe_unused]] std::vector<Effect>& effects) {
#ifdef SPINDRIFT_VERSION
    for (Effect& effect : effects) {
        for (Emitter& emitter : effect.emitters) {
            Look& look = emitter.look;
            look.lowResolution = std::holds_alternative<ImageSprite>(look.sprite) && look.size.start.max >= 1;
        }
    }
#endif
}

glm::mat4 worldFromCell(std::size_t cell, int frame) {
    const glm::vec3 place(cell % gridColumns, 0, cell / gridColumns);
    const glm::vec3 sway(std::sin(static_cast<float>(frame) * swayRadiansPerFrame), 0, 0);
    return glm::translate(glm::mat4(1), gridCorner + gridSpacing * place + sway);
}

/// The copies of an effect share its cell, so that they are all in view and none is culled.
std::vector<FrameCost> playFrames(const Host& host, Engine& engine, std::span<const InstanceId> instances,
                                  std::size_t cells) {
    const View view = host.viewFrom(cameraEye, cameraTarget, fieldOfView);
    std::vector<FrameCost> frames;
    for (int frame = 0; frame < frameCount; ++frame) {
        const double controlMs = millisecondsOf([&] {
            for (std::size_t i = 0; i < instances.size(); ++i) {
                if (engine.finished(instances[i])) engine.restart(instances[i]);
                engine.setTransform(instances[i], worldFromCell(i % cells, frame));
            }
        });
        frames.push_back(host.runFrame(engine, view));
        frames.back().frameMs += controlMs;
    }
    return frames;
}

void summarize(std::span<const FrameCost> frames, LevelCost& cost) {
    for (const FrameCost& frame : frames) {
        cost.playing += frame.calls;
        cost.slowestFrameMs = std::max(cost.slowestFrameMs, frame.frameMs);
    }
    for (const FrameCost& frame : frames.subspan(framesPerSecond)) {
        cost.feedbackPasses = std::max(cost.feedbackPasses, frame.calls.feedbackPasses);
        cost.drawCalls = std::max(cost.drawCalls, frame.calls.drawCalls);
    }

    constexpr std::size_t twoSeconds = 2 * framesPerSecond;
    for (const FrameCost& frame : frames.first(twoSeconds)) cost.firstTwoSecondsMs += frame.frameMs;
    std::vector<double> times;
    for (const FrameCost& frame : frames.subspan(twoSeconds)) {
        times.push_back(frame.frameMs);
        cost.meanFragments += frame.fragments;
        cost.meanVertices += frame.vertices;
        cost.meanCalls += frame.calls.calls;
    }
    std::sort(times.begin(), times.end());
    cost.medianFrameMs = times[times.size() / 2];
    for (std::size_t* sum : {&cost.meanFragments, &cost.meanVertices, &cost.meanCalls}) *sum /= times.size();
}

}  // namespace

LevelCost playLevel(const Host& host, const std::filesystem::path& folder, int copies, bool reducesSmoke) {
    std::vector<Effect> effects = readEffects(folder);
    if (reducesSmoke) reduceSmoke(effects);
    LevelCost cost;
    std::optional<Engine> engine;
    std::vector<InstanceId> instances;

    takeGlCounts();  // This discards the calls of any earlier engine.
    cost.loadMs = millisecondsOf([&] {
        engine = host.createEngine();
        std::vector<EffectId> loaded;
        for (int copy = 0; copy < copies; ++copy) {
            for (const Effect& effect : effects) loaded.push_back(valueOf(engine->load(effect)));
        }
        cost.effects = loaded.size();
        cost.loading = takeGlCounts();
        for (const EffectId id : loaded) instances.push_back(valueOf(engine->play(id)));
    });

    summarize(playFrames(host, *engine, instances, effects.size()), cost);
    return cost;
}

}  // namespace spindrift::bench
