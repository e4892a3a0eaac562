#include "simulation/work_items.hpp"

#include "compiler/compile.hpp"
#include "scheduler/morph_phase.hpp"

#include <tuple>

namespace spindrift {
namespace {

using glsl::StepFrame;
using glsl::uint;
using glsl::WorkItem;

static_assert(sizeof(WorkItem) <= 255, "WebGL2 allows no longer stride");

/// Gives the transform into simulation space at a time, as StepFrame has it. The anchor is taken off before the blend,
/// so that the blend is as precise anywhere as at the origin.
glm::mat4x3 transformAt(const InstanceFrame& frame, double time, const glm::vec3& anchor, bool isLocal) {
    const auto anchored = [&](const glm::mat4& worldFromLocal) {
        glm::mat4x3 transform(worldFromLocal);
        transform[3] -= anchor;
        return transform;
    };
    const auto& [before, after, isPlaced] = frame.worldFromLocal;
    const float progress = frame.progressAt(time);
    const glm::mat4x3 transform = progress == 0 || progress == 1
                                      ? anchored(progress == 0 ? before : after)
                                      : glsl::Maths().blendTransforms(anchored(before), anchored(after), progress);
    return isLocal ? glm::mat4x3(inverseOrZero(glm::mat4(transform))) : transform;
}

/// Gives the shift that makes births start from a point of the anchored world.
glm::vec3 birthShiftTo(const glm::vec3& point, const glm::mat4x3& transform, bool isLocal) {
    return isLocal ? transform * glm::vec4(point, 1) : point - transform[3];
}

StepFrame stepFrameOf(const PlayingTree& playing, const EmitterView& emitter) {
    const InstanceFrame& frame = playing.instance->frame;
    const Step& step = playing.state().step();
    const bool isLocal = playing.context().isLocal();

    StepFrame out{};
    out.isLocal = isLocal ? 1 : 0;
    out.anchor = isLocal ? glm::vec3(frame.worldFromLocal.after[3]) : playing.state().anchor();
    out.transformBefore = transformAt(frame, step.from, out.anchor, isLocal);
    out.transformAfter = transformAt(frame, step.to, out.anchor, isLocal);
    if (!isLocal && step.to > frame.moveStart) out.emitterVelocity = frame.velocityOf(emitter);
    out.nowTicks = static_cast<uint>(ticksAt(step.to));
    out.stageSize = frame.stageSize;
    if (emitter.features.hasMorph) {
        const MorphPhase phase = morphPhaseOf(emitter, step.to, playing.instance->morphProgress);
        out.morphFrom = phase.from;
        out.morphFraction = phase.fraction;
        out.morphRate = phase.rate;
        out.morphLeg = phase.leg;
    }
    if (emitter.features.followsCircle) {
        const SchedulerSettings& circle = emitter.values.scheduler;
        const double now = static_cast<double>(ticksAt(step.to)) / ticksPerSecond;
        out.followTurn = static_cast<float>(std::fmod(circle.followPhase + circle.followSpeed * now, 360) / 360);
    } else if (frame.followsPointer(emitter.compiled)) {
        const auto pointerAt = [&](double time) {
            return glm::mix(frame.pointer.before - out.anchor, frame.pointer.after - out.anchor,
                            frame.progressAt(time));
        };
        out.birthShiftBefore = birthShiftTo(pointerAt(step.from), out.transformBefore, isLocal);
        out.birthShiftAfter = birthShiftTo(pointerAt(step.to), out.transformAfter, isLocal);
    }
    return out;
}

uint addFrame(StepRows& rows, const StepFrame& frame) {
    rows.frames.push_back(frame);
    return static_cast<uint>(rows.frames.size() - 1) * glsl::texelsOf<StepFrame>;
}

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
    item.motionTicks = step.isFrozen ? 0 : glsl::foreverTicks;
    item.longestLife = longestLife == never ? glsl::foreverTicks : static_cast<uint>(longestLife);
    if (node.isRibbon) return item;

    item.frame = addFrame(rows, stepFrameOf(playing, emitter));
    const StepFrame& frame = rows.frames.back();
    const glm::mat3 simFromWorld =
        frame.isLocal != 0 ? 0.5F * (glm::mat3(frame.transformBefore) + glm::mat3(frame.transformAfter)) : glm::mat3(1);
    item.gravity = simFromWorld * emitter.settings.motion.gravity;
    item.wind = simFromWorld * emitter.settings.motion.wind;
    if (emitter.features.survivorsCoast) {
        const float seconds = static_cast<float>(std::min(item.stepTicks, item.motionTicks)) / glsl::ticksPerSecond;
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
    item.firstSlot = static_cast<uint>(slots.firstId % node.slotsPerParent);
    // The parents of a tree that is only being carried along may not have been stepped, so they stay out of sight.
    if (playing.state().stepsLeft() == 0) return item;

    const Segment& parents = playing.state().node(node.parent).after;
    const std::uint64_t firstParent = slots.firstId / node.slotsPerParent;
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
        if (run.position) moveBirthsTo(*run.position);
        if (run.period == 0) {
            item_.burstAt = item_.count - item_.survivors;
            item_.burstCount = static_cast<uint>(run.count);
            item_.burstAge = static_cast<uint>(std::max<Ticks>(now_ - ticksAt(run.firstTime), 0));
        } else if (steady_.count > 0) {
            steady_.count += run.count;
        } else {
            steady_ = run;
            // The half makes the shader's truncation round as ticksAt does.
            const double firstAge = static_cast<double>(now_) - run.firstTime * ticksPerSecond + 0.5;
            std::tie(item_.firstAge, item_.firstAgeFraction) = fixedPoint(firstAge);
            std::tie(item_.period, item_.periodFraction) = fixedPoint(run.period * ticksPerSecond);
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

    void moveBirthsTo(const glm::vec3& position) {
        StepFrame frame = rows_.frames[empty_.frame / glsl::texelsOf<StepFrame>];
        frame.birthShiftAfter = birthShiftTo(position - frame.anchor, frame.transformAfter, frame.isLocal != 0);
        frame.birthShiftBefore = frame.birthShiftAfter;
        item_.frame = addFrame(rows_, frame);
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
