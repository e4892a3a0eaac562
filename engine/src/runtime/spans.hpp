#pragma once

#include "gl/batch.hpp"
#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// Adds the rows that take one instance's segment of a pool through the step that its track has planned.
void addSpans(gl::Batch<glsl::Span>& batch, const LoadedEffect& loaded, const Kin& kin, const Pool& pool,
              const Instance& instance);

}  // namespace spindrift
