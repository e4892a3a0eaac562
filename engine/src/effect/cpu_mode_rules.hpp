#pragma once

#include <spindrift/effect.hpp>
#include <spindrift/result.hpp>

namespace spindrift {

/// Lists what only a GPU can run.
Errors refusalsOfCpuMode(const Effect& effect);

}  // namespace spindrift
