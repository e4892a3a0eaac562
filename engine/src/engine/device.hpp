#pragma once

#include "effect/memory_guard.hpp"
#include "gl/context_mark.hpp"
#include "gl/state_guard.hpp"
#include "gl/stopwatch.hpp"
#include "rendering/renderer.hpp"
#include "simulation/alive_counter.hpp"
#include "simulation/simulator.hpp"

namespace spindrift {

using Work = gl::StateGuard::Work;

/// All that an engine holds in its context, apart from its effects' own resources.
struct Device {
    std::unique_ptr<gl::Context> gl;  ///< It is first, so that it outlives every name.
    gl::ContextMark mark{*gl};
    gl::Feedback feedback{*gl};
    SharedResources shared;
    std::shared_ptr<Stepper> stepper;
    EventReader events;
    Simulator simulator{shared, *stepper, events};
    Renderer renderer{shared, feedback};
    SceneView collisionView{*gl};
    gl::Stopwatch updates{*gl};
    gl::Stopwatch draws{*gl};
    std::optional<AliveCounter> aliveCounter{};

    Device(std::unique_ptr<gl::Context> context, const std::shared_ptr<Stepper>& cpuStepper, EventQueue& queue);

    /// Without a stepper for CPU mode, the device is in GPU mode.
    static Result<std::unique_ptr<Device>> create(std::unique_ptr<gl::Context> context,
                                                  const std::shared_ptr<Stepper>& cpuStepper, EventQueue& queue);

    /// Every call that touches GL goes through here, which leaves the host's state as it was.
    auto asGuest(Work work, const auto& call) -> decltype(call()) {
        if (gl->lost) return Error{ErrorCode::ContextLost, "", "the context is lost; call restoreContext in a new one"};
        const gl::StateGuard guard(*gl, work);
        if (work == Work::Simulating) feedback.bindFramebuffer();
        return orOutOfMemory(call);
    }

    /// Runs each of an effect's programs once, so that no later frame waits for the driver to generate its code.
    void warmUp(const LoadedEffect& effect, WarmUpAllowance& allowance);
    void warmUp(const LoadedEffect& effect) {
        WarmUpAllowance unlimited;
        warmUp(effect, unlimited);
    }
};

}  // namespace spindrift
