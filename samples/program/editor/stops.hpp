#pragma once

#include <spindrift/property.hpp>

// Curves and gradients, alike: a curve is a gradient of which only the first component counts.
namespace spindrift::samples {

/// The property is a List of Stop.
Gradient readStops(const Property& list);
void writeStops(const Property& list, const Gradient& stops);

/// Of at least one stop.
Color valueAt(const Gradient& stops, float at);
/// Adds a stop that leaves the shape as it is, and gives its index.
std::size_t insertStop(Gradient& stops, float at);
/// Moves a stop within 0 to 1, past its neighbours if need be, and gives its new index.
std::size_t moveStop(Gradient& stops, std::size_t index, float at);

}  // namespace spindrift::samples
