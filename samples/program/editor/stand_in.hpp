#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Returns a valid effect that shows as much of this one as it can. A missing image becomes a chequer, and an emitter
/// with any other fault has no particles. Every emitter keeps its index.
Effect standInFor(Effect effect);

/// Returns a valid effect that has this one's emitters, but no particles.
Effect blankFor(const Effect& effect);

}  // namespace spindrift::samples
