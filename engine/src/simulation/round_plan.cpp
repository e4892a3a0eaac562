#include "simulation/round_plan.hpp"

namespace spindrift {
namespace {

/// Gives the records that a segment will settle at, under its root's steady rate.
double steadyRecords(const PlayingTree& playing, std::size_t node) {
    const EmitterValues& root = playing.context().root().values;
    const LiveRange& range = playing.state().node(node).liveRange;
    if (root.spawn.rate == 0 || range.begin == never) return 0;
    const double seconds = std::min((range.end - range.begin) / ticksPerSecond, root.spawn.duration.value_or(never));
    const double roots = std::min<double>(root.spawn.rate * seconds + 1, root.scheduler.capacity);
    return std::min<double>(roots * static_cast<double>(playing.state().node(node).slotsPerRoot),
                            limits::particlesPerEmitter);
}

/// Gives the pass that a job would have to itself.
StepPass passFor(const StepJob& job, std::size_t round) {
    const PlayingTree& playing = *job.tree;
    const TreeNode& node = playing.tree().nodes[job.node];
    const NodeResources& resources = playing.resources()[job.node];
    const Segment& before = playing.state().node(job.node).before;
    Pool& pool = *resources.pool;
    Pool& parents = *playing.resources()[node.parent].pool;
    return {&playing.effect->compiled.emitters[node.emitter],
            &playing.effect->resources.emitters[node.emitter],
            &resources,
            &node,
            &pool.buffer(before.size() > 0 ? before.buffer : pool.frontIndex()),
            job.node > 0 ? &parents.buffer(parents.targetOf(round)) : nullptr,
            &pool.buffer(pool.targetOf(round)),
            resources.stepInAnySpace && playing.context().overridesSpace()};
}

/// Two nodes can share a pass only through a shared program, which reads all else from the table.
bool canShare(const StepPass& a, const StepPass& b, bool hasSharedProgram) {
    if (a.source != b.source || a.parents != b.parents || a.needsAnySpace != b.needsAnySpace) return false;
    return a.nodeResources == b.nodeResources ||
           (hasSharedProgram && a.nodeResources->step == b.nodeResources->step && !a.emitterResources->dataInBuffer &&
            !b.emitterResources->dataInBuffer);
}

}  // namespace

void RoundPlan::begin(std::size_t round, std::span<PlayingTree* const> trees, bool isCpuMode) {
    round_ = round;
    trees_ = trees;
    isCpuMode_ = isCpuMode;
    poolCount_ = 0;
    for (const PlayingTree* playing : trees) {
        for (std::size_t i = 0; i < playing->resources().size(); ++i) {
            Pool& pool = *playing->resources()[i].pool;
            const bool changes = playing->state().stepsLeft() > 0 || pool.wantsStep();
            if (!changes || playing->state().node(i).after.size() == 0 || find(pool) != nullptr) continue;
            if (poolCount_ == pools_.size()) pools_.emplace_back();
            pool.planIndex = poolCount_++;
            pools_[pool.planIndex].pool = &pool;
            pools_[pool.planIndex].depth = playing->tree().nodes[i].depth;
        }
    }
    // An insertion sort keeps the order of equals, and allocates nothing.
    const auto isShallower = [](const PoolPlan& a, const PoolPlan& b) { return a.depth < b.depth; };
    for (auto at = pools().begin(); at != pools().end(); ++at) {
        std::rotate(std::upper_bound(pools().begin(), at, *at, isShallower), at, at + 1);
    }
    for (std::size_t i = 0; i < poolCount_; ++i) pools_[i].pool->planIndex = i;
}

PoolPlan* RoundPlan::find(const Pool& pool) {
    return pool.planIndex < poolCount_ && pools_[pool.planIndex].pool == &pool ? &pools_[pool.planIndex] : nullptr;
}

void RoundPlan::layOut(bool mayPad) {
    for (PoolPlan& plan : pools()) {
        plan.demand = {.round = round_, .held = plan.pool->heldTexels};
        plan.growsForImmortals = false;
        plan.passCount = 0;
    }
    for (const PlayingTree* playing : trees_) {
        for (std::size_t i = 0; i < playing->resources().size(); ++i) {
            PoolPlan* plan = find(*playing->resources()[i].pool);
            if (plan != nullptr && playing->state().node(i).after.size() > 0) addJob(*plan, {playing, i});
        }
    }
    rows_.items.clear();
    rows_.frames.clear();
    for (PoolPlan& plan : pools()) {
        for (std::size_t i = 0; i < plan.passCount; ++i) layOutPass(plan, plan.passes[i], mayPad);
    }
}

void RoundPlan::addJob(PoolPlan& plan, const StepJob& job) {
    const EmitterTree& tree = job.tree->tree();
    const StepPass own = passFor(job, round_);
    plan.growsForImmortals |= tree.hasImmortals && tree.isSpecialized && job.tree->state().node(job.node).growth() > 0;
    plan.demand.expected += static_cast<std::size_t>(steadyRecords(*job.tree, job.node)) * own.node->recordTexels;

    // The search goes backward, since a node's instances come one after another.
    for (std::size_t i = plan.passCount; i-- > 0;) {
        if (canShare(plan.passes[i].pass, own, !tree.isSpecialized && !isCpuMode_))
            return plan.passes[i].jobs.push_back(job);
    }
    if (plan.passCount == plan.passes.size()) plan.passes.emplace_back();
    PassPlan& added = plan.passes[plan.passCount++];
    added.pass = own;
    added.jobs.assign(1, job);
}

void RoundPlan::layOutPass(PoolPlan& plan, PassPlan& pass, bool mayPad) {
    gl::Workload work;
    for (const auto& [playing, node] : pass.jobs) work.add(playing->state().node(node).after.size());
    rows_.items.begin(work);
    const std::size_t recordTexels = pass.pass.node->recordTexels;
    pass.pass.firstTexel = plan.demand.written;
    for (const auto& [playing, node] : pass.jobs) {
        Segment& segment = playing->state().node(node).after;
        segment.buffer = plan.pool->targetOf(round_);
        segment.firstTexel = static_cast<std::uint32_t>(pass.pass.firstTexel + rows_.items.items() * recordTexels);
        addWorkItems(rows_, *playing, node, mayPad);
    }
    pass.pass.group = rows_.items.group();
    plan.demand.written += pass.pass.group.items * recordTexels;
}

}  // namespace spindrift
