#pragma once

#include <spindrift/engine.hpp>

/// The comparison mode, in the target spindrift::cpu.
namespace spindrift::cpu {

/// GL. An engine that runs the same kernel on the CPU and uploads every record after each update. It gives the same
/// particles as Engine::create, and draws them the same way. With no `threads`, it uses every core.
SPINDRIFT_API Result<Engine> createEngine(const EngineOptions& options, std::optional<unsigned> threads = {});

}  // namespace spindrift::cpu
