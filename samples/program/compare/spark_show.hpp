#pragma once

#include "program/workload.hpp"

#include <cstdint>

namespace spindrift::samples {

/// Returns fireworks that use only what a full-screen shader can also draw: an emitter of shells, then one of their
/// sparks. From the workload's start on, `sparks` are alive at every moment, to the nearest whole number for each
/// burst.
Workload sparkShow(std::uint32_t sparks);

}  // namespace spindrift::samples
