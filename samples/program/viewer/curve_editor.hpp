#pragma once

#include <spindrift/property.hpp>

// The property must be a List of Stop whose values are numbers.
namespace spindrift::samples {

/// Shows a curve of at least one stop as wide as its panel, with fields for the selected stop.
void curveEditor(const Property& list);
/// Shows a button that offers pictures of common curves, and replaces the stops by the one that is chosen.
void curvePresetButton(const Property& list, float width);

}  // namespace spindrift::samples
