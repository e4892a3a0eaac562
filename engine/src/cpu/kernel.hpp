#pragma once

#include "compose/recipe.hpp"

namespace spindrift::cpu {

/// What the update shader would have bound.
struct KernelInput {
    const Recipe& recipe;
    const glm::uvec4* blocks;  ///< The uniform block, and then any that instances have of their own.
    const glm::uvec4* records;
    const glm::uvec4* parents;
};

/// Does what the update shader does for a span's vertices from `begin` to `end`, and writes their records to `out`.
void runKernel(const KernelInput& input, const glsl::Span& span, std::uint32_t begin, std::uint32_t end,
               glm::uvec4* out);

}  // namespace spindrift::cpu
