#pragma once

#include "compose/glsl.hpp"
#include "gl/batch.hpp"
#include "runtime/records.hpp"

namespace spindrift {

struct Material;
class Simulation;

/// One step of one pool.
struct Pass {
    const Material& material;
    const gl::Batch<glsl::Span>& spans;
    std::size_t expectedRecords;
    const Simulation* parents;  ///< Of the same mode, and already stepped; null for a root.
};

/// Holds one pool's records and steps them. It is all that differs between GPU mode and CPU mode.
class Simulation {
public:
    Simulation() = default;
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    /// Writes the records that the spans describe, in their order, from those that the last step wrote.
    virtual Status step(const Pass& pass) = 0;
    /// Ends an update.
    virtual Status finish() = 0;
    /// The records as of the last finish.
    virtual const gl::TexelBuffer& records() const = 0;
};

}  // namespace spindrift
