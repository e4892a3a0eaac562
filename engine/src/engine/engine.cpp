// The engine's life and its frames. The calls on effects, on instances and on the world have files of their own.
#include "engine/engine_state.hpp"
#include "simulation/read_back.hpp"

namespace spindrift {
namespace {

/// An update counts for at least this long on the engine's clock, so that memory comes back in a paused game too.
constexpr double leastClockStep = 1.0 / 240;

/// Notes the instances that have just finished, and kills those that are to go then.
void noteFinished(Engine::State& state) {
    for (LoadedEffect* effect : state.readyEffects) {
        for (auto next = effect->instances.begin(); next != effect->instances.end();) {
            const auto instance = next++;
            const bool isFinished = instance->isFinished(effect->compiled);
            if (!std::exchange(instance->wasFinished, isFinished) && isFinished) state.finished.push_back(instance->id);
            if (isFinished && instance->killWhenFinished) state.kill({effect, instance});
        }
    }
}

/// A host need never ask, so the list is cut back to the latest whenever it has grown past them by this factor.
void forgetOldest(std::vector<InstanceId>& finished, std::size_t kept, std::size_t factor) {
    if (finished.size() / factor >= kept)
        finished.erase(finished.begin(), finished.end() - static_cast<std::ptrdiff_t>(kept));
}

Status checkView(const View& view) {
    const auto refuse = [](const char* path, const char* message) {
        return Error{ErrorCode::InvalidValue, path, message};
    };
    if (view.viewportSize.x <= 0 || view.viewportSize.y <= 0) {
        return refuse("viewportSize", "must be the viewport's size, at least 1 by 1");
    }
    if (view.pointLights.size() > limits::pointLights) {
        return Error{ErrorCode::LimitExceeded, "pointLights",
                     "has " + std::to_string(view.pointLights.size()) + ", and the limit is " +
                         std::to_string(limits::pointLights)};
    }
    if (view.lowResolutionDivisor < 1 || view.lowResolutionDivisor > 4)
        return refuse("lowResolutionDivisor", "must be from 1 to 4");
    const Fog& fog = view.fog;
    for (const float rate : {fog.density, fog.squaredDensity, fog.heightDensity, fog.heightFalloff}) {
        if (!(rate >= 0 && rate <= limits::magnitude))
            return refuse("fog", "a density or a falloff must be from 0 to 1e9");
    }
    if (!std::isfinite(fog.start + fog.end + fog.height)) return refuse("fog", "a distance or a height must be finite");
    return {};
}

/// Draws the state's drawables.
Status drawListed(Engine::State& state, const View& view) {
    if (Status usable = checkView(view); !usable) return usable;
    Device& device = *state.device;
    return device.asGuest(Work::Drawing, [&] {
        const gl::Stopwatch::Lap lap(device.draws);
        return device.renderer.draw(state.drawables, view, state.world);
    });
}

bool pollAliveCount(Device& device) {
    return static_cast<bool>(device.asGuest(Work::Reading, [&] {
        device.aliveCounter->poll();
        return Status();
    }));
}

}  // namespace

Result<Engine> createEngine(const EngineOptions& options, std::shared_ptr<Stepper> cpuStepper) {
    return orOutOfMemory([&]() -> Result<Engine> {
        auto context = gl::loadContext(options);
        if (!context) return context.errors();
        auto state = std::make_unique<Engine::State>(Engine::State{options, std::move(cpuStepper)});
        auto device = Device::create(std::move(*context), state->cpuStepper, state->events);
        if (!device) return device.errors();
        state->device = std::move(*device);
        return Engine(std::move(state));
    });
}

Result<Engine> Engine::create(const EngineOptions& options) {
    return createEngine(options, nullptr);
}

Engine::Engine(std::unique_ptr<State> state) : state_(std::move(state)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::setTexture(const std::string& name, unsigned texture) {
    state_->device->renderer.lendTexture(name, texture);
}

unsigned Engine::texture(const std::string& name) const {
    return state_->device->renderer.lentTexture(name);
}

Status Engine::update(double seconds) {
    if (!(seconds >= 0 && seconds <= limits::clockSeconds)) {
        return Error{ErrorCode::InvalidValue, "seconds", "a step must be from 0 to 1e9 seconds"};
    }
    Errors errors = state_->advanceLoad().errors();
    Device& device = *state_->device;
    Status updated = device.asGuest(Work::Simulating, [&] {
        Statistics& counted = device.gl->counted;
        counted.uploadBytes = counted.passes = counted.drawCalls = counted.recordsDrawn = 0;
        const gl::Stopwatch::Lap lap(device.updates);
        state_->clock += std::max(seconds, leastClockStep);
        state_->detail.apply(state_->readyEffects, seconds);
        device.collisionView.bind();
        Status status = device.simulator.update(state_->readyEffects, seconds, state_->clock);
        device.renderer.trim(state_->clock);
        noteFinished(*state_);
        forgetOldest(state_->finished, state_->options.eventCapacity, 2);
        return status;
    });
    if (errors.empty()) return updated;
    errors.insert(errors.end(), updated.errors().begin(), updated.errors().end());
    return errors;
}

Status Engine::draw(const View& view) {
    return orOutOfMemory([&] {
        state_->drawables.clear();
        for (LoadedEffect* effect : state_->readyEffects) {
            for (PlayingInstance& instance : effect->instances) {
                if (instance.isShownOn(view.layers)) state_->drawables.push_back({effect, &instance});
            }
        }
        return drawListed(*state_, view);
    });
}

Status Engine::draw(const View& view, std::span<const InstanceId> instances) {
    return orOutOfMemory([&] {
        state_->drawables.clear();
        for (const InstanceId id : instances) {
            const InstanceEntry* entry = state_->instances.find(id);
            if (entry == nullptr || !entry->effect->isReady || !entry->instance->isShownOn(view.layers)) continue;
            state_->drawables.push_back({entry->effect, &*entry->instance});
        }
        return drawListed(*state_, view);
    });
}

std::vector<Event> Engine::takeEvents() {
    Device& device = *state_->device;
    if (!device.events.isIdle()) {
        // With no context, the events that have arrived can still be taken.
        static_cast<void>(device.asGuest(Work::Reading, [&] {
            device.events.poll();
            return Status();
        }));
    }
    std::vector<Event> events = std::exchange(state_->events.events, {});
    for (Event& event : events) {
        for (glm::vec3* vector : {&event.position, &event.velocity, &event.normal})
            *vector = state_->world.toHost(*vector);
    }
    return events;
}

std::vector<InstanceId> Engine::takeFinished() {
    forgetOldest(state_->finished, state_->options.eventCapacity, 1);
    return std::exchange(state_->finished, {});
}

Status Engine::requestLiveCount() {
    Device& device = *state_->device;
    return device.asGuest(Work::Simulating, [&] { return device.aliveCounter->request(state_->readyEffects); });
}

std::optional<std::size_t> Engine::liveCount() {
    return pollAliveCount(*state_->device) ? state_->device->aliveCounter->total() : std::nullopt;
}

std::optional<std::size_t> Engine::liveCount(InstanceId id) {
    const bool isKnown = exists(id) && pollAliveCount(*state_->device);
    return isKnown ? state_->device->aliveCounter->countOf(id) : std::nullopt;
}

Result<std::vector<Particle>> Engine::readParticles(InstanceId id) {
    const InstanceEntry* entry = state_->instances.find(id);
    if (entry == nullptr) return staleHandle("instance");
    if (!entry->effect->isReady) return std::vector<Particle>();
    return state_->device->asGuest(Work::Reading,
                                   [&] { return readBack(*entry->effect, *entry->instance, state_->world); });
}

Statistics Engine::statistics() const {
    Statistics statistics = state_->device->gl->counted;
    statistics.gpuUpdateSeconds = state_->device->updates.seconds();
    statistics.gpuDrawSeconds = state_->device->draws.seconds();
    statistics.droppedEvents = state_->events.dropped;
    for (const LoadedEffect* effect : state_->loadOrder) {
        statistics.instances += effect->instances.size();
        for (const Instance& instance : effect->instances) {
            const auto isAsleep = [](const TreeState& tree) { return tree.isAsleep(); };
            statistics.sleepingInstances += std::any_of(instance.trees.begin(), instance.trees.end(), isAsleep) ? 1 : 0;
            for (const CompiledEmitter& emitter : effect->compiled.emitters)
                statistics.records += instance.segmentOf(emitter).size();
        }
    }
    return statistics;
}

}  // namespace spindrift
