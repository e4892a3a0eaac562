#pragma once

#include "effect/report.hpp"

#include <spindrift/effect.hpp>

namespace spindrift::schema {

/// Reports every value that lies outside its field's domain or breaks a rule of the tables.
void checkFields(const Effect& effect, Report& report);

}  // namespace spindrift::schema
