// The engine's calls on single instances. None of them touches GL.
#include "effect/memory_guard.hpp"
#include "effect/text.hpp"
#include "runtime/engine_state.hpp"
#include "runtime/visibility.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {
namespace {

template <int Length>
bool isFinite(const glm::vec<Length, float>& v) {
    return glm::all(glm::lessThanEqual(glm::abs(v), glm::vec<Length, float>(std::numeric_limits<float>::max())));
}

bool isFinite(const glm::mat4& m) {
    return isFinite(m[0]) && isFinite(m[1]) && isFinite(m[2]) && isFinite(m[3]);
}

bool isTime(double seconds) {
    return seconds >= 0 && seconds <= limits::clockSeconds;
}

bool isBound(const Effect& effect, std::string_view parameter) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(), [&](const Emitter& emitter) {
        return std::any_of(emitter.bind.begin(), emitter.bind.end(),
                           [&](const Binding& b) { return b.parameter == parameter; });
    });
}

/// Sets or clears a parameter, and gives what it was.
std::optional<ParameterValue> exchangeParameter(Instance& instance, std::string_view name,
                                                const std::optional<ParameterValue>& value) {
    const auto found = instance.parameters.find(name);
    if (found == instance.parameters.end()) {
        if (value) instance.parameters.emplace(name, *value);
        return {};
    }
    const ParameterValue old = std::exchange(found->second, value.value_or(found->second));
    if (!value) instance.parameters.erase(found);
    return old;
}

/// Applies a change, unless the handle is stale or the arguments are unusable.
bool change(const Engine::State& state, InstanceId id, bool usable, const auto& apply) {
    Instance* instance = usable ? state.instances.find(id) : nullptr;
    if (instance != nullptr) apply(*instance);
    return instance != nullptr;
}

}  // namespace

Result<InstanceId> Engine::play(EffectId id, const PlayOptions& options) {
    LoadedEffect* loaded = state_->effects.find(id);
    if (loaded == nullptr) return staleHandle("effect");
    if (!isFinite(options.worldFromLocal)) return Error{ErrorCode::InvalidValue, "worldFromLocal", "must be finite"};
    if (!isFinite(options.tint)) return Error{ErrorCode::InvalidValue, "tint", "must be finite"};
    if (!isTime(options.prewarm)) return Error{ErrorCode::InvalidValue, "prewarm", "must be from 0 to 1e9 seconds"};

    return orOutOfMemory([&]() -> Result<InstanceId> {
        // Hashed, so that it does not meet the small numbers that hosts choose.
        const std::uint32_t seed = options.seed ? *options.seed : glsl::Maths().hash(state_->plays++);
        Instance made{.effect = id, .seed = seed, .killWhenFinished = options.killWhenFinished, .tint = options.tint};
        made.journey.worldFromLocal.jump(options.worldFromLocal);
        made.journey.space = options.space;
        made.restart(loaded->families);
        made.clock = Clock(options.prewarm);
        const InstanceId added = state_->instances.add(std::move(made));
        loaded->instances.emplace_back(state_->instances.find(added))->id = added;
        return added;
    });
}

bool Engine::kill(InstanceId id) {
    return change(*state_, id, true, [&](Instance& instance) {
        std::erase(state_->effectOf(instance).instances, &instance);
        state_->instances.remove(id);
    });
}

bool Engine::killAll(std::optional<EffectId> id) {
    const LoadedEffect* only = id ? state_->effects.find(*id) : nullptr;
    if (id && only == nullptr) return false;
    for (LoadedEffect* loaded : state_->loadOrder) {
        if (id && loaded != only) continue;
        for (const Instance* instance : std::exchange(loaded->instances, {})) state_->instances.remove(instance->id);
    }
    return true;
}

bool Engine::setTransform(InstanceId id, const glm::mat4& worldFromLocal) {
    return change(*state_, id, isFinite(worldFromLocal), [&](Instance& instance) {
        if (instance.journey.worldFromLocal.after != worldFromLocal) instance.touch();
        instance.journey.worldFromLocal.set(worldFromLocal);
    });
}

bool Engine::teleport(InstanceId id, const glm::mat4& worldFromLocal) {
    return setTransform(id, worldFromLocal) &&
           change(*state_, id, true, [](Instance& instance) { instance.journey.worldFromLocal.arrive(); });
}

bool Engine::setPointer(InstanceId id, const glm::vec3& position) {
    return change(*state_, id, isFinite(position), [&](Instance& instance) {
        instance.journey.pointer.set(position);
        instance.journey.hasPointer = true;
    });
}

