#include "cpu/cpu_stepper.hpp"

#include "cpu/kernel.hpp"

namespace spindrift::cpu {

void CpuStepper::run(const StepPass& pass, const StepRows& rows, const EmitterTable& table) {
    const std::span<const gl::Draw> draws = rows.items.draws(pass.group);
    rowStarts_.assign(1, 0);
    for (const gl::Draw& draw : draws) {
        for (std::uint32_t i = 0; i < draw.rows; ++i) rowStarts_.push_back(rowStarts_.back() + draw.itemsPerRow);
    }
    const std::span<const glsl::WorkItem> items = rows.items.rows().subspan(draws.front().firstRow);
    const KernelInput input{pass, table.texels().data(), rows.frames.texels().data()};
    glsl::Texel* records = pass.target->host.get() + pass.firstTexel;
    workers_.forEachBlock(pass.group.items, [&](std::size_t begin, std::size_t end) {
        std::size_t row = std::upper_bound(rowStarts_.begin(), rowStarts_.end(), begin) - rowStarts_.begin() - 1;
        for (; begin < end; begin = rowStarts_[++row]) {
            const auto inRow = [&](std::size_t item) { return static_cast<std::uint32_t>(item - rowStarts_[row]); };
            runKernel(input, items[row], inRow(begin), inRow(std::min(end, rowStarts_[row + 1])),
                      records + begin * pass.node->recordTexels);
        }
    });
}

}  // namespace spindrift::cpu
