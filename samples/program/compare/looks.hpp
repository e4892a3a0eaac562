#pragma once

#include <spindrift/effect.hpp>

// These make the comparison's two workloads. They change only how an effect looks, so both have the same particles.
namespace spindrift::samples {

/// Each emitter's size and colour are held at a typical value, so that only positions are worked out.
Effect withConstantLook(Effect effect);

/// Size and colour vary, and the simulation works them out and stores them. Where the effect has one constant, it is
/// made to vary.
Effect withSimulatedLook(Effect effect);

}  // namespace spindrift::samples
