#pragma once

#include "compiler/compiled_effect.hpp"

#include <utility>

namespace spindrift {

enum class Detail {
    Whole,
    BoundsOnly,  ///< Of a mesh, an image or a grid, only the extremes are kept. That is enough for every analysis.
};

/// The effect must be valid.
SPINDRIFT_API CompiledEffect compile(const Effect& effect, Detail detail = Detail::Whole);

/// Compiles just enough of an emitter to bound its lifetime. Only its birth and its motion need be valid.
CompiledEmitter compileBirthAndMotion(const Emitter& emitter);

/// Splits a number of ticks into the two words of 32.32 fixed point, and saturates it.
std::pair<glsl::uint, glsl::uint> fixedPoint(double ticks);

}  // namespace spindrift
