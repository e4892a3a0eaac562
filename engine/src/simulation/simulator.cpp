#include "simulation/simulator.hpp"

#include "effect/memory_guard.hpp"
#include "simulation/admission.hpp"

namespace spindrift {
namespace {

// Work is counted in steps of one record. Stepping a segment costs this much besides its records.
constexpr std::size_t workOfSegment = 500;
/// An update that is too long may spend this much on the backlog, and each later one this much until it has caught up.
constexpr std::size_t workOfLongUpdate = 4'000'000;
constexpr std::size_t workOfCatchingUp = 400'000;
/// The early rounds of an update are sent on after this much, so that no queue grows long and no watchdog fires.
constexpr std::size_t workBetweenFlushes = 100'000;

}  // namespace

void Simulator::forEachPool(std::span<LoadedEffect* const> effects, const auto& visit) const {
    const std::span<const std::shared_ptr<Pool>> shared = shared_.sharedPools();
    for (const std::shared_ptr<Pool>& pool : shared) visit(*pool);
    for (const LoadedEffect* effect : effects) {
        for (const std::vector<NodeResources>& tree : effect->resources.trees) {
            for (const NodeResources& node : tree) {
                if (std::find(shared.begin(), shared.end(), node.pool) == shared.end()) visit(*node.pool);
            }
        }
    }
}

Status Simulator::update(std::span<LoadedEffect* const> effects, double seconds, double now) {
    Errors errors;
    const Status ran = orOutOfMemory([&] {
        events_.poll();
        beginUpdate(effects, seconds, errors);
        runRounds(errors);
        for (LoadedEffect* effect : effects) {
            for (PlayingInstance& instance : effect->instances) instance.endUpdate(effect->compiled);
        }
        return Status();
    });
    for (LoadedEffect* effect : effects) {
        for (PlayingInstance& instance : effect->instances) {
            instance.frame.settle();
            // An update that main memory cut short has left records half written.
            for (std::size_t i = 0; i < instance.trees.size() && !ran; ++i) instance.trees[i].clear();
        }
    }
    forEachPool(effects, [now](Pool& pool) { pool.endUpdate(pool.heldTexels, now); });
    stepper_.trim(now);
    events_.trim(now);
    shared_.table.trim(now);
    return ran ? Status(std::move(errors)) : ran;
}

void Simulator::beginUpdate(std::span<LoadedEffect* const> effects, double seconds, Errors& errors) {
    forEachPool(effects, [](Pool& pool) {
        pool.heldTexels = 0;
        pool.fewestSteps = std::numeric_limits<std::size_t>::max();
    });
    trees_.clear();
    for (LoadedEffect* effect : effects) {
        for (std::vector<NodeResources>& tree : effect->resources.trees) {
            for (NodeResources& node : tree) node.records = 0;
        }
        for (PlayingInstance& instance : effect->instances) {
            instance.beginUpdate(seconds);
            for (std::size_t i = 0; i < instance.trees.size(); ++i) trees_.push_back({effect, &instance, i});
            if (instance.revisionOfBlocks == instance.parameters.revision()) continue;
            const Status written =
                effect->resources.writeBlocks(shared_.table, effect->compiled, instance.parameters, instance.blocks);
            if (written) instance.revisionOfBlocks = instance.parameters.revision();
            for (const Error& error : written.errors()) errors.emplace_back(error).instance = instance.id;
        }
    }
    shared_.table.upload();

    for (const PlayingTree& playing : trees_)
        playing.state().beginUpdate(playing.context(), playing.instance->dueSeconds, playing.instance->maySleep());
    shareBudget();
    for (const PlayingTree& playing : trees_) {
        playing.addToTotals(1);
        for (std::size_t i = 0; i < playing.resources().size(); ++i) {
            Pool& pool = *playing.resources()[i].pool;
            if (playing.state().node(i).after.size() > 0)
                pool.fewestSteps = std::min(pool.fewestSteps, playing.state().stepsLeft());
        }
    }
    forEachPool(effects, [](Pool& pool) { pool.setFirstWholeRound(std::max<std::size_t>(pool.fewestSteps, 1)); });
}

/// Gives every tree that has a backlog the same number of steps of it, so that they share their passes.
void Simulator::shareBudget() {
    std::size_t workOfRound = 0;
    std::size_t budget = workOfCatchingUp;
    for (const PlayingTree& playing : trees_) {
        if (playing.state().backlog() == 0) continue;
        workOfRound += playing.state().recentRecords() + workOfSegment * playing.tree().nodes.size();
        if (!playing.state().isBehind()) budget = workOfLongUpdate;
    }
    if (workOfRound == 0) return;
    for (const PlayingTree& playing : trees_) playing.state().limitBacklog(budget / workOfRound);
}

void Simulator::runRounds(Errors& errors) {
    workSinceFlush_ = 0;
    order_.clear();
    for (PlayingTree& playing : trees_) {
        if (playing.state().stepsLeft() > 1) order_.push_back(&playing);
    }
    std::sort(order_.begin(), order_.end(), [](const PlayingTree* a, const PlayingTree* b) {
        return std::pair(b->state().stepsLeft(), a) < std::pair(a->state().stepsLeft(), b);
    });
    std::size_t joined = 0;
    for (std::size_t round = order_.empty() ? 1 : order_.front()->state().stepsLeft(); round > 1; --round) {
        while (joined < order_.size() && order_[joined]->state().stepsLeft() == round) ++joined;
        runRound(round, std::span(order_).first(joined), errors);
        for (const glsl::WorkItem& item : plan_.rows().items.rows()) workSinceFlush_ += workOfSegment + item.count;
        if (shared_.isCpuMode || workSinceFlush_ < workBetweenFlushes) continue;
        shared_.gl.Flush();
        workSinceFlush_ = 0;
    }

    order_.clear();
    for (PlayingTree& playing : trees_) order_.push_back(&playing);
    runRound(1, order_, errors);
}

void Simulator::runRound(std::size_t round, std::span<PlayingTree* const> trees, Errors& errors) {
    for (const PlayingTree* playing : trees) {
        playing->changeSegments([playing] { playing->state().planStep(playing->context()); });
    }
    plan_.begin(round, trees, shared_.isCpuMode);
    admit(plan_, stepper_, shared_.gl, errors);

    for (PoolPlan& each : plan_.pools()) {
        for (std::size_t i = 0; i < each.passCount; ++i) stepper_.run(each.passes[i].pass, plan_.rows(), shared_.table);
        stepper_.publish(each.pool->buffer(each.pool->targetOf(round)), each.demand.written);
    }
    events_.capture(trees);
    for (PoolPlan& each : plan_.pools()) each.pool->endRound(each.demand);
    for (const PlayingTree* playing : trees) shared_.gl.counted.displaced += playing->state().commitStep();
}

}  // namespace spindrift
