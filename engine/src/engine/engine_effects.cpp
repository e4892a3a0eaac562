// The engine's calls that make, replace and free the resources of effects.
#include "compiler/compile.hpp"
#include "effect/cpu_mode_rules.hpp"
#include "engine/engine_state.hpp"
#include "engine/replacement.hpp"

namespace spindrift {
namespace {

Result<CompiledEffect> compileFor(const Device& device, const Effect& effect) {
    if (Status valid = validate(effect); !valid) return valid.errors();
    if (Errors refused = device.shared.isCpuMode ? refusalsOfCpuMode(effect) : Errors(); !refused.empty())
        return refused;
    return compile(effect);
}

/// Runs work that makes resources. If it fails, the emitter table gives back what it grew by.
auto withNoTraceOfFailure(Device& device, const auto& work) {
    return device.asGuest(Work::Simulating, [&] {
        const std::size_t capacity = device.shared.table.buffer().capacity();
        auto result = orOutOfMemory(work);
        if (!result) device.shared.table.shrinkTo(capacity);
        return result;
    });
}

/// Gives an effect its handle. All that can fail is done first.
LoadedEffect& addEffect(Engine::State& state, CompiledEffect compiled, EffectResources resources) {
    auto owner = std::make_unique<LoadedEffect>(LoadedEffect{std::move(compiled), std::move(resources)});
    LoadedEffect& effect = *owner;
    state.effects.reserve();
    state.readyEffects.reserve(state.loadOrder.size() + 1);
    state.loadOrder.push_back(&effect);
    effect.id = state.effects.add(std::move(owner));
    effect.serial = ++state.effectsLoaded;
    return effect;
}

void cancelLoad(Engine::State& state, const LoadedEffect& effect) {
    std::erase_if(state.loads, [&](const AsyncLoad& load) { return load.effect == &effect; });
}

void makeReady(Engine::State& state, LoadedEffect& effect) {
    cancelLoad(state, effect);
    if (!std::exchange(effect.isReady, true)) state.readyEffects.push_back(&effect);
}

void removeEffect(Engine::State& state, LoadedEffect& effect) {
    while (!effect.instances.empty()) state.kill({&effect, effect.instances.begin()});
    cancelLoad(state, effect);
    std::erase(state.readyEffects, &effect);
    std::erase(state.loadOrder, &effect);
    state.effects.remove(EffectId(effect.id));
}

}  // namespace

std::vector<const CompiledEffect*> Engine::State::allEffectsWith(const CompiledEffect& added,
                                                                 const LoadedEffect* replaced) const {
    std::vector<const CompiledEffect*> all{&added};
    for (const LoadedEffect* effect : loadOrder) {
        if (effect != replaced) all.push_back(&effect->compiled);
    }
    return all;
}

Result<EffectId> Engine::load(const Effect& effect) {
    Device& device = *state_->device;
    Result<EffectId> id = withNoTraceOfFailure(device, [&]() -> Result<EffectId> {
        Result<CompiledEffect> compiled = compileFor(device, effect);
        if (!compiled) return compiled.errors();
        Result<EffectResources> resources =
            EffectResources::create(device.shared, *compiled, state_->allEffectsWith(*compiled, nullptr));
        if (!resources) return resources.errors();
        device.shared.table.upload();
        return addEffect(*state_, std::move(*compiled), std::move(*resources)).id;
    });
    if (!id) return id;
    device.warmUp(*state_->find(*id));
    makeReady(*state_, *state_->find(*id));
    return id;
}

Result<EffectId> Engine::loadAsync(const Effect& effect) {
    return orOutOfMemory([&]() -> Result<EffectId> {
        Result<CompiledEffect> compiled = compileFor(*state_->device, effect);
        if (!compiled) return compiled.errors();
        state_->loads.reserve(state_->loads.size() + 1);
        return state_->loads.emplace_back(AsyncLoad{&addEffect(*state_, std::move(*compiled), {})}).effect->id;
    });
}

bool Engine::ready(EffectId id) const {
    return state_->find(id) != nullptr && state_->find(id)->isReady;
}

/// A load that needs nothing new of the driver costs no slice, so the next one starts in the same update.
Status Engine::State::advanceLoad() {
    for (bool hasWorked = false; !hasWorked && !loads.empty() && !device->gl->lost;) {
        AsyncLoad& load = loads.front();
        LoadedEffect& effect = *load.effect;
        if (!load.hasResources) {
            Status advanced = withNoTraceOfFailure(*device, [&] {
                return load.makeResources(device->shared, allEffectsWith(effect.compiled, &effect), hasWorked);
            });
            if (!advanced) removeEffect(*this, effect);
            if (!advanced || hasWorked) return advanced;
        }
        WarmUpAllowance allowance{.programs = 1};
        device->warmUp(effect, allowance);
        if (!allowance.wasShort) makeReady(*this, effect);
        hasWorked = allowance.programs == 0;
    }
    return {};
}

Status Engine::edit(EffectId id, const Effect& effect) {
    LoadedEffect* loaded = state_->find(id);
    if (loaded == nullptr) return staleHandle("effect");
    Device& device = *state_->device;
    Status edited = withNoTraceOfFailure(device, [&]() -> Status {
        Result<CompiledEffect> compiled = compileFor(device, effect);
        if (!compiled) return compiled.errors();
        Result<Replacement> replacement = Replacement::prepare(
            device.shared, *loaded, *compiled, state_->allEffectsWith(*compiled, loaded), loaded->isReady);
        if (!replacement) return replacement.errors();
        replacement->commit(*loaded);
        loaded->compiled = std::move(*compiled);
        return {};
    });
    if (!edited) return edited;
    device.warmUp(*loaded);
    makeReady(*state_, *loaded);
    return {};
}

bool Engine::unload(EffectId id) {
    LoadedEffect* effect = state_->find(id);
    if (effect != nullptr) removeEffect(*state_, *effect);
    return effect != nullptr;
}

void Engine::loseContext() {
    state_->device->gl->lost = true;
}

Status Engine::setColorSpace(ColorSpace space) {
    const ColorSpace before = std::exchange(state_->options.colorSpace, space);
    Status remade = space == before ? Status() : restoreContext();
    if (!remade) state_->options.colorSpace = before;
    return remade;
}

Status Engine::restoreContext() {
    // The old names must not be deleted unless they are known to be in the current context.
    Device& old = *state_->device;
    const bool wasLost = std::exchange(old.gl->lost, true);
    Result<std::unique_ptr<Device>> made = orOutOfMemory([&]() -> Result<std::unique_ptr<Device>> {
        auto context = gl::loadContext(state_->options);
        if (!context) return context.errors();
        if (!wasLost) {
            const gl::StateGuard guard(**context, Work::Simulating);
            old.gl->lost = !old.mark.isIn(**context);
        }
        return Device::create(std::move(*context), state_->cpuStepper, state_->events);
    });
    if (!made) return made.errors();

    Device& device = **made;
    Status restored = device.asGuest(Work::Simulating, [&]() -> Status {
        std::vector<Replacement> replacements;
        for (const LoadedEffect* effect : state_->readyEffects) {
            Result<Replacement> replacement = Replacement::prepare(
                device.shared, *effect, effect->compiled, state_->allEffectsWith(effect->compiled, effect), false);
            if (!replacement) return replacement.errors();
            replacements.push_back(std::move(*replacement));
        }
        for (std::size_t i = 0; i < replacements.size(); ++i) replacements[i].commit(*state_->readyEffects[i]);
        return {};
    });
    if (!restored) return restored;
    for (AsyncLoad& load : state_->loads) {
        load.effect->resources = {};
        load = {load.effect};
    }
    state_->device = std::move(*made);
    for (const LoadedEffect* effect : state_->readyEffects) device.warmUp(*effect);
    return {};
}

std::optional<std::size_t> Engine::recordBytes(EffectId id, std::size_t emitter) const {
    const LoadedEffect* effect = state_->find(id);
    if (effect == nullptr || emitter >= effect->compiled.emitters.size()) return {};
    return effect->compiled.emitters[emitter].features.recordTexels * sizeof(glsl::Texel);
}

}  // namespace spindrift
