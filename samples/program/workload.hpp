#pragma once

#include "scene/scene.hpp"

#include <cstdint>
#include <optional>

namespace spindrift::samples {

/// What a benchmark plays.
struct Workload {
    Effect effect;
    double start = 0;  ///< Seconds into it: the steady state or, for an effect that ends, its busiest moment.
};

/// GL. With `particles`, scales rates, bursts and capacities until that many are alive at the start, over all the
/// instances; or as near as whole particles allow.
Result<Workload> planWorkload(const Effect& effect, const SceneOptions& options,
                              std::optional<std::uint32_t> particles);

/// GL. The particles alive now. Waits for the GPU.
Result<std::size_t> countLiving(Scene& scene);

}  // namespace spindrift::samples
