#pragma once

#include <spindrift/property.hpp>

namespace spindrift::samples {

/// Shows a curve or a gradient as wide as its panel, with fields for the selected stop. The property must be a List of
/// at least one Stop.
void stopEditor(const Property& list);

}  // namespace spindrift::samples
