#pragma once

#include "scene/scene.hpp"

#include <cstdint>
#include <optional>

namespace spindrift::samples {

/// A workload is the effect that a benchmark plays, and the time at which measuring starts.
struct Workload {
    Effect effect;
    /// This is the time of the steady state or, for an effect that ends, of its busiest moment.
    double start = 0;
};

/// GL. Finds the start. With `particles`, it also scales rates, bursts and capacities until that many are alive at the
/// start over all the instances, or as near as whole particles allow.
Result<Workload> planWorkload(const Effect& effect, const SceneOptions& options,
                              std::optional<std::uint32_t> particles);

/// GL. Counts the particles alive now, and waits for the GPU to do so.
Result<std::size_t> countLiving(Scene& scene);

}  // namespace spindrift::samples
