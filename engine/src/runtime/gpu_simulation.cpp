#include "runtime/gpu_simulation.hpp"

#include "runtime/material.hpp"

namespace spindrift {
namespace {

constexpr std::size_t itemsWorthAPass = 8192;

/// How many of a span's first records cannot be born in this step. A child's slot is safe once its parent has gone.
std::uint32_t settledRecords(const glsl::Span& span, const Recipe& recipe) {
    if (!recipe.features.isChild) return span.survivors;
    const std::uint64_t orphans = std::uint64_t{span.parentsBegin} * recipe.settings.birth.lineage.slots;
    return static_cast<std::uint32_t>(
        std::min<std::uint64_t>(orphans - std::min<std::uint64_t>(span.firstSlot, orphans), span.survivors));
}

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
                const std::uint32_t settled = settledRecords(span, material.recipe);
                const std::uint32_t carried = std::min(settled - std::min(span.offset, settled), draw.itemsPerRow);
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
