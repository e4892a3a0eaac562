#include "scheduler/slot_counts.hpp"

#include "compiler/analysis/lifetime.hpp"
#include "compiler/population.hpp"

namespace spindrift {

void addOffspring(const TreeContext& context, PerNode& seconds) {
    const std::vector<TreeNode>& nodes = context.tree.nodes;
    PerNode lives;
    std::copy_n(seconds.begin(), nodes.size(), lives.begin());
    for (std::size_t i = nodes.size() - 1; i > 0; --i) {
        const TreeNode& node = nodes[i];
        const bool atBirth = !node.isRibbon && context.effect[node.emitter].features.trigger == glsl::triggerBirth &&
                             !context.effect[nodes[node.parent].emitter].features.waits;
        seconds[node.parent] = std::max(seconds[node.parent], (atBirth ? 0 : lives[node.parent]) + seconds[i]);
    }
}

void findNeededSlots(const TreeContext& context, const Placement& placement, PerNode& slots) {
    const std::vector<TreeNode>& nodes = context.tree.nodes;
    for (std::size_t i = 0; i < nodes.size(); ++i) slots[i] = nodes[i].slotsPerParent;
    if (std::none_of(nodes.begin(), nodes.end(), [](const TreeNode& node) { return node.rateAlongLife > 0; })) return;

    PerNode lives;
    PerNode spans;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const EmitterView emitter = context.effect[nodes[i].emitter];
        lives[i] = spans[i] =
            nodes[i].isRibbon ? *emitter.compiled.ribbonDuration : longestLifetime(emitter, placement);
    }
    addOffspring(context, spans);
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        if (nodes[i].rateAlongLife == 0) continue;
        const bool isParent = context.effect[nodes[i].emitter].features.isParent;
        slots[i] =
            std::max(slots[i], slotsAlongLife(nodes[i].rateAlongLife, lives[nodes[i].parent], spans[i], isParent));
    }
}

}  // namespace spindrift
