#pragma once

#include <spindrift/property.hpp>

namespace spindrift::samples {

/// A curve or a gradient as wide as its panel, with fields for the selected stop. The property is a List of at least
/// one Stop.
void stopEditor(const Property& list);

}  // namespace spindrift::samples
