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

bool isUsable(const LevelOfDetail& detail) {
    return detail.fullWithin >= 0 && detail.noneBeyond >= detail.fullWithin && std::isfinite(detail.importance);
}

bool isUsable(const BurstRequest& request) {
    return request.count.value_or(0) <= limits::particlesPerEmitter &&
           isFinite(request.position.value_or(glm::vec3(0))) && isFinite(request.direction.value_or(glm::vec3(0))) &&
           request.direction != glm::vec3(0) && glm::length(request.velocity) <= limits::magnitude &&
           isFinite(request.color) && request.scale > 0 && request.scale <= limits::magnitude;
}

/// Applies a change, unless the handle is stale or the arguments are unusable.
bool change(const Engine::State& state, InstanceId id, bool argumentsFit, const auto& apply) {
    const InstanceEntry* entry = argumentsFit ? state.instances.find(id) : nullptr;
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

    if (!isUsable(options.detail)) {
        return Error{ErrorCode::InvalidValue, "detail", "needs 0 <= fullWithin <= noneBeyond, and a finite importance"};
    }
    return orOutOfMemory([&]() -> Result<InstanceId> {
        state_->instances.reserve();
        const auto instance = effect->instances.emplace(effect->instances.end(), effect->compiled);
        instance->id = state_->instances.add({effect, instance});
        // A seed of the engine's own is hashed, so that it does not meet the small numbers that hosts choose.
        instance->frame.seed = options.seed ? *options.seed : glsl::Maths().hash(state_->seedsGiven++);
        instance->serial = ++state_->plays;
        instance->clock = Clock(options.prewarm);
        instance->killWhenFinished = options.killWhenFinished;
        instance->tint = options.tint;
        instance->layers = options.layers;
        instance->priority = options.priority;
        instance->visible = options.visible;
        instance->detail = options.detail;
        instance->frame.worldFromLocal.jump(state_->world.toEngine(options.worldFromLocal));
        instance->frame.worldOffset = state_->world.offset;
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
        const glm::mat4 transform = state_->world.toEngine(worldFromLocal);
        if (instance.frame.worldFromLocal.after != transform) instance.touch();
        instance.frame.worldFromLocal.set(transform);
    });
}

bool Engine::teleport(InstanceId id, const glm::mat4& worldFromLocal) {
    return setTransform(id, worldFromLocal) &&
           change(*state_, id, true, [](Instance& instance) { instance.frame.worldFromLocal.settle(); });
}

bool Engine::setPointer(InstanceId id, const glm::vec3& position) {
    return change(*state_, id, isFinite(position), [&](Instance& instance) {
        instance.frame.pointer.set(state_->world.toEngine(position));
        instance.frame.hasPointer = true;
    });
}

bool Engine::setStageSize(InstanceId id, const glm::vec2& size) {
    return change(*state_, id, isFinite(size), [&](Instance& instance) { instance.frame.stageSize = size; });
}

bool Engine::setTint(InstanceId id, const Color& tint) {
    return change(*state_, id, isFinite(tint), [&](Instance& instance) { instance.tint = tint; });
}

bool Engine::setLayers(InstanceId id, std::uint32_t layers) {
    return change(*state_, id, true, [&](Instance& instance) { instance.layers = layers; });
}

bool Engine::setPriority(InstanceId id, int priority) {
    return change(*state_, id, true, [&](Instance& instance) { instance.priority = priority; });
}

bool Engine::setVisible(InstanceId id, bool visible) {
    return change(*state_, id, true, [&](Instance& instance) { instance.visible = visible; });
}

bool Engine::setLevelOfDetail(InstanceId id, const LevelOfDetail& detail) {
    return change(*state_, id, isUsable(detail), [&](Instance& instance) { instance.detail = detail; });
}

Status Engine::setParameter(InstanceId id, std::string_view name, const std::optional<ParameterValue>& value) {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return staleHandle("instance");
    return entry->instance->parameters.set(entry->effect->compiled, name, value, state_->world);
}

