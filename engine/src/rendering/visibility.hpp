#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// Gives a box in the world about all that one instance of an emitter draws, with sizes in pixels as zero.
Bounds drawnBounds(const LoadedEffect& effect, const Instance& instance, std::size_t emitter);

/// This is false only if none of it can reach the viewport.
bool mayBeSeen(const LoadedEffect& effect, const Instance& instance, std::size_t emitter, const glsl::Camera& camera);

}  // namespace spindrift
