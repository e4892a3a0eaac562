#pragma once

#include "simulation/round_plan.hpp"

namespace spindrift {

/// Lays out a round and makes room for it. If there is none, the trees that would grow the most lose the births of
/// their step, until the rest fit. So an instance that passes a limit harms no other. Each is named once an update.
void admit(RoundPlan& plan, Stepper& stepper, const gl::Context& gl, Errors& errors);

}  // namespace spindrift
