#include "program/viewer/profiler.hpp"

#include "program/editor/emitters.hpp"
#include "program/measure.hpp"
#include "scene/timeline.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace spindrift::samples {
namespace {

/// Returns a time at which the emitter has about as many particles as it ever does.
double busyMoment(const Effect& effect, std::size_t emitter) {
    constexpr double longestWait = 30;
    // A one-shot is taken late in its births, and early in the lives of its particles.
    constexpr double shareOfBirths = 0.75;
    constexpr double shareOfLife = 0.3;
    std::size_t root = emitter;
    while (const std::optional<std::size_t> parent = parentOf(effect, root)) root = *parent;
    const Interval births = birthInterval(effect, emitter);
    const double life = std::min(longestLifetime(effect, emitter), longestWait);
    const Spawn& spawn = effect.emitters[root].spawn;
    if (isEndless(spawn) && !spawn.period) return births.end + life;
    return births.start + shareOfBirths * (births.end - births.start) + shareOfLife * life;
}

/// Returns the effect with only this emitter and its ancestors.
Effect lineageOf(const Effect& effect, std::size_t emitter) {
    Effect lineage;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (descendsFrom(effect, emitter, i)) lineage.emitters.push_back(effect.emitters[i]);
    }
    return lineage;
}

/// Returns the time of the fastest of a few frames, since the first may have to wait for the driver.
std::optional<double> timeFrames(Scene& scene, InstanceId instance, double moment) {
    constexpr int frames = 3;
    constexpr double frameSeconds = 1.0 / 60;
    Engine& engine = scene.engine();
    engine.setStageSize(instance, scene.camera().stageSize(scene.options().surface));
    engine.seek(instance, std::max(moment - frames * frameSeconds, 0.0));
    if (!engine.update(0)) return {};
    glFinish();
    double fastest = std::numeric_limits<double>::max();
    for (int frame = 0; frame < frames; ++frame) {
        const Clock::time_point start = Clock::now();
        if (!engine.update(frameSeconds) || !engine.draw(scene.view(), {&instance, 1})) return {};
        glFinish();
        fastest = std::min(fastest, millisecondsSince(start));
    }
    return fastest;
}

std::optional<double> timeAlone(Scene& scene, const Effect& effect, double moment) {
    Engine& engine = scene.engine();
    const Result<EffectId> id = engine.load(effect);
    if (!id) return {};
    const Result<InstanceId> instance = scene.playLikeFirst(*id, scene.worldFromLocal());
    engine.setPaused(scene.firstInstance(), true);
    const std::optional<double> milliseconds = instance ? timeFrames(scene, *instance, moment) : std::nullopt;
    engine.setPaused(scene.firstInstance(), false);
    engine.unload(*id);
    return milliseconds;
}

}  // namespace

void Profiler::count(Scene& scene) {
    constexpr std::chrono::milliseconds shortestInterval(250);
    constexpr int idleRatio = 20;  // Counting takes at most about a twentieth of the time.
    const TimePoint start = Clock::now();
    if (start < nextCount_) return;
    particles_.clear();
    if (const Result<std::vector<Particle>> living = scene.readParticles()) {
        particles_.resize(scene.effect().emitters.size());
        for (const Particle& particle : *living) ++particles_[particle.emitter];
    }
    nextCount_ = start + std::max<Clock::duration>(shortestInterval, idleRatio * (Clock::now() - start));
}

void Profiler::timeNextEmitter(Scene& scene, const Effect& effect, std::size_t revision) {
    constexpr std::chrono::milliseconds stillness(700);
    const View view = scene.view();
    const SceneOptions& options = scene.options();
    const Conditions now{revision, view.clipFromView * view.viewFromWorld, options.surface, options.mode,
                         options.parameters};
    if (std::exchange(conditions_, now) != now) {
        if (milliseconds_.size() != effect.emitters.size()) milliseconds_.assign(effect.emitters.size(), {});
        nextTiming_ = Clock::now() + stillness;
        timed_ = 0;
    }
    if (timed_ >= milliseconds_.size() || Clock::now() < nextTiming_) return;

    // A sub-emitter cannot play without its ancestors, so their time is taken off.
    const std::size_t emitter = timed_++;
    const double moment = busyMoment(effect, emitter);
    const std::optional<std::size_t> parent = parentOf(effect, emitter);
    const std::optional<double> whole = timeAlone(scene, lineageOf(effect, emitter), moment);
    const std::optional<double> ancestors = parent ? timeAlone(scene, lineageOf(effect, *parent), moment) : 0.0;
    milliseconds_[emitter] = whole && ancestors ? std::optional(std::max(*whole - *ancestors, 0.0)) : std::nullopt;
}

std::optional<std::size_t> Profiler::particles(std::size_t emitter) const {
    return emitter < particles_.size() ? std::optional(particles_[emitter]) : std::nullopt;
}

std::optional<double> Profiler::milliseconds(std::size_t emitter) const {
    return emitter < milliseconds_.size() ? milliseconds_[emitter] : std::nullopt;
}

}  // namespace spindrift::samples
