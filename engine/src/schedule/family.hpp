#pragma once

#include <spindrift/effect.hpp>

#include <vector>

namespace spindrift {

/// Emitters that must take the same steps. The first is the root, whose schedule drives them all.
struct Family {
    std::vector<std::size_t> emitters;  ///< Indices in Effect::emitters.
};

std::vector<Family> familiesOf(const Effect& effect);

}  // namespace spindrift
