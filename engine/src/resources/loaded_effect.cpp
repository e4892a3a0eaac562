#include "resources/loaded_effect.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace spindrift {
namespace {

/// Calls visit(emitter, permutation, program) for each program of an effect, with the member of `resources` that is to
/// hold it. The resources must have their nodes already.
void forEachProgram(const SharedResources& shared, const CompiledEffect& effect,
                    std::span<const CompiledEffect* const> all, EffectResources& resources, const auto& visit) {
    const bool stepsSurvivorsApart = shared.gl.workarounds.leastSurvivorsInOwnPass != gl::Workarounds::off;
    // Splatting must ask the driver about the host's framebuffer.
    const bool maySplat = shared.gl.has.compute && shared.gl.hostState == HostState::Restore;
    for (std::size_t t = 0; t < effect.trees.size(); ++t) {
        const EmitterTree& tree = effect.trees[t];
        for (std::size_t n = 0; n < tree.nodes.size(); ++n) {
            const TreeNode& node = tree.nodes[n];
            NodeResources& made = resources.trees[t][n];
            const Permutation draw = drawPermutation(effect, tree, node);
            visit(node.emitter, draw, made.draw);
            const RenderState& render = effect.emitters[node.emitter].render;
            if (render.maySplat && maySplat && !node.isRibbon) {
                visit(node.emitter, splatPermutation(draw, effect.emitters[node.emitter]), made.splat);
                visit(node.emitter, utilityPermutation(ProgramKind::ResolveSplats), resources.resolveSplats);
            }
            if (render.lowResolution)
                visit(node.emitter, utilityPermutation(ProgramKind::Upsample), resources.upsample);
            if (shared.isCpuMode) continue;
            const Permutation step = stepPermutation(effect, tree, node);
            visit(node.emitter, step, made.step);
            if (step.constants.collidesInOwnSpace) visit(node.emitter, anySpacePermutation(step), made.stepInAnySpace);
            if (stepsSurvivorsApart && tree.isSpecialized && !node.isRibbon) {
                visit(node.emitter, survivorPermutation(step), made.stepSurvivors);
            }
        }
    }
    const auto sorted = std::find_if(effect.emitters.begin(), effect.emitters.end(),
                                     [](const CompiledEmitter& emitter) { return emitter.features.isSorted; });
    if (sorted == effect.emitters.end()) return;
    const auto emitter = static_cast<std::size_t>(sorted - effect.emitters.begin());
    visit(emitter, utilityPermutation(ProgramKind::SortKeys), resources.sortKeys);
    const ProgramKind merge = shared.gl.has.compute ? ProgramKind::SortScatter : ProgramKind::SortMerge;
    visit(emitter, utilityPermutation(merge), resources.sortMerge);
    if (const std::optional<Permutation> mixing = mixingPermutation(all)) visit(emitter, *mixing, resources.drawMixed);
}

EffectResources withEmptyNodes(const CompiledEffect& effect) {
    EffectResources resources;
    for (const EmitterTree& tree : effect.trees) resources.trees.emplace_back(tree.nodes.size());
    return resources;
}

}  // namespace

Result<EffectResources> EffectResources::create(SharedResources& shared, const CompiledEffect& effect,
                                                std::span<const CompiledEffect* const> all) {
    EffectResources resources = withEmptyNodes(effect);
    resources.serial = ++shared.effectsCreated;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        Result<EmitterResources> emitter =
            EmitterResources::create(shared.gl, shared.table, shared.textures, effect.emitters[i]);
        if (!emitter) return blameEmitter(i, emitter);
        resources.emitters.push_back(std::move(*emitter));
    }
    for (std::size_t t = 0; t < effect.trees.size(); ++t) {
        const EmitterTree& tree = effect.trees[t];
        for (std::size_t n = 0; n < tree.nodes.size(); ++n) {
            resources.trees[t][n].pool = tree.isSpecialized ? std::make_shared<Pool>(shared.gl, shared.isCpuMode)
                                                            : shared.sharedPool(tree.nodes[n].depth);
        }
    }
    // A program that fails here is tried again below, where its errors can name its emitter.
    const std::vector<Program> prefetched = shared.programs.prefetch(programsFor(shared, effect, all));
    Errors errors;
    forEachProgram(shared, effect, all, resources, [&](std::size_t emitter, const Permutation& wanted, Program& held) {
        if (!errors.empty()) return;
        const Result<Program> program = shared.programs.get(wanted);
        if (program) held = *program;
        errors = blameEmitter(emitter, program);
    });
    if (!errors.empty()) return errors;
    return resources;
}

std::vector<Permutation> EffectResources::programsFor(const SharedResources& shared, const CompiledEffect& effect,
                                                      std::span<const CompiledEffect* const> all) {
    std::vector<Permutation> programs;
    EffectResources unused = withEmptyNodes(effect);
    forEachProgram(shared, effect, all, unused, [&](std::size_t, const Permutation& wanted, const Program&) {
        if (std::find(programs.begin(), programs.end(), wanted) == programs.end()) programs.push_back(wanted);
    });
    return programs;
}

Status EffectResources::writeBlocks(EmitterTable& table, const CompiledEffect& effect,
                                    const ParameterOverrides& parameters, EmitterTable::Range& blocks) const {
    if (!blocks) {
        if (effect.overrideTexels == 0 || !parameters.anyIsSet()) return {};
        Result<EmitterTable::Range> range = table.allocate(effect.overrideTexels);
        if (!range) return range.errors();
        blocks = std::move(*range);
    }
    const std::span<glsl::Texel> texels = blocks.edit();
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        const EmitterView emitter = parameters.viewOf(effect)[i];
        if (!emitter.compiled.overrideOffset) continue;
        emitters[i].writeBlock(emitter.values, texels.subspan(*emitter.compiled.overrideOffset),
                               blocks.first() + *emitter.compiled.overrideOffset);
    }
    return {};
}

std::uint32_t LoadedEffect::blockOf(const PlayingInstance& instance, std::size_t emitter) const {
    const std::optional<std::uint32_t>& offset = compiled.emitters[emitter].overrideOffset;
    return offset && instance.blocks ? instance.blocks.first() + *offset : resources.emitters[emitter].block.first();
}

glm::dmat4 LoadedEffect::worldFromRecords(const Instance& instance, std::size_t tree, std::size_t node) const {
    const TreeContext context = instance.contextOf(compiled, tree);
    if (context.isLocal(context.tree.nodes[node])) return instance.frame.worldFromLocal.after;
    return glm::translate(glm::dmat4(1), instance.trees[tree].anchor());
}

Errors blameEmitter(std::size_t emitter, const Status& failure, std::optional<InstanceId> instance) {
    Errors errors = failure.errors();
    for (Error& error : errors) {
        error.path = "emitters[" + std::to_string(emitter) + (error.path.empty() ? "]" : "]." + error.path);
        error.instance = instance;
    }
    return errors;
}

}  // namespace spindrift
