#include "cpu/cpu_simulation.hpp"

#include "cpu/kernel.hpp"
#include "runtime/material.hpp"

#include <new>

namespace spindrift::cpu {

Status CpuSimulation::step(const Pass& pass) {
    const Recipe& recipe = pass.material.recipe;
    const std::size_t stride = recipe.features.recordTexels;
    const std::size_t texels = pass.spans.items() * stride;
    if (texels > next_.capacity) {
        next_ = {};
        const std::size_t roomy = texels + texels / 2;
        next_.data.reset(new (std::nothrow) glm::uvec4[roomy]);
        if (!next_.data) return Error{ErrorCode::OutOfMemory, "", "no room for its particles in main memory"};
        next_.capacity = roomy;
    }

    rowStarts_.assign(1, 0);
    for (const gl::Draw& draw : pass.spans.draws()) {
        for (std::uint32_t i = 0; i < draw.rows; ++i) rowStarts_.push_back(rowStarts_.back() + draw.itemsPerRow);
    }
    const auto* parents = static_cast<const CpuSimulation*>(pass.parents);
    const KernelInput input{recipe, pass.material.blocks.data(), current_.data.get(),
                            parents != nullptr ? parents->current_.data.get() : nullptr};
    workers_->forEachBlock(pass.spans.items(), [&](std::size_t begin, std::size_t end) {
        std::size_t row = std::upper_bound(rowStarts_.begin(), rowStarts_.end(), begin) - rowStarts_.begin() - 1;
        for (; begin < end; begin = rowStarts_[++row]) {
            const auto inRow = [&](std::size_t item) { return static_cast<std::uint32_t>(item - rowStarts_[row]); };
            runKernel(input, pass.spans.rows()[row], inRow(begin), inRow(std::min(end, rowStarts_[row + 1])),
                      &next_.data[begin * stride]);
        }
    });
    std::swap(current_, next_);
    unsentTexels_ = texels;
    expectedTexels_ = pass.expectedRecords * stride;
    return {};
}

Status CpuSimulation::finish() {
    const std::size_t texels = std::exchange(unsentTexels_, 0);
    if (texels == 0) return {};
    if (Status reserved = uploaded_.reserve(texels, expectedTexels_); !reserved) return reserved;
    uploaded_.next().write({current_.data.get(), texels});
    uploaded_.flip();
    return {};
}

}  // namespace spindrift::cpu
