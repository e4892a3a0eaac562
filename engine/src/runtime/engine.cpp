// The engine's life, its effects and its frames. engine_instances.cpp has the calls on single instances.
#include "gl/state_guard.hpp"
#include "runtime/engine_state.hpp"
#include "runtime/gpu_simulation.hpp"
#include "runtime/read_back.hpp"

#include <spindrift/limits.hpp>

namespace spindrift {

using Work = gl::StateGuard::Work;

Result<Engine> createEngine(const EngineOptions& options, std::optional<Mode> mode) {
    auto context = gl::loadContext(options.getProcAddress);
    if (!context) return context.errors();
    // Declared before the guard, which needs the context to its end.
    std::unique_ptr<Engine::State> state;
    const gl::StateGuard guard(**context, Work::Simulating);
    state = std::make_unique<Engine::State>(std::move(*context), mode.value_or(Mode{}));
    if (!mode) {
        state->mode.makeSimulation = [&feedback = state->feedback](gl::Context& gl) {
            return std::make_unique<GpuSimulation>(gl, feedback);
        };
    }
    Result<Program> census = state->programs.get(censusProgram(state->programs.target()));
    if (!census) return census.errors();
    state->census.emplace(*state->gl, *census);
    return Engine(std::move(state));
}

Result<Engine> Engine::create(const EngineOptions& options) {
    return createEngine(options, {});
}

Engine::Engine(std::unique_ptr<State> state) : state_(std::move(state)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Result<EffectId> Engine::load(const Effect& effect) {
    const gl::StateGuard guard(*state_->gl, Work::Simulating);
    Result<LoadedEffect> loaded = loadEffect(*state_->gl, state_->programs, state_->mode, effect);
    if (!loaded) return loaded.errors();
    const EffectId id = state_->effects.add(std::move(*loaded));
    state_->loadOrder.push_back(state_->effects.find(id));
    return id;
}

Status Engine::edit(EffectId id, const Effect& effect) {
    LoadedEffect* old = state_->effects.find(id);
    if (old == nullptr) return staleHandle("effect");
    const gl::StateGuard guard(*state_->gl, Work::Simulating);
    Result<LoadedEffect> edited = loadEffect(*state_->gl, state_->programs, state_->mode, effect);
    if (!edited) return edited.errors();
    carryOver(*old, *edited);
    *old = std::move(*edited);
    return {};
}

bool Engine::unload(EffectId id) {
    LoadedEffect* loaded = state_->effects.find(id);
    if (loaded == nullptr) return false;
    for (const Instance* instance : loaded->instances) state_->instances.remove(instance->id);
    std::erase(state_->loadOrder, loaded);
    state_->effects.remove(id);
    return true;
}

Status Engine::update(double seconds) {
    if (!(seconds >= 0 && seconds <= limits::clockSeconds)) {
        return Error{ErrorCode::InvalidValue, "seconds", "a step must be from 0 to 1e9 seconds"};
    }
    Statistics& counted = state_->gl->counted;
    counted.uploadBytes = counted.passes = counted.drawCalls = 0;
    const gl::StateGuard guard(*state_->gl, Work::Simulating);
    Errors errors;
    for (LoadedEffect* loaded : state_->loadOrder) {
        const Status status = state_->updatePass.run(*loaded, seconds, counted);
        errors.insert(errors.end(), status.errors().begin(), status.errors().end());
    }
    return errors;
}

Status Engine::draw(const View& view) {
    if (view.viewportSize.x <= 0 || view.viewportSize.y <= 0) {
        return Error{ErrorCode::InvalidValue, "viewportSize", "must be the viewport's size, at least 1 by 1"};
    }
    const gl::StateGuard guard(*state_->gl, Work::Drawing);
    state_->drawPass.begin(view);
    for (const LoadedEffect* loaded : state_->loadOrder) state_->drawPass.draw(*loaded);
    return {};
}

Status Engine::requestLiveCount() {
    const gl::StateGuard guard(*state_->gl, Work::Simulating);
    return state_->census->request(state_->feedback, state_->loadOrder);
}

std::optional<std::size_t> Engine::liveCount() {
    const gl::StateGuard guard(*state_->gl, Work::Reading);
    state_->census->poll();
    return state_->census->total();
}

Result<std::vector<Particle>> Engine::readParticles(InstanceId id) {
    const Instance* instance = state_->instances.find(id);
    if (instance == nullptr) return staleHandle("instance");
    const gl::StateGuard guard(*state_->gl, Work::Reading);
    return readBack(state_->effectOf(*instance), *instance);
}

Statistics Engine::statistics() const {
    Statistics statistics = state_->gl->counted;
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
