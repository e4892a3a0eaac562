#include "simulation/work_items.hpp"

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
    const double longestLife = playing.state().node(index).life.longest;

    WorkItem item{};
    item.seed = playing.instance->seedFor(emitter.compiled);
    item.block = playing.effect->blockOf(*playing.instance, node.emitter);
    item.anchorShift = step.anchorShift;
    item.stepTicks = static_cast<uint>(ticksAt(step.to) - ticksAt(step.from));
    item.longestLife = longestLife == never ? glsl::foreverTicks : static_cast<uint>(longestLife);
    if (node.isRibbon) return item;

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

WorkItem withSurvivors(WorkItem item, const TreeNode& node, const NodeState& state) {
    item.firstId = static_cast<uint>(state.after.firstId);
    if (state.after.firstId >= state.before.endId) return item;
    item.source =
        state.before.firstTexel + static_cast<uint>(state.after.firstId - state.before.firstId) * node.recordTexels;
    item.count = item.survivors = static_cast<uint>(state.before.endId - state.after.firstId);
    return item;
}

/// Children and ribbons have no runs of births: each slot asks its parent whether it is due.
WorkItem withSlots(WorkItem item, const PlayingTree& playing, std::size_t index) {
    const TreeNode& node = playing.tree().nodes[index];
    const Segment& slots = playing.state().node(index).after;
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
/// have. A burst with a position of its own takes an item and a frame to itself.
class BirthWriter {
public:
    BirthWriter(StepRows& rows, const WorkItem& empty, const WorkItem& first, Ticks now)
        : rows_(rows), empty_(empty), item_(first), now_(now) {}

    void add(const BirthRun& run) {
        if (!fits(run)) startAnother();
        if (run.position) item_.frame = rows_.frames.addFrameOfBurst(empty_.frame, *run.position);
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
        if (item_.count == 0) return true;
        if (item_.frame != empty_.frame || run.position) return false;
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
    const WorkItem& empty_;
    WorkItem item_;
    Ticks now_;
    BirthRun steady_;
};

}  // namespace

void addWorkItems(StepRows& rows, const PlayingTree& playing, std::size_t node, bool mayPad) {
    const NodeState& state = playing.state().node(node);
    const WorkItem empty = emptyItem(rows, playing, node);
    const WorkItem first = withSurvivors(empty, playing.tree().nodes[node], state);
    if (node > 0) return rows.items.add(withSlots(first, playing, node), mayPad);

    const Step& step = playing.state().step();
    BirthWriter writer(rows, empty, first, ticksAt(step.to));
    for (const BirthRun& run : step.births) {
        if (run.endId() > state.after.firstId) writer.add(run.from(state.after.firstId));
    }
    writer.finish(mayPad);
}

}  // namespace spindrift