Status Engine::setShapeVertices(InstanceId id, std::size_t emitter, std::span<const glm::vec3> positions) {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return staleHandle("instance");
    return orOutOfMemory(
        [&] { return entry->instance->parameters.setShapeVertices(entry->effect->compiled, emitter, positions); });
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
    if (entry == nullptr || !isUsable(request)) return false;
    const HostWorld& world = state_->world;
    PendingBurst burst{.velocity = world.toEngine(request.velocity), .color = request.color, .scale = request.scale};
    if (request.position) burst.position = world.toEngine(*request.position);
    if (request.direction) burst.direction = unit(world.toEngine(*request.direction));
    Instance& instance = *entry->instance;
    bool found = false;
    for (std::size_t i = 0; i < instance.trees.size(); ++i) {
        const TreeContext context = instance.contextOf(entry->effect->compiled, i);
        const std::vector<Burst>& bursts = context.root().values.spawn.bursts;
        const std::size_t root = context.tree.root();
        found |= request.emitter == root && !context.root().compiled.isEnabled;
        if (request.emitter.value_or(root) != root || !context.root().compiled.isEnabled ||
            (!request.count && bursts.empty()))
            continue;
        found = true;
        burst.count = request.count ? *request.count : bursts.front().count;
        if (burst.count > 0) instance.addBurst(context.root().compiled.salt, burst);
    }
    return found;
}

bool Engine::seek(InstanceId id, double seconds) {
    return change(*state_, id, isTime(seconds), [&](Instance& instance) {
        if (seconds < instance.clock.seconds()) instance.restart(effectOf(*state_, instance));
        instance.clock = Clock(seconds);
        for (TreeState& tree : instance.trees) tree.seek();
    });
}

bool Engine::restart(InstanceId id, std::optional<std::uint32_t> seed) {
    return change(*state_, id, true, [&](Instance& instance) {
        instance.restart(effectOf(*state_, instance));
        instance.frame.seed = seed.value_or(instance.frame.seed);
        instance.frame.stopped = false;
    });
}

bool Engine::exists(InstanceId id) const {
    return state_->instances.find(id) != nullptr;
}

std::optional<InstanceSettings> Engine::settings(InstanceId id) const {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return {};
    const Instance& instance = *entry->instance;
    const InstanceFrame& frame = instance.frame;
    const HostWorld& world = state_->world;
    return InstanceSettings{
        .effect = entry->effect->id,
        .worldFromLocal = world.toHost(frame.worldFromLocal.after),
        .seed = instance.frame.seed,
        .space = frame.space,
        .tint = instance.tint,
        .killWhenFinished = instance.killWhenFinished,
        .layers = instance.layers,
        .priority = instance.priority,
        .visible = instance.visible,
        .detail = instance.detail,
        .pointer = frame.hasPointer ? std::optional(world.toHost(frame.pointer.after)) : std::nullopt,
        .stageSize = frame.stageSize,
        .rateScale = frame.rateScale,
        .timeScale = instance.timeScale,
        .paused = instance.paused,
        .emitting = !frame.stopped,
        .morphProgress = instance.morphProgress};
}

std::optional<ParameterValue> Engine::parameter(InstanceId id, std::string_view name) const {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return {};
    return entry->instance->parameters.get(entry->effect->compiled, name);
}

std::optional<float> Engine::birthShare(InstanceId id) const {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return {};
    return entry->instance->frame.birthShare;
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
    const Instance& instance = *entry->instance;
    std::optional<Bounds> all;
    for (std::size_t i = 0; i < instance.trees.size(); ++i) {
        if (instance.trees[i].isEmpty()) continue;
        const TreeContext context = instance.contextOf(entry->effect->compiled, i);
        for (const TreeNode& node : context.tree.nodes) {
            const Bounds one = drawnBounds(context, instance.trees[i], node);
            all = merged(all.value_or(one), one);
        }
    }
    if (!all) return {};
    const glm::vec3 corner = state_->world.toHost(all->min);
    const glm::vec3 opposite = state_->world.toHost(all->max);
    return Bounds{glm::min(corner, opposite), glm::max(corner, opposite)};
}

}  // namespace spindrift
