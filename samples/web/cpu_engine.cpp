#include "web/create_engine.hpp"

#include <spindrift/cpu.hpp>

namespace spindrift::samples {

Result<Engine> createEngine(const EngineOptions& options) {
    return cpu::createEngine(options);
}

}  // namespace spindrift::samples
