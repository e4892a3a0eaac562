// The engine's calls that make, replace and free the resources of effects.
#include "compiler/compile.hpp"
#include "compiler/shaders/shader_files.hpp"
#include "engine/engine_state.hpp"
#include "engine/replacement.hpp"

namespace spindrift {
namespace {

/// Lists what only a GPU can run.
Errors refusalsOfCpuMode(const CompiledEffect& effect) {
    Errors errors;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const auto refuse = [&](bool isPresent, const std::string& key, const std::string& what) {
            if (!isPresent) return;
            errors.push_back({ErrorCode::Unsupported, "emitters[" + std::to_string(i) + "]." + key,
                              "CPU mode cannot run " + what + "; use GPU mode"});
        };
        const CompiledEmitter& emitter = effect.emitters[i];
        refuse(emitter.features.hasBirthHook, "hooks.birth", "a GLSL hook");
        refuse(emitter.features.hasUpdateHook, "hooks.update", "a GLSL hook");
        refuse(emitter.features.hasShadeHook, "hooks.shade", "a GLSL hook");
        for (std::size_t c = 0; c < emitter.modules.colliders.size(); ++c) {
            refuse(colliderFiles()[emitter.modules.colliders[c].type].readsScene,
                   "motion.colliders[" + std::to_string(c) + "]", "a depth collider");
        }
    }
    return errors;
}

Result<CompiledEffect> compileFor(const Device& device, const Effect& effect) {
    if (Status valid = validate(effect); !valid) return valid.errors();
    CompiledEffect compiled = compile(effect);
    if (Errors refused = device.shared.isCpuMode ? refusalsOfCpuMode(compiled) : Errors(); !refused.empty())
        return refused;
    return compiled;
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

}  // namespace

Result<EffectId> Engine::load(const Effect& effect) {
    Device& device = *state_->device;
    Result<EffectId> id = withNoTraceOfFailure(device, [&]() -> Result<EffectId> {
        Result<CompiledEffect> compiled = compileFor(device, effect);
        if (!compiled) return compiled.errors();
        Result<EffectResources> resources = EffectResources::create(device.shared, *compiled);
        if (!resources) return resources.errors();
        device.shared.table.upload();

        auto loaded = std::make_unique<LoadedEffect>(LoadedEffect{std::move(*compiled), std::move(*resources)});
        state_->effects.reserve();
        state_->loadOrder.push_back(loaded.get());
        return state_->effects.add(std::move(loaded));
    });
    if (id) device.warmUp(*state_->find(*id));
    return id;
}

Status Engine::edit(EffectId id, const Effect& effect) {
    LoadedEffect* loaded = state_->find(id);
    if (loaded == nullptr) return staleHandle("effect");
    Device& device = *state_->device;
    Status edited = withNoTraceOfFailure(device, [&]() -> Status {
        Result<CompiledEffect> compiled = compileFor(device, effect);
        if (!compiled) return compiled.errors();
        Result<Replacement> replacement = Replacement::prepare(device.shared, *loaded, *compiled, true);
        if (!replacement) return replacement.errors();
        replacement->commit(*loaded);
        loaded->compiled = std::move(*compiled);
        return {};
    });
    if (edited) device.warmUp(*loaded);
    return edited;
}

bool Engine::unload(EffectId id) {
    if (!killAll(id)) return false;
    std::erase(state_->loadOrder, state_->find(id));
    state_->effects.remove(id);
    return true;
}

void Engine::loseContext() {
    state_->device->gl->lost = true;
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
        return Device::create(std::move(*context), state_->cpuStepper);
    });
    if (!made) return made.errors();

    Device& device = **made;
    Status restored = device.asGuest(Work::Simulating, [&]() -> Status {
        std::vector<Replacement> replacements;
        for (const LoadedEffect* effect : state_->loadOrder) {
            Result<Replacement> replacement = Replacement::prepare(device.shared, *effect, effect->compiled, false);
            if (!replacement) return replacement.errors();
            replacements.push_back(std::move(*replacement));
        }
        for (std::size_t i = 0; i < replacements.size(); ++i) replacements[i].commit(*state_->loadOrder[i]);
        return {};
    });
    if (!restored) return restored;
    state_->device = std::move(*made);
    for (const LoadedEffect* effect : state_->loadOrder) device.warmUp(*effect);
    return {};
}

std::optional<std::size_t> Engine::recordBytes(EffectId id, std::size_t emitter) const {
    const LoadedEffect* effect = state_->find(id);
    if (effect == nullptr || emitter >= effect->compiled.emitters.size()) return {};
    return effect->compiled.emitters[emitter].features.recordTexels * sizeof(glsl::Texel);
}

}  // namespace spindrift
