#pragma once

#include "effect/reach.hpp"

#include <limits>

namespace spindrift {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// The seconds that no particle of a valid emitter outlives; `never` for immortals.
double longestLifetime(const Emitter& emitter, const Placement& placement);

/// The seconds that every particle of it reaches.
double shortestLifetime(const Emitter& emitter, const Placement& placement);

}  // namespace spindrift
