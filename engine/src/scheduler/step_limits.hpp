#pragma once

#include "scheduler/tree_context.hpp"

namespace spindrift {

/// How long a tree's steps may be. Most limits are for the sake of particles that soon die, so they hold only in the
/// last part of a long way, and longer steps serve before that.
class StepLimits {
public:
    StepLimits() = default;
    /// `spans` gives, for each node, the seconds from a birth until that particle and all its offspring are gone.
    StepLimits(const TreeContext& context, std::span<const double> spans);

    /// Gives the end of the step that starts now, within one frame.
    double endOfStep(const InstanceFrame& frame, double now) const;
    double shortest() const { return fine_; }

private:
    double fine_ = never;
    double coarse_ = never;
    double fineFrom_ = 0;
};

}  // namespace spindrift
