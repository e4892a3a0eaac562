#include "simulation/gpu_stepper.hpp"

namespace spindrift {

Status GpuStepper::upload(const StepRows& rows) {
    feedback_.upload(rows.items.rows());
    return frames_.fill(rows.frames.texels());
}

void GpuStepper::run(const StepPass& pass, const StepRows& rows, const EmitterTable& /*table*/) {
    const NodeResources& programs = *pass.nodeResources;
    const std::span<const gl::Draw> draws = rows.items.draws(pass.group);
    const std::size_t leastSurvivors = shared_.gl.workarounds.leastSurvivorsInOwnPass;
    const std::size_t rowCount = draws.back().firstRow + draws.back().rows - draws.front().firstRow;
    std::size_t offset = pass.firstTexel * sizeof(glsl::Texel);
    if (pass.needsAnySpace || !programs.stepSurvivors || pass.group.items / rowCount < leastSurvivors) {
        capture(pass, pass.needsAnySpace ? programs.stepInAnySpace : programs.step, draws, offset);
        return;
    }

    for (const gl::Draw& draw : draws) {
        for (std::uint32_t row = draw.firstRow; row < draw.firstRow + draw.rows; ++row) {
            std::uint32_t settled = std::min(pass.settledItems(rows.items.rows()[row]), draw.itemsPerRow);
            if (settled < leastSurvivors) settled = 0;
            offset = capture(pass, programs.stepSurvivors, {{{row, 1, settled}}}, offset);
            offset = capture(pass, programs.step, {{{row, 1, draw.itemsPerRow - settled, settled}}}, offset);
        }
    }
}

std::size_t GpuStepper::capture(const StepPass& pass, const Program& program, std::span<const gl::Draw> draws,
                                std::size_t offset) {
    shared_.use(program, {pass.emitterResources, &pass.source->gpu,
                          pass.parents != nullptr ? &pass.parents->gpu : nullptr, &frames_});
    return feedback_.run(draws, pass.target->gpu.buffer(), pass.node->recordTexels * sizeof(glsl::Texel), offset);
}

void GpuStepper::warmUp(const LoadedEffect& loaded, WarmUpAllowance& allowance) {
    const CompiledEffect& effect = loaded.compiled;
    const EffectResources& resources = loaded.resources;
    for (std::size_t t = 0; t < effect.trees.size(); ++t) {
        for (std::size_t n = 0; n < effect.trees[t].nodes.size(); ++n) {
            const TreeNode& node = effect.trees[t].nodes[n];
            const EmitterResources& emitter = resources.emitters[node.emitter];
            const NodeResources& programs = resources.trees[t][n];
            for (const Program& program : {programs.step, programs.stepSurvivors, programs.stepInAnySpace}) {
                if (!allowance.admitsFirstRun(program)) continue;
                glsl::WorkItem padding{};
                padding.block = emitter.block.first();
                shared_.use(program, {&emitter});
                feedback_.warmUp(padding, node.recordTexels * sizeof(glsl::Texel));
            }
        }
    }
}

}  // namespace spindrift
