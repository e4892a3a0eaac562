#include "cpu/cpu_stepper.hpp"
#include "engine/engine_state.hpp"

#include <spindrift/cpu.hpp>

namespace spindrift::cpu {

Result<Engine> createEngine(const EngineOptions& options, std::optional<unsigned> threads) {
    return spindrift::createEngine(options,
                                   std::make_shared<CpuStepper>(threads.value_or(std::thread::hardware_concurrency())));
}

}  // namespace spindrift::cpu
