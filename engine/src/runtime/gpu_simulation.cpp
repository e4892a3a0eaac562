#include "runtime/gpu_simulation.hpp"

#include "compose/drift.hpp"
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

    feedback_.upload(pass.spans.rows());
    const std::size_t rows = pass.spans.rows().size();
    if (material.carry && (rows == 1 || pass.spans.items() >= rows * itemsWorthAPass)) {
        stepInParts(pass);
    } else {
        run(pass, material.update, pass.spans.draws(), 0);
    }
    records_.next().publish(texels);
    records_.flip();
    return {};
}

/// Gives each part of each row to the simplest program that can step it.
void GpuSimulation::stepInParts(const Pass& pass) {
    const Material& material = pass.material;
    drifts_.clear();
    drifting_.clear();
    std::size_t first = 0;
    for (const gl::Draw& draw : pass.spans.draws()) {
        for (std::uint32_t row = draw.firstRow; row < draw.firstRow + draw.rows; ++row) {
            const glsl::Span& span = pass.spans.rows()[row];
            std::uint32_t settled = std::min(material.recipe.settledItems(span), draw.itemsPerRow);
            if (const auto drift =
                    material.drift ? driftOf(span, material.settings(span.tuning).motion) : std::nullopt) {
                drifts_.push_back(*drift);
                drifting_.push_back({settled, first});
            } else if (settled >= itemsWorthAPass) {
                run(pass, material.carry, {{{row, 1, settled}}}, first);
            } else {
                settled = 0;
            }
            first = run(pass, material.update, {{{row, 1, draw.itemsPerRow - settled, settled}}}, first + settled);
        }
    }
    if (drifts_.empty()) return;
    feedback_.upload<glsl::Drift>(drifts_);
    for (std::uint32_t row = 0; row < drifts_.size(); ++row) {
        run(pass, material.drift, {{{row, 1, drifting_[row].items}}}, drifting_[row].first);
    }
}

std::size_t GpuSimulation::run(const Pass& pass, const Program& program, std::span<const gl::Draw> draws,
                               std::size_t first) {
    pass.material.use(program, records_.current(), pass.parents != nullptr ? &pass.parents->records() : nullptr);
    return feedback_.run(draws, records_.next().buffer(), pass.material.recipe.recordBytes(), first);
}

}  // namespace spindrift
