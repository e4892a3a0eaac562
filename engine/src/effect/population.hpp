#pragma once

#include <spindrift/spawn.hpp>

namespace spindrift {

/// A number of particles that the emitter is sure to hold at some time: the births within one lifetime of the start, of
/// the largest burst or of the last. A peak that this misses is caught when the pool has to grow.
double surePopulation(const Spawn& spawn, double lifetime);

}  // namespace spindrift
