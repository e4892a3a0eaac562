#pragma once

#include "engine/async_load.hpp"
#include "engine/detail.hpp"
#include "engine/device.hpp"
#include "engine/slots.hpp"

namespace spindrift {

/// What an instance's handle names.
struct InstanceEntry {
    LoadedEffect* effect;
    std::list<PlayingInstance>::iterator instance;
};

struct Engine::State {
    EngineOptions options;
    std::shared_ptr<Stepper> cpuStepper;
    HostWorld world{options.up};
    EventQueue events{options.eventCapacity};
    std::unique_ptr<Device> device{};  ///< It is before the effects, whose resources need it to their end.
    Slots<std::unique_ptr<LoadedEffect>, EffectId> effects{};
    std::vector<LoadedEffect*> loadOrder{};
    std::vector<LoadedEffect*> readyEffects{};  ///< These are the ones among them that updates and draws see.
    std::vector<AsyncLoad> loads{};             ///< These are the others. The first is under way.
    Slots<InstanceEntry, InstanceId> instances{};
    std::vector<InstanceId> finished{};
    std::vector<Drawable> drawables{};
    DetailControl detail{};
    std::uint64_t effectsLoaded = 0;
    std::uint32_t seedsGiven = 0;
    std::uint64_t plays = 0;
    double clock = 0;  ///< It adds up the updates, and says when unused memory goes back.

    /// Lists every effect as it is compiled, with `added` in place of the effect `replaced` or after them all.
    std::vector<const CompiledEffect*> allEffectsWith(const CompiledEffect& added, const LoadedEffect* replaced) const;

    /// Takes one slice of the load that is under way.
    Status advanceLoad();

    /// Gives null for a stale handle.
    LoadedEffect* find(EffectId id) const {
        const std::unique_ptr<LoadedEffect>* effect = effects.find(id);
        return effect != nullptr ? effect->get() : nullptr;
    }

    void kill(InstanceEntry entry) {
        instances.remove(entry.instance->id);
        entry.effect->instances.erase(entry.instance);
    }
};

/// Without a stepper for CPU mode, the engine is in GPU mode.
SPINDRIFT_API Result<Engine> createEngine(const EngineOptions& options, std::shared_ptr<Stepper> cpuStepper);

inline Error staleHandle(const std::string& kind) {
    return {ErrorCode::StaleHandle, "", "the handle names no " + kind + " of this engine"};
}

}  // namespace spindrift
