#include "engine/replacement.hpp"

#include <tuple>

namespace spindrift {
namespace {

/// Whether the records that one tree wrote mean the same to the other.
bool continues(const CompiledEffect& old, const EmitterTree& before, const CompiledEffect& edited,
               const EmitterTree& after) {
    const auto meaningOf = [](const CompiledEffect& effect, const TreeNode& node) {
        const CompiledEmitter& emitter = effect.emitters[node.emitter];
        const glsl::Features& f = emitter.features;
        return std::tie(emitter.salt, node.isRibbon, node.parent, node.slotsPerParent, f.recordLayout, f.isTinted,
                        f.keepsBirthAxes, f.trigger, f.hasOrbitRadius, f.hasMorph, emitter.space, emitter.trailsInWorld,
                        node.recordTexels, emitter.values.settings.ribbon.slots);
    };
    return std::equal(
        before.nodes.begin(), before.nodes.end(), after.nodes.begin(), after.nodes.end(),
        [&](const TreeNode& was, const TreeNode& is) { return meaningOf(old, was) == meaningOf(edited, is); });
}

std::optional<std::size_t> findOrigin(const CompiledEffect& old, const CompiledEffect& edited,
                                      const EmitterTree& tree) {
    for (std::size_t i = 0; i < old.trees.size(); ++i) {
        if (continues(old, old.trees[i], edited, tree)) return i;
    }
    return {};
}

}  // namespace

Result<Replacement> Replacement::prepare(SharedResources& shared, const LoadedEffect& old,
                                         const CompiledEffect& compiled, std::span<const CompiledEffect* const> all,
                                         bool keepsRecords) {
    Result<EffectResources> resources = EffectResources::create(shared, compiled, all);
    if (!resources) return resources.errors();
    Replacement replacement;
    replacement.resources_ = std::move(*resources);

    for (std::size_t t = 0; t < compiled.trees.size(); ++t) {
        std::optional<std::size_t> origin =
            keepsRecords ? findOrigin(old.compiled, compiled, compiled.trees[t]) : std::nullopt;
        // Two names may have one salt, but an old tree can go on in only one new one.
        if (std::find(replacement.origins_.begin(), replacement.origins_.end(), origin) != replacement.origins_.end())
            origin.reset();
        replacement.origins_.push_back(origin);
        std::vector<NodeResources>& nodes = replacement.resources_.trees[t];
        for (std::size_t n = 0; origin && n < nodes.size(); ++n) nodes[n].pool = old.resources.trees[*origin][n].pool;
    }

    for (const PlayingInstance& instance : old.instances) {
        // A new tree starts at time 0, and the next update brings it up to the instance's clock.
        InstanceParts parts{instance.parameters.carriedOver(old.compiled, compiled),
                            {compiled.trees.begin(), compiled.trees.end()}};
        const Status written =
            replacement.resources_.writeBlocks(shared.table, compiled, parts.parameters, parts.blocks);
        if (!written) return written.errors();
        replacement.instances_.push_back(std::move(parts));
    }
    shared.table.upload();
    return replacement;
}

void Replacement::commit(LoadedEffect& effect) noexcept {
    effect.resources = std::move(resources_);
    auto parts = instances_.begin();
    for (PlayingInstance& instance : effect.instances) {
        for (std::size_t t = 0; t < origins_.size(); ++t) {
            if (origins_[t]) parts->trees[t] = std::move(instance.trees[*origins_[t]]);
        }
        instance.trees = std::move(parts->trees);
        instance.parameters = std::move(parts->parameters);
        instance.blocks = std::move(parts->blocks);
        instance.revisionOfBlocks = instance.parameters.revision();
        ++parts;
    }
}

}  // namespace spindrift
