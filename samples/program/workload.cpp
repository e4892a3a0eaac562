#include "program/workload.hpp"

#include "scene/timeline.hpp"

#include <spindrift/limits.hpp>

#include <glad/gl.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <thread>

namespace spindrift::samples {
namespace {

struct AliveCount {
    double time = 0;
    double living = 0;
};

std::uint32_t scaledCount(std::uint32_t count, double factor) {
    if (count == 0) return 0;
    return static_cast<std::uint32_t>(std::clamp<double>(std::round(count * factor), 1, limits::particlesPerEmitter));
}

Effect scaled(Effect effect, double factor) {
    for (Emitter& emitter : effect.emitters) {
        emitter.spawn.rate *= factor;
        for (Burst& burst : emitter.spawn.bursts) burst.count = scaledCount(burst.count, factor);
        if (emitter.capacity) emitter.capacity = scaledCount(*emitter.capacity, factor);
    }
    return effect;
}

Result<AliveCount> aliveCountAt(Scene& scene, double time) {
    if (const Status reached = scene.seek(time); !reached) return reached.errors();
    const Result<std::size_t> living = countLiving(scene);
    if (!living) return living.errors();
    return AliveCount{time, static_cast<double>(*living)};
}

/// Finds the time to measure at, by playing one instance. An endless effect may be empty between its bursts, and is
/// then searched for its busiest moment like one that ends.
Result<AliveCount> findStart(const Effect& effect, SceneOptions options) {
    constexpr int sampleCount = 32;
    options.instances = 1;
    Result<Scene> scene = Scene::create(effect, options);
    if (!scene) return scene.errors();

    const double settled = settlingTime(effect);
    if (isEndless(effect)) {
        Result<AliveCount> steady = aliveCountAt(*scene, settled);
        if (!steady || steady->living > 0) return steady;
    }
    AliveCount busiest{settled, 0};
    for (int i = 0; i < sampleCount; ++i) {
        Result<AliveCount> alive = aliveCountAt(*scene, settled * i / sampleCount);
        if (!alive) return alive;
        if (alive->living > busiest.living) busiest = *alive;
    }
    // A tie goes to the settled time. Particles that never die are just as many at their birth, but have not yet spread
    // out or begun to morph.
    Result<AliveCount> last = aliveCountAt(*scene, settled);
    return !last || last->living >= busiest.living ? last : busiest;
}

/// The count is nearly proportional to the factor, so a few corrections settle it.
Result<Effect> calibrate(const Effect& effect, const SceneOptions& options, const AliveCount& start, double wanted) {
    constexpr int attempts = 5;
    constexpr double tolerance = 0.005;
    // An effect so sparse that nothing was alive is taken to have one particle, until a later count corrects that.
    double factor = wanted / (std::max(start.living, 1.0) * options.instances);
    double bestFactor = factor;
    double bestError = std::numeric_limits<double>::infinity();
    for (int i = 0; i < attempts && bestError > tolerance * wanted; ++i) {
        Result<Scene> scene = Scene::create(scaled(effect, factor), options);
        if (!scene) return scene.errors();
        const Result<AliveCount> alive = aliveCountAt(*scene, start.time);
        if (!alive) return alive.errors();
        if (alive->living == 0) {
            return Error{ErrorCode::InvalidValue, "--particles",
                         "no particle is alive at this scale, so there is nothing to measure"};
        }
        if (const double error = std::abs(alive->living - wanted); error < bestError) {
            bestError = error;
            bestFactor = factor;
        }
        factor *= wanted / alive->living;
    }
    return scaled(effect, bestFactor);
}

}  // namespace

Result<Workload> planWorkload(const Effect& effect, const SceneOptions& options,
                              std::optional<std::uint32_t> particles) {
    const Result<AliveCount> start = findStart(effect, options);
    if (!start) return start.errors();
    if (!particles) return Workload{effect, start->time};
    const Result<Effect> calibrated = calibrate(effect, options, *start, *particles);
    if (!calibrated) return calibrated.errors();
    return Workload{*calibrated, start->time};
}

Result<std::size_t> countLiving(Scene& scene) {
    if (const Status requested = scene.engine().requestLiveCount(); !requested) return requested.errors();
    glFinish();
    // Some drivers report a fence as passed only a little after glFinish has returned.
    constexpr int attempts = 2000;
    for (int i = 0; i < attempts; ++i) {
        if (const std::optional<std::size_t> count = scene.engine().liveCount()) return *count;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return Error{ErrorCode::Gl, {}, "the driver gave no count of the living particles"};
}

}  // namespace spindrift::samples
