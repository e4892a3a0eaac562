#pragma once

#include "runtime/loader.hpp"
#include "runtime/slots.hpp"
#include "runtime/update_pass.hpp"

namespace spindrift {

struct Engine::State {
    EngineOptions options;
    HostSimulator simulator;
    std::unique_ptr<Device> device;  ///< Before the effects, whose pools need it to their end.
    UpdatePass updatePass{};

    Slots<LoadedEffect, EffectId> effects{};
    std::vector<LoadedEffect*> loadOrder{};
    Slots<Instance, InstanceId> instances{};
    std::uint32_t plays = 0;

    LoadedEffect& effectOf(const Instance& instance) const { return *effects.find(instance.effect); }
};

SPINDRIFT_API Result<Engine> createEngine(const EngineOptions& options, HostSimulator simulator);

inline Error staleHandle(const std::string& kind) {
    return {ErrorCode::StaleHandle, "", "the handle names no " + kind + " of this engine"};
}

}  // namespace spindrift
