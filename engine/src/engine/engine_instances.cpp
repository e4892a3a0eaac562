// The engine's calls on single instances. None of them touches GL, and none takes longer for there being others.
#include "engine/engine_state.hpp"
#include "rendering/visibility.hpp"

namespace spindrift {
namespace {

constexpr double greatestTimeScale = 1000;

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

/// Applies a change, unless the handle is stale or the arguments are unusable.
bool change(const Engine::State& state, InstanceId id, bool isUsable, const auto& apply) {
    const InstanceEntry* entry = isUsable ? state.instances.find(id) : nullptr;
    if (entry != nullptr) apply(*entry->instance);
    return entry != nullptr;
}

const CompiledEffect& effectOf(const Engine::State& state, const Instance& instance) {
    return state.instances.find(instance.id)->effect->compiled;
}

}  // namespace

Result<InstanceId> Engine::play(EffectId id, const PlayOptions& options) {
    LoadedEffect* effect = state_->find(id);
    if (effect == nullptr) return staleHandle("effect");
    if (!isFinite(options.worldFromLocal)) return Error{ErrorCode::InvalidValue, "worldFromLocal", "must be finite"};
    if (!isFinite(options.tint)) return Error{ErrorCode::InvalidValue, "tint", "must be finite"};
    if (!isTime(options.prewarm)) return Error{ErrorCode::InvalidValue, "prewarm", "must be from 0 to 1e9 seconds"};

    return orOutOfMemory([&]() -> Result<InstanceId> {
        state_->instances.reserve();
        const auto instance = effect->instances.emplace(effect->instances.end(), effect->compiled);
        instance->id = state_->instances.add({effect, instance});
        // A seed of the engine's own is hashed, so that it does not meet the small numbers that hosts choose.
        instance->seed = options.seed ? *options.seed : glsl::Maths().hash(state_->plays++);
        instance->clock = Clock(options.prewarm);
        instance->killWhenFinished = options.killWhenFinished;
        instance->tint = options.tint;
        instance->frame.worldFromLocal.jump(options.worldFromLocal);
        instance->frame.space = options.space;
        return instance->id;
    });
}

bool Engine::kill(InstanceId id) {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry != nullptr) state_->kill(*entry);
    return entry != nullptr;
}

bool Engine::killAll(std::optional<EffectId> id) {
    LoadedEffect* only = id ? state_->find(*id) : nullptr;
    if (id && only == nullptr) return false;
    for (LoadedEffect* effect : id ? std::span(&only, 1) : std::span(state_->loadOrder)) {
        while (!effect->instances.empty()) state_->kill({effect, effect->instances.begin()});
    }
    return true;
}

bool Engine::setTransform(InstanceId id, const glm::mat4& worldFromLocal) {
    return change(*state_, id, isFinite(worldFromLocal), [&](Instance& instance) {
        if (instance.frame.worldFromLocal.after != worldFromLocal) instance.touch();
        instance.frame.worldFromLocal.set(worldFromLocal);
    });
}

bool Engine::teleport(InstanceId id, const glm::mat4& worldFromLocal) {
    return setTransform(id, worldFromLocal) &&
           change(*state_, id, true, [](Instance& instance) { instance.frame.worldFromLocal.settle(); });
}

bool Engine::setPointer(InstanceId id, const glm::vec3& position) {
    return change(*state_, id, isFinite(position), [&](Instance& instance) {
        instance.frame.pointer.set(position);
        instance.frame.hasPointer = true;
    });
}

bool Engine::setStageSize(InstanceId id, const glm::vec2& size) {
    return change(*state_, id, isFinite(size), [&](Instance& instance) { instance.frame.stageSize = size; });
}

bool Engine::setTint(InstanceId id, const Color& tint) {
    return change(*state_, id, isFinite(tint), [&](Instance& instance) { instance.tint = tint; });
}

Status Engine::setParameter(InstanceId id, std::string_view name, const std::optional<ParameterValue>& value) {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return staleHandle("instance");
    return entry->instance->parameters.set(entry->effect->compiled, name, value);
}

bool Engine::setRateScale(InstanceId id, double scale) {
    return change(*state_, id, scale >= 0 && scale <= limits::magnitude,
                  [&](Instance& instance) { instance.frame.rateScale = scale; });
}

bool Engine::setTimeScale(InstanceId id, double scale) {
    return change(*state_, id, scale >= 0 && scale <= greatestTimeScale,
                  [&](Instance& instance) { instance.timeScale = scale; });
}

bool Engine::setPaused(InstanceId id, bool paused) {
    return change(*state_, id, true, [&](Instance& instance) { instance.paused = paused; });
}

bool Engine::stopEmitting(InstanceId id) {
    return change(*state_, id, true, [](Instance& instance) { instance.frame.stopped = true; });
}

bool Engine::startEmitting(InstanceId id) {
    return change(*state_, id, true, [](Instance& instance) { instance.frame.stopped = false; });
}

bool Engine::setMorphProgress(InstanceId id, std::optional<float> progress) {
    return change(*state_, id, std::isfinite(progress.value_or(0)), [&](Instance& instance) {
        if (std::exchange(instance.morphProgress, progress) != progress) instance.touch();
    });
}

bool Engine::burst(InstanceId id, const BurstRequest& request) {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return false;
    if (request.count > limits::particlesPerEmitter || !isFinite(request.position.value_or(glm::vec3(0)))) return false;
    Instance& instance = *entry->instance;
    bool found = false;
    for (std::size_t i = 0; i < instance.trees.size(); ++i) {
        const TreeContext context = instance.contextOf(entry->effect->compiled, i);
        const std::vector<Burst>& bursts = context.root().values.spawn.bursts;
        const std::size_t root = context.tree.root();
        if (request.emitter.value_or(root) != root || (!request.count && bursts.empty())) continue;
        found = true;
        const std::uint32_t count = request.count ? *request.count : bursts.front().count;
        if (count > 0) instance.pendingBursts.push_back({context.root().compiled.salt, {count, request.position}});
    }
    return found;
}

bool Engine::seek(InstanceId id, double seconds) {
    return change(*state_, id, isTime(seconds), [&](Instance& instance) {
        if (seconds < instance.clock.seconds()) instance.restart(effectOf(*state_, instance));
        instance.clock = Clock(seconds);
        for (TreeState& tree : instance.trees) tree.hurry();
    });
}

bool Engine::restart(InstanceId id, std::optional<std::uint32_t> seed) {
    return change(*state_, id, true, [&](Instance& instance) {
        instance.restart(effectOf(*state_, instance));
        instance.seed = seed.value_or(instance.seed);
        instance.frame.stopped = false;
    });
}

bool Engine::exists(InstanceId id) const {
    return state_->instances.find(id) != nullptr;
}

std::optional<double> Engine::time(InstanceId id) const {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return {};
    return entry->instance->clock.seconds();
}

std::optional<double> Engine::lag(InstanceId id) const {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return {};
    return entry->instance->lag();
}

bool Engine::finished(InstanceId id) const {
    const InstanceEntry* entry = state_->instances.find(id);
    return entry == nullptr || entry->instance->isFinished(entry->effect->compiled);
}

std::optional<Bounds> Engine::bounds(InstanceId id) const {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return {};
    const std::vector<CompiledEmitter>& emitters = entry->effect->compiled.emitters;
    std::optional<Bounds> all;
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        if (entry->instance->trees[emitters[i].tree].isEmpty()) continue;
        const Bounds one = drawnBounds(*entry->effect, *entry->instance, i);
        all = merged(all.value_or(one), one);
    }
    return all;
}

}  // namespace spindrift
