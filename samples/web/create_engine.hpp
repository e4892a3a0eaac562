#pragma once

#include <spindrift/engine.hpp>

namespace spindrift::samples {

/// Each module links one definition of this, which decides where its particles are simulated.
Result<Engine> createEngine(const EngineOptions& options);

}  // namespace spindrift::samples
