#pragma once

#include "compiler/analysis/support.hpp"

namespace spindrift {

/// A cubic stands in for a particle's path over at most this many seconds.
inline constexpr double longestPathStep = 0.125;

/// Gives the longest step in seconds that keeps an emitter's motion accurate. It is `never` for a closed form.
double longestStep(const EmitterView& emitter, const Placement& placement, bool isMoving);

/// Gives the same for the cubic through a step's ends, which children and ribbons follow.
double longestStepForPath(const EmitterView& emitter, bool isMoving);

/// Gives StepFrame::stiffness. A force of the other space than the simulation's is scaled by `otherScale`.
glm::vec2 stiffnessOf(const EmitterView& emitter, bool isLocal, float otherScale);

/// Gives the greatest rate of an emitter's orbit, in radians a second.
float greatestAngularVelocity(const EmitterView& emitter);

}  // namespace spindrift
