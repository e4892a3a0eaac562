// The engine's calls on single instances. None of them touches GL.
#include "runtime/engine_state.hpp"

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

    // Hashed, so that it does not meet the small numbers that hosts choose.
    const std::uint32_t seed = options.seed ? *options.seed : glsl::Maths().hash(state_->plays++);
    const InstanceId added = state_->instances.add({.effect = id, .seed = seed});
    Instance& instance = *state_->instances.find(added);
    instance.id = added;
    instance.worldFromLocal.jump(options.worldFromLocal);
    instance.restart(loaded->families);
    loaded->instances.push_back(&instance);
    return added;
}

bool Engine::kill(InstanceId id) {
    return change(*state_, id, true, [&](Instance& instance) {
        std::erase(state_->effectOf(instance).instances, &instance);
        state_->instances.remove(id);
    });
}

bool Engine::setTransform(InstanceId id, const glm::mat4& worldFromLocal) {
    return change(*state_, id, isFinite(worldFromLocal), [&](Instance& it) { it.worldFromLocal.set(worldFromLocal); });
}

bool Engine::teleport(InstanceId id, const glm::mat4& worldFromLocal) {
    return change(*state_, id, isFinite(worldFromLocal), [&](Instance& it) { it.worldFromLocal.jump(worldFromLocal); });
}

bool Engine::setPointer(InstanceId id, const glm::vec3& position) {
    return change(*state_, id, isFinite(position), [&](Instance& instance) {
        instance.pointer.set(position);
        instance.hasPointer = true;
    });
}

bool Engine::setStageSize(InstanceId id, const glm::vec2& size) {
    return change(*state_, id, isFinite(size), [&](Instance& instance) { instance.stageSize = size; });
}

bool Engine::setMorphProgress(InstanceId id, std::optional<float> progress) {
    return change(*state_, id, std::isfinite(progress.value_or(0)), [&](Instance& instance) {
        if (std::exchange(instance.morphProgress, progress) != progress) instance.touch();
    });
}

bool Engine::burst(InstanceId id, const BurstRequest& request) {
    Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return false;
    const std::vector<Pool>& pools = state_->effectOf(*instance).pools;
    if (request.emitter >= pools.size() || pools[request.emitter].member > 0 ||
        request.count > limits::particlesPerEmitter || !isFinite(request.position.value_or(glm::vec3(0)))) {
        return false;
    }
    if (request.count > 0) instance->tracks[pools[request.emitter].family].request(request);
    return true;
}

bool Engine::seek(InstanceId id, double seconds) {
    return change(*state_, id, seconds >= 0 && seconds <= limits::clockSeconds, [&](Instance& instance) {
        if (seconds < instance.clock.seconds()) instance.restart(state_->effectOf(instance).families);
        instance.clock = Clock(seconds);
    });
}

bool Engine::restart(InstanceId id) {
    return change(*state_, id, true, [&](Instance& it) { it.restart(state_->effectOf(it).families); });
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
    return std::equal(
        instance->tracks.begin(), instance->tracks.end(), loaded.families.begin(),
        [&](const Track& track, const Family& family) { return track.finished(family.root(loaded.effect).spawn); });
}

}  // namespace spindrift
