#pragma once

#include "effect/report.hpp"

#include <spindrift/effect.hpp>

namespace spindrift::schema {

/// That a sub-emitter descends from a root, in few enough generations.
void checkDescent(const Effect& effect, std::size_t emitter, Report& report);

/// That the slots for an emitter and for its ribbon fit a pool. For an effect with no other fault.
void checkOffspring(const Effect& effect, std::size_t emitter, Report& report);

/// Once every emitter has passed.
void checkTotalPopulation(const Effect& effect, Report& report);

}  // namespace spindrift::schema
