#pragma once

#include "effect/reach.hpp"

namespace spindrift {

/// The longest step over which a cubic stands in for a particle's path, in seconds.
inline constexpr double longestPathStep = 0.125;

/// Whether gravity and wind leave the distance from the orbit's axis alone, as the closed form of an orbit needs.
bool pullsAlongAxis(const Motion& motion, const glm::vec3& axis);

/// The longest step, in seconds, that keeps an emitter's motion accurate; `never` where it has a closed form.
double longestStep(const Emitter& emitter, const Placement& placement, bool moving);

/// The same for the cubic through a step's ends, which children and ribbons follow.
double longestStepForPath(const Emitter& emitter, bool moving);

}  // namespace spindrift
