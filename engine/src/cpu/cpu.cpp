#include "cpu/cpu_simulation.hpp"
#include "runtime/engine_state.hpp"

#include <spindrift/cpu.hpp>

namespace spindrift::cpu {

Result<Engine> createEngine(const EngineOptions& options, std::optional<unsigned> threads) {
    auto workers = std::make_shared<Workers>(threads.value_or(std::thread::hardware_concurrency()));
    return spindrift::createEngine(options,
                                   [workers](gl::Context& gl) { return std::make_unique<CpuSimulation>(gl, workers); });
}

}  // namespace spindrift::cpu
