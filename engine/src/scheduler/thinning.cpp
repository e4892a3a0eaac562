#include "scheduler/thinning.hpp"

#include "compiler/population.hpp"
#include "scheduler/timetable.hpp"

#include <algorithm>

namespace spindrift {
namespace {

/// Immortals never stop adding up, so their births are counted this many seconds ahead.
constexpr double immortalForesight = 1;

/// Gives the share of a node's particles that are born, through its own thinning and that of its ancestors.
double overallShareOf(const TreeContext& context, const TreeState& state, std::size_t node) {
    if (node == 0) return state.rootShare();
    return overallShareOf(context, state, context.tree.nodes[node].parent) * childShareOf(context, state, node);
}

void addDemand(ParticleDemand& demand, const TreeContext& context, const TreeState& state) {
    const EmitterValues& root = context.root().values;
    const Spawn& spawn = root.spawn;
    const double rate = context.frame.rateScale *
                        (spawn.rate + spawn.perDistance * glm::length(context.frame.velocityOf(context.root())));
    const bool spawns = !context.frame.stopped && spawnsAfter(spawn, state.spawnedUntil(), rate > 0);
    double pending = 0;
    for (const LoggedBurst& logged : context.bursts) pending += context.owns(logged) ? logged.burst.count : 0;

    for (std::size_t i = 0; i < context.tree.nodes.size(); ++i) {
        if (context.tree.nodes[i].isRibbon) continue;
        const NodeState& node = state.node(i);
        const bool isImmortal = node.liveRange.end == never;
        const double seconds =
            isImmortal ? immortalForesight : (node.liveRange.end - node.liveRange.begin) / ticksPerSecond;
        const double added = (rate - spawn.rate) * std::min(seconds, spawn.duration.value_or(never));
        const double roots =
            std::min<double>(spawns ? surePopulation(spawn, seconds) + added : 0, root.scheduler.capacity);
        const auto slots = static_cast<double>(node.slotsPerRoot);
        demand.wanted += (roots + pending) * slots;

        // Once the schedule has ended, its last particles may still have children to come.
        const auto toCome = static_cast<double>(state.births().born() * node.slotsPerRoot - node.after.endId);
        if (!spawns) demand.wanted += toCome / state.rootShare();

        // While it goes on, it replaces the particles that there are.
        const bool isReplaced = !isImmortal || context.root().compiled.hasCapacity;
        demand.committed += std::max(node.after.size() - (isReplaced ? roots * slots : 0), 0.0);
    }
}

}  // namespace

double childShareOf(const TreeContext& context, const TreeState& state, std::size_t node) {
    const double share = state.step().birthShare;
    if (share == 1) return 1;
    const TreeNode& described = context.tree.nodes[node];
    const double left = overallShareOf(context, state, described.parent);
    const double wanted = share < left ? share / left : share > 0 ? 1 : 0;
    const std::uint32_t count = context.effect[described.emitter].settings.birth.link.children;
    if (described.rateAlongLife > 0 || count == 0) return wanted;
    return static_cast<double>(thinned(count, wanted)) / count;
}

ParticleDemand demandOf(const Instance& instance, const CompiledEffect& effect) {
    ParticleDemand demand;
    for (std::size_t i = 0; i < instance.trees.size(); ++i) {
        addDemand(demand, instance.contextOf(effect, i), instance.trees[i]);
    }
    return demand;
}

}  // namespace spindrift
