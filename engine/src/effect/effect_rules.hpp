#pragma once

#include "effect/report.hpp"

#include <spindrift/effect.hpp>

namespace spindrift::schema {

/// The rules that span the groups of one emitter.
void checkEmitter(const Emitter& emitter, Report& report);

/// The rules that need the whole effect.
void checkEffect(const Effect& effect, Report& report);

}  // namespace spindrift::schema
