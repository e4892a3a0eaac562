// The engine's life and its frames. The calls on effects and on instances have files of their own.
#include "engine/engine_state.hpp"
#include "simulation/read_back.hpp"

namespace spindrift {
namespace {

/// An update counts for at least this long on the engine's clock, so that memory comes back in a paused game too.
constexpr double leastClockStep = 1.0 / 240;

void killFinished(Engine::State& state) {
    for (LoadedEffect* effect : state.loadOrder) {
        for (auto next = effect->instances.begin(); next != effect->instances.end();) {
            const auto instance = next++;
            if (instance->killWhenFinished && instance->isFinished(effect->compiled)) state.kill({effect, instance});
        }
    }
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
        auto device = Device::create(std::move(*context), cpuStepper);
        if (!device) return device.errors();
        return Engine(
            std::make_unique<Engine::State>(Engine::State{options, std::move(cpuStepper), std::move(*device)}));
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

void Engine::setCollisionView(const View& view) {
    state_->device->collisionView.set(view);
}

Status Engine::update(double seconds) {
    if (!(seconds >= 0 && seconds <= limits::clockSeconds)) {
        return Error{ErrorCode::InvalidValue, "seconds", "a step must be from 0 to 1e9 seconds"};
    }
    Device& device = *state_->device;
    return device.asGuest(Work::Simulating, [&] {
        Statistics& counted = device.gl->counted;
        counted.uploadBytes = counted.passes = counted.drawCalls = counted.recordsDrawn = 0;
        const gl::Stopwatch::Lap lap(device.updates);
        state_->clock += std::max(seconds, leastClockStep);
        device.collisionView.bind();
        Status status = device.simulator.update(state_->loadOrder, seconds, state_->clock);
        device.renderer.trim(state_->clock);
        killFinished(*state_);
        return status;
    });
}

Status Engine::draw(const View& view) {
    if (view.viewportSize.x <= 0 || view.viewportSize.y <= 0) {
        return Error{ErrorCode::InvalidValue, "viewportSize", "must be the viewport's size, at least 1 by 1"};
    }
    Device& device = *state_->device;
    return device.asGuest(Work::Drawing, [&] {
        const gl::Stopwatch::Lap lap(device.draws);
        return device.renderer.draw(state_->loadOrder, view);
    });
}

Status Engine::requestLiveCount() {
    Device& device = *state_->device;
    return device.asGuest(Work::Simulating, [&] { return device.aliveCounter->request(state_->loadOrder); });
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
    return state_->device->asGuest(Work::Reading, [&] { return readBack(*entry->effect, *entry->instance); });
}

Statistics Engine::statistics() const {
    Statistics statistics = state_->device->gl->counted;
    statistics.gpuUpdateSeconds = state_->device->updates.seconds();
    statistics.gpuDrawSeconds = state_->device->draws.seconds();
    for (const LoadedEffect* effect : state_->loadOrder) {
        statistics.instances += effect->instances.size();
        for (const Instance& instance : effect->instances) {
            for (const CompiledEmitter& emitter : effect->compiled.emitters)
                statistics.records += instance.segmentOf(emitter).size();
        }
    }
    return statistics;
}

}  // namespace spindrift