bool Engine::setStageSize(InstanceId id, const glm::vec2& size) {
    return change(*state_, id, isFinite(size), [&](Instance& instance) { instance.journey.stageSize = size; });
}

bool Engine::setTint(InstanceId id, const Color& tint) {
    return change(*state_, id, isFinite(tint), [&](Instance& instance) { instance.tint = tint; });
}

Status Engine::setParameter(InstanceId id, std::string_view name, const std::optional<ParameterValue>& value) {
    Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return staleHandle("instance");
    LoadedEffect& loaded = state_->effectOf(*instance);
    if (!isBound(loaded.effect, name)) return Error{ErrorCode::UnknownKey, "", "nothing is bound to " + quote(name)};
    const std::optional<ParameterValue> old = exchangeParameter(*instance, name, value);
    if (old == value) return {};
    loaded.tuningsAreStale = true;
    Status tuned = instance->tune(loaded.effect);
    if (!tuned) {
        exchangeParameter(*instance, name, old);
        instance->retune(loaded.effect);
    }
    return tuned;
}

bool Engine::setRateScale(InstanceId id, double scale) {
    return change(*state_, id, scale >= 0 && scale <= limits::magnitude,
                  [&](Instance& it) { it.journey.rateScale = scale; });
}

bool Engine::setTimeScale(InstanceId id, double scale) {
    return change(*state_, id, scale >= 0 && scale <= 1000, [&](Instance& instance) { instance.timeScale = scale; });
}

bool Engine::setPaused(InstanceId id, bool paused) {
    return change(*state_, id, true, [&](Instance& instance) { instance.paused = paused; });
}

bool Engine::stopEmitting(InstanceId id) {
    return change(*state_, id, true, [](Instance& instance) { instance.journey.stopped = true; });
}

bool Engine::startEmitting(InstanceId id) {
    return change(*state_, id, true, [](Instance& instance) { instance.journey.stopped = false; });
}

bool Engine::setMorphProgress(InstanceId id, std::optional<float> progress) {
    return change(*state_, id, std::isfinite(progress.value_or(0)), [&](Instance& instance) {
        if (std::exchange(instance.morphProgress, progress) != progress) instance.touch();
    });
}

bool Engine::burst(InstanceId id, const BurstRequest& request) {
    Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return false;
    if (request.count > limits::particlesPerEmitter || !isFinite(request.position.value_or(glm::vec3(0)))) return false;
    const LoadedEffect& loaded = state_->effectOf(*instance);
    const std::vector<Emitter>& emitters = instance->described(loaded.effect).emitters;
    bool found = false;
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        const Spawn& spawn = emitters[i].spawn;
        if (request.emitter.value_or(i) != i || spawn.from || (!request.count && spawn.bursts.empty())) continue;
        found = true;
        const std::uint32_t count = request.count ? *request.count : spawn.bursts.front().count;
        if (count > 0) instance->tracks[loaded.pools[i].family].request({count, request.position});
    }
    return found;
}

bool Engine::seek(InstanceId id, double seconds) {
    return change(*state_, id, isTime(seconds), [&](Instance& instance) {
        if (seconds < instance.clock.seconds()) instance.restart(state_->effectOf(instance).families);
        instance.clock = Clock(seconds);
    });
}

bool Engine::restart(InstanceId id, std::optional<std::uint32_t> seed) {
    return change(*state_, id, true, [&](Instance& instance) {
        instance.restart(state_->effectOf(instance).families);
        instance.seed = seed.value_or(instance.seed);
        instance.journey.stopped = false;
    });
}

bool Engine::exists(InstanceId id) const {
    return state_->instances.find(id) != nullptr;
}

std::optional<double> Engine::time(InstanceId id) const {
    const Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return {};
    return instance->clock.seconds();
}

bool Engine::finished(InstanceId id) const {
    const Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return true;
    const LoadedEffect& loaded = state_->effectOf(*instance);
    return instance->finished(loaded.effect, loaded.families);
}

std::optional<Bounds> Engine::bounds(InstanceId id) const {
    const Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return {};
    const LoadedEffect& loaded = state_->effectOf(*instance);
    std::optional<Bounds> all;
    for (std::size_t i = 0; i < loaded.pools.size(); ++i) {
        if (instance->tracks[loaded.pools[i].family].isEmpty()) continue;
        const Bounds one = drawnBox(loaded, i, *instance);
        all = merged(all.value_or(one), one);
    }
    return all;
}

}  // namespace spindrift
