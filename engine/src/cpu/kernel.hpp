#pragma once

#include "simulation/stepper.hpp"

namespace spindrift::cpu {

/// What a step's shader would have bound.
struct KernelInput {
    const StepPass& pass;
    const glsl::Texel* emitterTable;
    const glsl::Texel* frameTable;
};

/// Does what that shader does for a row's vertices from `begin` to `end`, and writes their records to `out`.
void runKernel(const KernelInput& input, const glsl::WorkItem& item, std::uint32_t begin, std::uint32_t end,
               glsl::Texel* out);

}  // namespace spindrift::cpu
