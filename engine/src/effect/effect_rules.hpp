#pragma once

#include "effect/report.hpp"

#include <spindrift/effect.hpp>

namespace spindrift::schema {

/// Checks the rules that span the groups of one emitter.
void checkEmitter(const Emitter& emitter, Report& report);

/// Checks the names of the emitters, and the links between them.
void checkEffect(const Effect& effect, Report& report);

}  // namespace spindrift::schema
