#pragma once

#include "cpu/workers.hpp"
#include "simulation/stepper.hpp"

namespace spindrift::cpu {

/// Steps the copies of records in main memory, on several threads.
class CpuStepper final : public Stepper {
public:
    explicit CpuStepper(unsigned threads) : workers_(threads) {}

    void run(const StepPass& pass, const StepRows& rows, const EmitterTable& table) override;

private:
    Workers workers_;
    std::vector<std::size_t> rowStarts_;  ///< These are each row's first item, and then the number of items.
};

}  // namespace spindrift::cpu
