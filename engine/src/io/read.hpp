#pragma once

#include "effect/report.hpp"
#include "io/json.hpp"

#include <spindrift/io.hpp>

namespace spindrift::io {

/// Fills in all of the effect that can be read, with its assets, and reports the rest. It does not validate.
Effect readEffect(const Json& document, const FileReader& files, Report& report);

}  // namespace spindrift::io
