#include "steady_effect.hpp"

#include <spindrift/io.hpp>

#include <glm/trigonometric.hpp>

#include <stdexcept>

namespace spindrift::bench {
namespace {

constexpr double fillingSeconds = 10;

/// Drivers finish compiling a shader at its first draw, and both feedback buffers must have been written.
constexpr int warmUpFrames = 2;

}  // namespace

SteadyEffect::SteadyEffect(const Host& host, const std::filesystem::path& file, int burstFactor)
    : host_(host), engine_(host.createEngine()) {
    Effect effect = valueOf(io::readEffect(file));
    for (Emitter& emitter : effect.emitters) {
        for (Burst& burst : emitter.spawn.bursts) burst.count *= burstFactor;
    }
    const std::optional<PreviewCamera>& camera = effect.preview.camera;
    if (!camera || !camera->fov) throw std::runtime_error(file.string() + " has no preview.camera.fov");
    view_ = host.viewFrom(camera->position, camera->target, glm::radians(*camera->fov));

    const EffectId id = valueOf(engine_.load(effect));
    recordBytes_ = engine_.recordBytes(id, 0).value();
    require(engine_.play(id, {.seed = 1, .prewarm = fillingSeconds}));
    for (int frame = 0; frame < warmUpFrames; ++frame) runFrame();
}

std::size_t SteadyEffect::countAlive() {
    require(engine_.requestLiveCount());
    glFinish();
    if (const std::optional<std::size_t> count = engine_.liveCount()) return *count;
    throw std::runtime_error("the driver gave no count of the living particles");
}

}  // namespace spindrift::bench
