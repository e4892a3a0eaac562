#include "resources/loaded_effect.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace spindrift {
namespace {

Result<NodeResources> createNode(SharedResources& shared, const CompiledEffect& effect, const EmitterTree& tree,
                                 const TreeNode& node, EffectResources& resources) {
    Errors errors;
    const auto compile = [&](const Permutation& permutation) {
        Result<Program> program = shared.programs.get(permutation);
        errors.insert(errors.end(), program.errors().begin(), program.errors().end());
        return program ? *program : nullptr;
    };
    NodeResources made{tree.isSpecialized ? std::make_shared<Pool>(shared.gl, shared.isCpuMode)
                                          : shared.sharedPool(node.depth)};
    made.draw = compile(drawPermutation(effect, tree, node));
    if (effect.emitters[node.emitter].features.isSorted) {
        resources.sortKeys = compile(utilityPermutation(ProgramKind::SortKeys));
        resources.sortMerge = compile(utilityPermutation(ProgramKind::SortMerge));
    }
    if (!shared.isCpuMode) {
        const Permutation step = stepPermutation(effect, tree, node);
        made.step = compile(step);
        const bool gains = shared.gl.workarounds.leastSurvivorsInOwnPass != gl::Workarounds::off;
        if (made.step && gains && tree.isSpecialized && !node.isRibbon) {
            made.stepSurvivors = compile(survivorPermutation(step));
        }
    }
    if (!errors.empty()) return errors;
    return made;
}

}  // namespace

Result<EffectResources> EffectResources::create(SharedResources& shared, const CompiledEffect& effect) {
    EffectResources resources;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        Result<EmitterResources> emitter = EmitterResources::create(shared.gl, shared.table, effect.emitters[i]);
        if (!emitter) return blameEmitter(i, emitter);
        resources.emitters.push_back(std::move(*emitter));
    }
    for (const EmitterTree& tree : effect.trees) {
        resources.trees.emplace_back();
        for (const TreeNode& node : tree.nodes) {
            Result<NodeResources> made = createNode(shared, effect, tree, node, resources);
            if (!made) return blameEmitter(node.emitter, made);
            resources.trees.back().push_back(std::move(*made));
        }
    }
    return resources;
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
        emitters[i].writeBlock(emitter.values, texels.subspan(*emitter.compiled.overrideOffset));
    }
    return {};
}

std::uint32_t LoadedEffect::blockOf(const PlayingInstance& instance, std::size_t emitter) const {
    const std::optional<std::uint32_t>& offset = compiled.emitters[emitter].overrideOffset;
    return offset && instance.blocks ? instance.blocks.first() + *offset : resources.emitters[emitter].block.first();
}

glm::dmat4 LoadedEffect::worldFromRecords(const Instance& instance, std::size_t tree) const {
    if (instance.contextOf(compiled, tree).isLocal()) return instance.frame.worldFromLocal.after;
    return glm::translate(glm::dmat4(1), glm::dvec3(instance.trees[tree].anchor()));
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
