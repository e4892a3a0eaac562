#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// Does the work of Engine::readParticles.
Result<std::vector<Particle>> readBack(const LoadedEffect& effect, const Instance& instance, const HostWorld& world);

}  // namespace spindrift
