#pragma once

#include "effect/report.hpp"

#include <spindrift/engine.hpp>

namespace spindrift {

/// Reports each binding of an emitter that names no number which an instance may change.
void checkBindings(const Emitter& emitter, Report& report);

/// Applies one of a valid emitter's bindings. Reports a value that does not fit.
void applyBinding(Emitter& emitter, const Binding& binding, const ParameterValue& value, Report& report);

}  // namespace spindrift
