#pragma once

#include "gl/feedback.hpp"
#include "gl/stopwatch.hpp"
#include "runtime/census.hpp"
#include "runtime/draw_pass.hpp"

namespace spindrift {

/// All that an engine holds in its context, apart from its effects' pools.
struct Device {
    std::unique_ptr<gl::Context> gl;  ///< First, so that it outlives every name.
    ProgramCache programs{*gl};
    gl::Feedback feedback{*gl};
    DrawPass drawPass{*gl, feedback};
    SceneView collisionView{*gl};
    gl::Stopwatch updates{*gl};
    gl::Stopwatch draws{*gl};
    std::optional<Census> census{};

    explicit Device(std::unique_ptr<gl::Context> context) : gl(std::move(context)) {}

    /// For the current context.
    static Result<std::unique_ptr<Device>> create(const EngineOptions& options);
};

}  // namespace spindrift
