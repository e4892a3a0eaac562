#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Fills the rest of a panel with controls for every key of one emitter, and of the effect itself. They change the
/// effect at once. Keys that have errors are marked.
void inspect(Effect& effect, std::size_t emitter, const Errors& errors);

}  // namespace spindrift::samples
