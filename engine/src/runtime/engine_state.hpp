#pragma once

#include "gl/feedback.hpp"
#include "runtime/census.hpp"
#include "runtime/draw_pass.hpp"
#include "runtime/loader.hpp"
#include "runtime/slots.hpp"
#include "runtime/update_pass.hpp"

namespace spindrift {

struct Engine::State {
    std::unique_ptr<gl::Context> gl;  ///< First, so that it outlives every name.
    Mode mode;
    ProgramCache programs{*gl};
    gl::Feedback feedback{*gl};
    UpdatePass updatePass{};
    DrawPass drawPass{*gl};
    std::optional<Census> census{};

    Slots<LoadedEffect, EffectId> effects{};
    std::vector<LoadedEffect*> loadOrder{};
    Slots<Instance, InstanceId> instances{};
    std::uint32_t plays = 0;

    State(std::unique_ptr<gl::Context> context, Mode chosen) : gl(std::move(context)), mode(std::move(chosen)) {}

    LoadedEffect& effectOf(const Instance& instance) const { return *effects.find(instance.effect); }
};

/// An engine that simulates in this mode, or with none on the GPU.
SPINDRIFT_API Result<Engine> createEngine(const EngineOptions& options, std::optional<Mode> mode);

inline Error staleHandle(const std::string& kind) {
    return {ErrorCode::StaleHandle, "", "the handle names no " + kind + " of this engine"};
}

}  // namespace spindrift
