#pragma once

#include "effect/report.hpp"

#include <spindrift/engine.hpp>

namespace spindrift {

/// Reports each binding of an emitter that names no number which an instance may change.
void checkBindings(const Emitter& emitter, Report& report);

/// Applies one of a valid emitter's bindings. Returns whether every number stayed within its range.
bool applyBinding(Emitter& emitter, const Binding& binding, const ParameterValue& value);

}  // namespace spindrift
