#pragma once

#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// A box in the world about all that one instance of an emitter draws, with sizes in pixels as zero.
Bounds drawnBox(const LoadedEffect& loaded, std::size_t emitter, const Instance& instance);

/// False only if none of it can reach the viewport.
bool mayBeSeen(const LoadedEffect& loaded, std::size_t emitter, const Instance& instance, const glsl::Camera& camera);

}  // namespace spindrift
