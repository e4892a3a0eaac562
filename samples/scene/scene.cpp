#include "scene/scene.hpp"

#include "scene/framing.hpp"
#include "scene/timeline.hpp"
#include "scene/traits.hpp"

#include <spindrift/cpu.hpp>

#include <algorithm>
#include <utility>

namespace spindrift::samples {

glm::mat4 placeInRow(std::uint32_t index, std::uint32_t count) {
    constexpr float rowLength = 8;
    glm::mat4 worldFromLocal(1);
    worldFromLocal[3].x = rowLength * ((static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 0.5F);
    return worldFromLocal;
}

std::optional<ParameterValue> parameterFrom(const std::vector<float>& components) {
    if (components.empty() || components.size() > 4) return {};
    ParameterValue value(components[0]);
    value.length = static_cast<int>(components.size());
    for (int i = 1; i < value.length; ++i) value.components[i] = components[i];
    return value;
}

Scene::Scene(Engine engine, EffectId id, const Effect& effect, const SceneOptions& options)
    : engine_(std::move(engine)), id_(id), effect_(effect), options_(options), camera_(effect) {}

Result<Scene> Scene::create(const Effect& effect, const SceneOptions& options) {
    const EngineOptions engineOptions{.getProcAddress = options.getProcAddress,
                                      .hostState = options.hostState,
                                      .measureGpuTime = options.measureGpuTime,
                                      .useCompute = options.useCompute};
    Result<Engine> engine =
        options.mode == Mode::Gpu ? Engine::create(engineOptions) : cpu::createEngine(engineOptions);
    if (!engine) return engine.errors();
    const Result<EffectId> id = engine->load(effect);
    if (!id) return id.errors();

    Scene scene(*std::move(engine), *id, effect, options);
    scene.resetCamera();
    for (std::uint32_t i = 0; i < options.instances; ++i) {
        const Result<InstanceId> instance =
            scene.engine_.play(*id, {.worldFromLocal = placeInRow(i, options.instances), .seed = options.seed + i});
        if (!instance) return instance.errors();
        scene.instances_.push_back(*instance);
    }
    for (const auto& [name, value] : options.parameters) {
        if (const Status set = scene.setParameter(name, value); !set) return set.errors();
    }
    scene.resize(options.surface);
    scene.setPointer(effect.preview.pointer);
    scene.forgetGestures();
    return scene;
}

Result<Scene> Scene::inMode(Mode mode) const {
    SceneOptions options = options_;
    options.mode = mode;
    Effect effect = effect_;
    effect.preview.pointer = startingPointer_;
    effect.preview.camera = PreviewCamera{};  // This saves the work of framing a camera that is replaced below.
    Result<Scene> copy = create(effect, options);
    if (!copy) return copy;
    copy->effect_ = effect_;
    copy->camera_ = camera_;
    copy->setPath(path_);
    copy->resize(options.surface);
    if (const Status played = copy->reenact(gestures_, time(), pointer_); !played) return played.errors();
    return copy;
}

Status Scene::reenact(const std::vector<Gesture>& gestures, double until, glm::vec3 lastPointer) {
    for (const Gesture& gesture : gestures) {
        if (Status reached = seek(gesture.from); !reached) return reached;
        setPointer(gesture.pointer);
        for (const glm::vec3& position : gesture.clicks) burstAt(position);
        if (Status played = step(std::max(gesture.to - time(), 0.0)); !played) return played;
    }
    Status reached = seek(until);
    setPointer(lastPointer);
    return reached;
}

Status Scene::replay() {
    const std::vector<Gesture> gestures = gestures_;
    const double until = time();
    const glm::vec3 lastPointer = pointer_;
    setPointer(startingPointer_);
    const Status restarted = restart();
    return restarted ? reenact(gestures, until, lastPointer) : restarted;
}

Result<InstanceId> Scene::playLikeFirst(EffectId id, const glm::mat4& worldFromLocal) {
    Result<InstanceId> instance = engine_.play(id, {.worldFromLocal = worldFromLocal, .seed = options_.seed});
    if (!instance) return instance;
    engine_.setPointer(*instance, instances_.empty() ? effect_.preview.pointer : pointer_);
    // A parameter that this effect does not bind is refused, and needs no setting.
    for (const auto& [name, value] : options_.parameters) {
        static_cast<void>(engine_.setParameter(*instance, name, value));
    }
    return instance;
}

void Scene::resetCamera() {
    std::vector<Sphere> extent;
    if (needsFraming(effect_)) {
        if (const Result<InstanceId> probe = playLikeFirst(id_, glm::mat4(1))) {
            engine_.restart(*probe, SceneOptions{}.seed);  // Every seed is seen through the same camera.
            extent = measureExtent(engine_, *probe, effect_);
        }
    }
    camera_ = Camera(effect_, extent);
}

void Scene::setPath(const InstancePath& path) {
    path_ = path;
    moveInstances(time());
}

void Scene::moveInstances(double seconds) {
    for (std::uint32_t i = 0; i < instances_.size(); ++i) engine_.setTransform(instances_[i], transformAt(i, seconds));
}

glm::mat4 Scene::transformAt(std::uint32_t index, double seconds) const {
    return placeInRow(index, options_.instances) * path_.worldFromLocal(seconds);
}

Status Scene::edit(const Effect& effect) {
    if (Status edited = engine_.edit(id_, effect); !edited) return edited;
    const Preview before = std::exchange(effect_, effect).preview;
    if (before.camera != effect.preview.camera || before.pixelUnits != effect.preview.pixelUnits) resetCamera();
    std::erase_if(options_.parameters,
                  [&](const auto& parameter) { return !engine_.parameter(instances_.front(), parameter.first); });
    if (before.pointer != effect.preview.pointer) setPointer(effect.preview.pointer);
    setDepthTexture(0);  // The scenery that it came from may have gone.
    return {};
}

void Scene::resize(const Surface& surface) {
    options_.surface = surface;
    for (const InstanceId instance : instances_) engine_.setStageSize(instance, camera_.stageSize(surface));
}

void Scene::setDepthTexture(unsigned texture) {
    depthTexture_ = texture;
    engine_.setCollisionView(view());
}

Status Scene::draw(unsigned colorTexture) {
    View seen = view();
    seen.colorTexture = colorTexture;
    return engine_.draw(seen);
}

bool Scene::hasPlayedOut() const {
    return finished() && time() > encoreTime(effect_);
}

View Scene::view() const {
    View view = camera_.view(options_.surface);
    view.depthTexture = depthTexture_;
    return view;
}

void Scene::movePointer(glm::vec2 place) {
    setPointer(camera_.pointAt(options_.surface, place));
}

void Scene::setPointer(const glm::vec3& position) {
    pointer_ = position;
    for (const InstanceId instance : instances_) engine_.setPointer(instance, position);
}

void Scene::click() {
    if (effect_.preview.burstOnClick) burstAt(pointer_);
}

Status Scene::setParameter(const std::string& name, const std::optional<ParameterValue>& value) {
    for (const InstanceId instance : instances_) {
        if (Status set = engine_.setParameter(instance, name, value); !set) return set;
    }
    options_.parameters[name] = value;
    return {};
}

void Scene::burstAt(const glm::vec3& position) {
    clicks_.push_back(position);
    for (const InstanceId instance : instances_) engine_.burst(instance, {.position = position});
}

void Scene::forgetGestures() {
    clicks_.clear();
    gestures_.clear();
    startingPointer_ = pointer_;
}

Status Scene::step(double seconds) {
    constexpr std::size_t mostMoves = 600;
    const double from = time();
    // The engine knows of no place that the pointer had before its first update.
    if (!std::exchange(hasStepped_, true)) startingPointer_ = pointer_;
    engine_.setCamera(view());
    if (path_.route != InstancePath::Route::Still) moveInstances(from + seconds);
    Status updated = engine_.update(seconds);
    const glm::vec3 lastPointer = gestures_.empty() ? startingPointer_ : gestures_.back().pointer;
    if (clicks_.empty() && (pointer_ == lastPointer || !followsPointer(effect_))) return updated;
    gestures_.push_back({from, time(), pointer_, std::exchange(clicks_, {})});
    // Each gesture costs an update to replay, so of the older ones only the clicks are kept.
    if (gestures_.size() > mostMoves && (gestures_.end() - mostMoves)->clicks.empty())
        gestures_.erase(gestures_.end() - mostMoves);
    return updated;
}

Status Scene::playTo(double seconds, double fps) {
    const double start = time();
    if (seconds <= start) return seek(seconds);
    // Each step ends at a time worked out from the start, so that rounding does not add up.
    double now = start;
    for (std::uint64_t frame = 1; now < seconds; ++frame) {
        const double next = std::min(start + static_cast<double>(frame) / fps, seconds);
        if (Status stepped = step(next - now); !stepped) return stepped;
        now = next;
    }
    return {};
}

Status Scene::seek(double seconds) {
    if (path_.route == InstancePath::Route::Still) return jumpTo(seconds);
    // Births lie along the way, so the stretch whose particles may still be alive is played in steps.
    constexpr double stepsPerSecond = 30;
    constexpr double longestStretch = 8;
    if (seconds < time()) {
        if (Status restarted = restart(); !restarted) return restarted;
    }
    const Status reached = jumpTo(std::max(time(), seconds - std::min(showingTime(effect_), longestStretch)));
    return reached && seconds > time() ? playTo(seconds, stepsPerSecond) : reached;
}

Status Scene::jumpTo(double seconds) {
    if (seconds < time()) forgetGestures();
    for (std::uint32_t i = 0; i < instances_.size(); ++i) {
        if (path_.route != InstancePath::Route::Still) engine_.teleport(instances_[i], transformAt(i, seconds));
        if (!engine_.seek(instances_[i], seconds)) {
            return Error{ErrorCode::LimitExceeded, {}, "cannot seek to " + std::to_string(seconds) + " s"};
        }
    }
    // One update takes only so many steps, even for a seek.
    Status stepped = step(0);
    while (stepped && engine_.lag(instances_.front()) > 0.0) {
        for (const InstanceId instance : instances_) engine_.seek(instance, seconds);
        stepped = step(0);
    }
    return stepped;
}

Status Scene::restart() {
    forgetGestures();
    for (const InstanceId instance : instances_) engine_.restart(instance);
    return step(0);
}

std::size_t Scene::recordBytes() const {
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < effect_.emitters.size(); ++i) {
        bytes = std::max(bytes, engine_.recordBytes(id_, i).value_or(0));
    }
    return bytes;
}

}  // namespace spindrift::samples
