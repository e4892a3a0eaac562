#include "runtime/gpu_simulation.hpp"

#include "runtime/material.hpp"

namespace spindrift {
namespace {

constexpr std::size_t itemsWorthAPass = 8192;

}  // namespace

Status GpuSimulation::step(const Pass& pass) {
    const Material& material = pass.material;
    const std::size_t texelsPerRecord = material.recipe.features.recordTexels;
    const std::size_t texels = pass.spans.items() * texelsPerRecord;
    if (Status reserved = records_.reserve(texels, pass.expectedRecords * texelsPerRecord); !reserved) return reserved;

    feedback_.upload(pass.spans);
    std::size_t written = 0;
    const auto run = [&](const Program& program, std::span<const gl::Draw> draws) {
        material.use(program, records_.current(), pass.parents != nullptr ? &pass.parents->records() : nullptr);
        written = feedback_.run(draws, records_.next().buffer(), material.recipe.recordBytes(), written);
    };
    if (!material.carry || pass.spans.items() < pass.spans.rows().size() * itemsWorthAPass) {
        run(material.update, pass.spans.draws());
    } else {
        for (const gl::Draw& draw : pass.spans.draws()) {
            for (std::uint32_t row = draw.firstRow; row < draw.firstRow + draw.rows; ++row) {
                const glsl::Span& span = pass.spans.rows()[row];
                const std::uint32_t carried = std::min(material.recipe.settledItems(span), draw.itemsPerRow);
                run(material.carry, {{{row, 1, carried}}});
                run(material.update, {{{row, 1, draw.itemsPerRow - carried, carried}}});
            }
        }
    }
    records_.next().publish(texels);
    records_.flip();
    return {};
}

}  // namespace spindrift
