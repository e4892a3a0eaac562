#pragma once

#include "compose/features.hpp"

#include <optional>

namespace spindrift {

/// Whether a step does nothing to a survivor but age it and fly it, under gravity, wind and a drag that it keeps.
SPINDRIFT_API bool onlyFlies(const glsl::Features& features);

/// The step of a span's survivors, which only fly. None if their drags differ.
std::optional<glsl::Drift> driftOf(const glsl::Span& span, const glsl::MotionSettings& motion);

}  // namespace spindrift
