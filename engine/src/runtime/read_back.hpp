#pragma once

#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// As Engine::readParticles.
Result<std::vector<Particle>> readBack(const LoadedEffect& loaded, const Instance& instance);

}  // namespace spindrift
