#include "scheduler/step_limits.hpp"

#include "compiler/analysis/stepping.hpp"
#include "scheduler/clock.hpp"
#include "scheduler/timetable.hpp"

namespace spindrift {
namespace {

constexpr double mostEventsPerStep = 4096;
/// A stretch of time that is longer than a whole number of steps by this fraction of one takes no extra step.
constexpr double stepAllowance = 1e-3;
/// The steps are fine for this much longer than any particle can tell, which covers the oldest points of a ribbon.
constexpr double fineMargin = 2;

}  // namespace

StepLimits::StepLimits(const TreeContext& context, std::span<const double> spans) {
    const InstanceFrame& frame = context.frame;
    // Local particles feel a move only as a turn of gravity and wind.
    const auto& [before, after, isPlaced] = frame.worldFromLocal;
    const bool isMoving = context.isLocal() ? glm::mat3(before) != glm::mat3(after) : frame.isMoving();
    const Placement placement = frame.placementOf(context.root());

    constexpr double longestStepInTicks = (1 - 2 * stepAllowance) * glsl::ticksPerEpoch / ticksPerSecond;
    fine_ = coarse_ = std::min(longestStepInTicks, mostEventsPerStep / eventsPerSecond(context.root().values.spawn));
    fineFrom_ = frame.end;
    const auto limit = [&](double step, double memory) {
        if (step == never) return;
        fine_ = std::min(fine_, step);
        if (memory == never) coarse_ = std::min(coarse_, step);
        if (memory != never) fineFrom_ = std::min(fineFrom_, frame.end - fineMargin * memory);
    };
    for (std::size_t i = 0; i < context.tree.nodes.size(); ++i) {
        const TreeNode& node = context.tree.nodes[i];
        if (!node.isRibbon) limit(longestStep(context.effect[node.emitter], placement, isMoving), spans[i]);
        // The records must be looked at before a child's slot is used again, and one step should hold few events.
        if (context.tree.hasEvents) limit(longestPathStep, limits::reportedSeconds);
        const EmitterView parent = context.effect[context.tree.nodes[node.parent].emitter];
        if (i > 0 && (parent.features.pathIsFollowed || parent.features.hasMorph)) {
            limit(longestStepForPath(parent, isMoving), spans[i]);
        }
    }
}

double StepLimits::endOfStep(const InstanceFrame& frame, double now) const {
    double stop = frame.isMoving() && now < frame.moveStart ? frame.moveStart : frame.end;
    const bool isCoarse = coarse_ > fine_ && now + fine_ < fineFrom_;
    if (isCoarse) stop = std::min(stop, fineFrom_);
    const double steps = std::ceil((stop - now) / (isCoarse ? coarse_ : fine_) - stepAllowance);
    return steps <= 1 ? stop : now + (stop - now) / steps;
}

}  // namespace spindrift
