#pragma once

#include "scheduler/instance.hpp"

namespace spindrift {

/// Gives the share of a parent's children that are born. Every node is thinned to the instance's share in all, so its
/// own thinning only makes up what that of its ancestors has left.
double childShareOf(const TreeContext& context, const TreeState& state, std::size_t node);

/// The particles that an instance will soon have, as an upper estimate.
struct ParticleDemand {
    double committed = 0;  ///< These are alive already, and will not be replaced.
    double wanted = 0;     ///< These would be born if nothing were thinned.
};

ParticleDemand demandOf(const Instance& instance, const CompiledEffect& effect);

}  // namespace spindrift
