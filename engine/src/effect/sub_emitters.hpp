#pragma once

#include <spindrift/effect.hpp>

namespace spindrift {

/// Finds the emitter that this one's `spawn.from` names.
std::optional<std::size_t> parentOf(const Effect& effect, std::size_t emitter);

/// Lists the emitters whose `spawn.from` names this one.
std::vector<std::size_t> childrenOf(const Effect& effect, std::size_t emitter);

}  // namespace spindrift
