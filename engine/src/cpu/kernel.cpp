#include "cpu/kernel.hpp"

#include <cstring>

namespace spindrift::glsl {
namespace {

/// The shader's globals are this struct's members, and its functions the struct's own.
struct Kernel : Features {
    Settings settings;
    const uvec4* stops;
    Span span;
    const uvec4* records;
    const uvec4* parents;
    const uvec4* table;

    vec4 stopAt(int index) const { return uintBitsToFloat(stops[index]); }
    uvec4 fetchRecord(uint index) const { return records[index]; }
    uvec4 fetchParent(uint index) const { return parents[index]; }
    uvec4 fetchTable(uint index) const { return table[index]; }

#include "kernel/kernel.glsl"
};

}  // namespace
}  // namespace spindrift::glsl

namespace spindrift::cpu {

// Inlining the whole kernel keeps a particle in registers and lifts the tests of features out of the loop.
[[gnu::flatten]] void runKernel(const KernelInput& input, const glsl::Span& span, std::uint32_t begin,
                                std::uint32_t end, glm::uvec4* out) {
    const Recipe& recipe = input.recipe;
    const glm::uvec4* block = input.blocks + (recipe.features.isTuned ? span.tuning * recipe.blockTexels() : 0);
    glsl::Settings settings;
    std::memcpy(static_cast<void*>(&settings), block, sizeof settings);
    glsl::Kernel kernel{recipe.features, settings,           block + Recipe::settingsTexels, span, input.records,
                        input.parents,   recipe.table.data()};
    if (kernel.isRibbon) {
        for (std::uint32_t i = begin; i < end; ++i) *out++ = kernel.stepRibbon(span.offset + i);
        return;
    }
    for (std::uint32_t i = begin; i < end; ++i) {
        const glsl::Kernel::Outcome outcome = kernel.stepParticle(span.offset + i);
        *out++ = kernel.recordTexel(outcome, 0);
        *out++ = kernel.recordTexel(outcome, 1);
        for (int texel = 2; texel < kernel.recordTexels; ++texel) *out++ = kernel.recordTexel(outcome, texel);
    }
}

}  // namespace spindrift::cpu
