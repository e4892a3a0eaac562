// The engine's life, its effects and its frames. engine_instances.cpp has the calls on single instances.
#include "effect/memory_guard.hpp"
#include "gl/state_guard.hpp"
#include "runtime/engine_state.hpp"
#include "runtime/read_back.hpp"
#include "runtime/tunings.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {
namespace {

using Work = gl::StateGuard::Work;

/// Every call that touches GL goes through here.
auto asGuest(Device& device, Work work, const auto& call) -> decltype(call()) {
    if (device.gl->lost)
        return Error{ErrorCode::ContextLost, "", "the context is lost; call restoreContext in a new one"};
    const gl::StateGuard guard(*device.gl, work);
    if (work == Work::Simulating) device.feedback.bindFramebuffer();
    return orOutOfMemory(call);
}

void killFinished(Engine::State& state, LoadedEffect& loaded) {
    std::erase_if(loaded.instances, [&](const Instance* instance) {
        if (!instance->killWhenFinished || !instance->finished(loaded.effect, loaded.families)) return false;
        state.instances.remove(instance->id);
        return true;
    });
}

bool pollCensus(Device& device) {
    return static_cast<bool>(asGuest(device, Work::Reading, [&] {
        device.census->poll();
        return Status();
    }));
}

}  // namespace

Result<Engine> createEngine(const EngineOptions& options, HostSimulator simulator) {
    return orOutOfMemory([&]() -> Result<Engine> {
        auto device = Device::create(options);
        if (!device) return device.errors();
        return Engine(
            std::make_unique<Engine::State>(Engine::State{options, std::move(simulator), std::move(*device)}));
    });
}

Result<Engine> Engine::create(const EngineOptions& options) {
    return createEngine(options, {});
}

Engine::Engine(std::unique_ptr<State> state) : state_(std::move(state)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Result<EffectId> Engine::load(const Effect& effect) {
    return asGuest(*state_->device, Work::Simulating, [&]() -> Result<EffectId> {
        Result<LoadedEffect> loaded = loadEffect(*state_->device, state_->simulator, effect);
        if (!loaded) return loaded.errors();
        const EffectId id = state_->effects.add(std::move(*loaded));
        state_->loadOrder.push_back(state_->effects.find(id));
        return id;
    });
}

Status Engine::edit(EffectId id, const Effect& effect) {
    LoadedEffect* old = state_->effects.find(id);
    if (old == nullptr) return staleHandle("effect");
    return asGuest(*state_->device, Work::Simulating, [&]() -> Status {
        Result<LoadedEffect> edited = loadEffect(*state_->device, state_->simulator, effect);
        if (!edited) return edited.errors();
        carryOver(*old, *edited);
        *old = std::move(*edited);
        return refreshTunings(*old);
    });
}

bool Engine::unload(EffectId id) {
    LoadedEffect* loaded = state_->effects.find(id);
    if (loaded == nullptr) return false;
    killAll(id);
    std::erase(state_->loadOrder, loaded);
    state_->effects.remove(id);
    return true;
}

void Engine::setTexture(const std::string& name, unsigned texture) {
    state_->device->drawPass.lendTexture(name, texture);
}

void Engine::setCollisionView(const View& view) {
    state_->device->collisionView.set(view);
}

void Engine::loseContext() {
    state_->device->gl->lost = true;
}

Status Engine::restoreContext() {
    loseContext();
    auto device = orOutOfMemory([&] { return Device::create(state_->options); });
    if (!device) return device.errors();
    std::vector<LoadedEffect> reloaded;
    Status status = asGuest(**device, Work::Simulating, [&]() -> Status {
        for (const LoadedEffect* old : state_->loadOrder) {
            Result<LoadedEffect> loaded = loadEffect(**device, state_->simulator, old->source);
            if (!loaded) return loaded.errors();
            reloaded.push_back(std::move(*loaded));
        }
        return {};
    });
    if (!status) return status;

    for (std::size_t i = 0; i < reloaded.size(); ++i) {
        LoadedEffect& old = *state_->loadOrder[i];
        for (Pool& pool : old.pools) pool.simulation.reset();  // So that no record is carried over.
        carryOver(old, reloaded[i]);
        old = std::move(reloaded[i]);
    }
    state_->device = std::move(*device);
    return {};
}

Status Engine::update(double seconds) {
    if (!(seconds >= 0 && seconds <= limits::clockSeconds)) {
        return Error{ErrorCode::InvalidValue, "seconds", "a step must be from 0 to 1e9 seconds"};
    }
    return asGuest(*state_->device, Work::Simulating, [&]() -> Status {
        Statistics& counted = state_->device->gl->counted;
        counted.uploadBytes = counted.passes = counted.drawCalls = counted.recordsDrawn = 0;
        const gl::Stopwatch::Lap lap(state_->device->updates);
        state_->device->collisionView.bind();
        Errors errors;
        for (LoadedEffect* loaded : state_->loadOrder) {
            const Status status = state_->updatePass.run(*loaded, seconds, counted);
            errors.insert(errors.end(), status.errors().begin(), status.errors().end());
            killFinished(*state_, *loaded);
        }
        return errors;
    });
}

Status Engine::draw(const View& view) {
    if (view.viewportSize.x <= 0 || view.viewportSize.y <= 0) {
        return Error{ErrorCode::InvalidValue, "viewportSize", "must be the viewport's size, at least 1 by 1"};
    }
    Device& device = *state_->device;
    return asGuest(device, Work::Drawing, [&] {
        const gl::Stopwatch::Lap lap(device.draws);
        device.drawPass.begin(view);
        for (const LoadedEffect* loaded : state_->loadOrder) {
            if (Status drawn = device.drawPass.draw(*loaded); !drawn) return drawn;
        }
        return Status();
    });
}

Status Engine::requestLiveCount() {
    Device& device = *state_->device;
    return asGuest(device, Work::Simulating,
                   [&] { return device.census->request(device.feedback, state_->loadOrder); });
}

std::optional<std::size_t> Engine::liveCount() {
    return pollCensus(*state_->device) ? state_->device->census->total() : std::nullopt;
}

std::optional<std::size_t> Engine::liveCount(InstanceId id) {
    const bool known = state_->instances.find(id) != nullptr && pollCensus(*state_->device);
    return known ? state_->device->census->countOf(id) : std::nullopt;
}

Result<std::vector<Particle>> Engine::readParticles(InstanceId id) {
    const Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return staleHandle("instance");
    return asGuest(*state_->device, Work::Reading, [&] { return readBack(state_->effectOf(*instance), *instance); });
}

Statistics Engine::statistics() const {
    Statistics statistics = state_->device->gl->counted;
    statistics.gpuUpdateSeconds = state_->device->updates.seconds();
    statistics.gpuDrawSeconds = state_->device->draws.seconds();
    for (const LoadedEffect* loaded : state_->loadOrder) {
        statistics.instances += loaded->instances.size();
        for (const Instance* instance : loaded->instances) {
            for (const Pool& pool : loaded->pools) statistics.records += pool.segmentOf(*instance).size();
        }
    }
    return statistics;
}

std::optional<std::size_t> Engine::recordBytes(EffectId id, std::size_t emitter) const {
    const LoadedEffect* loaded = state_->effects.find(id);
    if (loaded == nullptr || emitter >= loaded->pools.size()) return {};
    return loaded->pools[emitter].material.recipe.recordBytes();
}

}  // namespace spindrift
