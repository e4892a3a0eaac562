#pragma once

#include "program/viewer/editor_state.hpp"

#include <spindrift/property.hpp>

namespace spindrift::samples {

/// Shows a gradient as wide as its panel, with its alpha stops above it and its colour stops below, and fields for the
/// selected one. The property must be a List of at least one Stop whose values are colours.
void gradientEditor(const Property& list, KeptGradient& kept);

}  // namespace spindrift::samples
