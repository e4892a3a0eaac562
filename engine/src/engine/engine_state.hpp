#pragma once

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
    std::unique_ptr<Device> device;  ///< It is before the effects, whose resources need it to their end.

    Slots<std::unique_ptr<LoadedEffect>, EffectId> effects{};
    std::vector<LoadedEffect*> loadOrder{};
    Slots<InstanceEntry, InstanceId> instances{};
    std::uint32_t plays = 0;
    double clock = 0;  ///< It adds up the updates, and says when unused memory goes back.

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
