#include "simulation/work_items.hpp"

#include "scheduler/thinning.hpp"

namespace spindrift {
namespace {

using glsl::uint;
using glsl::WorkItem;

static_assert(sizeof(WorkItem) <= 255, "WebGL2 allows no longer stride");

/// Gives an item with no records, which has all that the items of a segment have in common.
WorkItem emptyItem(StepRows& rows, const PlayingTree& playing, std::size_t index) {
    const TreeNode& node = playing.tree().nodes[index];
    const EmitterView emitter = playing.context().effect[node.emitter];
    const Step& step = playing.state().step();
    const LifeSpan& life = playing.state().node(index).life;
    const double longestLife = life.longest - life.wait;

    WorkItem item{};
    item.seed = playing.instance->seedFor(emitter.compiled);
    item.block = playing.effect->blockOf(*playing.instance, node.emitter);
    if (!playing.context().isLocal(node)) item.anchorShift = step.anchorShift;
    item.stepTicks = static_cast<uint>(ticksAt(step.to) - ticksAt(step.from));
    item.longestLife = longestLife == never ? glsl::foreverTicks : static_cast<uint>(longestLife);
    if (playing.context().trailsInWorld(node)) {
        item.trailsInWorld = 1;
        item.frame = rows.frames.addFrameOfTrail(playing);
    }
    if (node.isRibbon) return item;

    if (index > 0) {
        constexpr double everyChild = std::numeric_limits<uint>::max();
        item.childShare =
            std::max(static_cast<uint>(childShareOf(playing.context(), playing.state(), index) * everyChild), 1U);
    }

    item.frame = rows.frames.addFrame(playing, index);
    const Weather weather(playing, emitter);
    item.gravity = weather.gravity;
    item.wind = weather.wind;
    item.rescales = weather.rescales() ? 1 : 0;
    if (emitter.features.survivorsCoast) {
        const float seconds = static_cast<float>(item.stepTicks) / glsl::ticksPerSecond;
        item.coastingDrag = std::max(emitter.settings.motion.drag.start.x, 0.0F);
        item.coastingAcceleration = item.gravity + item.coastingDrag * item.wind;
        item.coastingIntegrals = glsl::Maths().dragIntegrals(item.coastingDrag, seconds);
    }
    return item;
}

/// `stretch` is the ids that the item is for, and `before` the whole segment at the start of the step.
WorkItem withSurvivors(WorkItem item, const TreeNode& node, const Segment& stretch, const Segment& before) {
    item.firstId = static_cast<uint>(stretch.firstId);
    if (stretch.firstId >= before.endId) return item;
    item.source = before.firstTexel + static_cast<uint>(stretch.firstId - before.firstId) * node.recordTexels;
    item.count = item.survivors = static_cast<uint>(std::min(before.endId, stretch.endId) - stretch.firstId);
    return item;
}

/// Children and ribbons have no runs of births: each slot asks its parent whether it is due.
WorkItem withSlots(WorkItem item, const PlayingTree& playing, std::size_t index, const Segment& slots) {
    const TreeNode& node = playing.tree().nodes[index];
    item.count = slots.size();
    item.slots = playing.state().node(index).slotsPerParent;
    item.firstSlot = static_cast<uint>(slots.firstId % item.slots);
    // The parents of a tree that is only being carried along may not have been stepped, so they stay out of sight.
    if (playing.state().stepsLeft() == 0) return item;

    const Segment& parents = playing.state().node(node.parent).after;
    const std::uint64_t firstParent = slots.firstId / item.slots;
    const auto sinceFirst = [&](std::uint64_t id) {
        return static_cast<uint>(std::min<std::uint64_t>(id - std::min(id, firstParent), glsl::foreverTicks));
    };
    // If the first parent has gone, this wraps below zero, and wraps back when the shader adds a present parent's
    // place.
    item.parentSource = parents.firstTexel + static_cast<uint>(firstParent - parents.firstId) *
                                                 playing.tree().nodes[node.parent].recordTexels;
    item.parentsBegin = sinceFirst(parents.firstId);
    item.parentsEnd = sinceFirst(parents.endId);
    return item;
}

/// Fills a root's items with runs of births. An item takes one steady run and one burst, which is all that most steps
/// have. A burst with a position or a style of its own takes an item and a frame to itself.
class BirthWriter {
public:
    BirthWriter(StepRows& rows, const PlayingTree& playing, const WorkItem& empty, const WorkItem& first)
        : rows_(rows), playing_(playing), empty_(empty), item_(first), now_(ticksAt(playing.state().step().to)) {}

    void add(const BirthRun& run) {
        const BurstStyle* style = playing_.state().styles().find(run.firstId);
        const bool hasOwnFrame = run.position || style != nullptr;
        if (item_.count > 0 && (hasOwnFrame || !fits(run))) startAnother();
        if (hasOwnFrame) item_.frame = rows_.frames.addFrameOfBurst(playing_, empty_.frame, run.position, style, false);
        if (run.period == 0) {
            item_.burstAt = item_.count - item_.survivors;
            item_.burstCount = static_cast<uint>(run.count);
            item_.burstAge = static_cast<uint>(std::max<Ticks>(now_ - ticksAt(run.firstTime), 0));
        } else if (steady_.count > 0) {
            steady_.count += run.count;
        } else {
            steady_ = run;
            item_.steadyBirths = agesOf(run, now_);
        }
        item_.count += static_cast<uint>(run.count);
    }

    /// The items of a segment must lie end to end, so only the last can be padded.
    void finish(bool mayPad) { rows_.items.add(item_, mayPad); }

private:
    bool fits(const BirthRun& run) const {
        if (item_.frame != empty_.frame) return false;
        return run.period == 0 ? item_.burstCount == 0 : steady_.count == 0 || steady_.leadsTo(run);
    }

    void startAnother() {
        rows_.items.add(item_, false);
        const uint firstId = item_.firstId + item_.count;
        item_ = empty_;
        item_.firstId = firstId;
        steady_ = {};
    }

    StepRows& rows_;
    const PlayingTree& playing_;
    const WorkItem& empty_;
    WorkItem item_;
    Ticks now_;
    BirthRun steady_;
};

}  // namespace

void addWorkItems(StepRows& rows, const PlayingTree& playing, std::size_t node, bool mayPad) {
    const NodeState& state = playing.state().node(node);
    const WorkItem empty = emptyItem(rows, playing, node);
    const TreeNode& described = playing.tree().nodes[node];
    const auto addSlots = [&](std::uint64_t firstId, std::uint64_t endId, const BurstStyle* style) {
        const Segment stretch{firstId, endId};
        WorkItem item = withSlots(withSurvivors(empty, described, stretch, state.before), playing, node, stretch);
        if (style != nullptr) item.frame = rows.frames.addFrameOfBurst(playing, empty.frame, {}, style, true);
        rows.items.add(item, mayPad && endId == state.after.endId);
    };
    if (described.isRibbon) return addSlots(state.after.firstId, state.after.endId, nullptr);
    if (node > 0) {
        return playing.state().styles().forEachStretch(state.after.firstId, state.after.endId, state.slotsPerRoot,
                                                       addSlots);
    }

    BirthWriter writer(rows, playing, empty, withSurvivors(empty, described, state.after, state.before));
    for (const BirthRun& run : playing.state().step().births) {
        if (run.endId() > state.after.firstId) writer.add(run.from(state.after.firstId));
    }
    writer.finish(mayPad);
}

}  // namespace spindrift
