#pragma once

#include <spindrift/property.hpp>

// These functions edit the stops of curves and gradients alike: a curve is held as a gradient of which only the first
// component counts.
namespace spindrift::samples {

/// The property must be a List of Stop.
Gradient readStops(const Property& list);
void writeStops(const Property& list, const Gradient& stops);

/// Interpolates between the stops, of which there must be at least one.
Color valueAt(const Gradient& stops, float at);
/// Cuts a curve into straight pieces from 0 to 1, for drawing.
Gradient straightPieces(const Gradient& stops);
/// Returns the slopes with which a curve arrives at a stop and leaves it: its tangents, or else those that it has
/// anyway.
glm::vec2 slopesAt(const Gradient& stops, std::size_t index);
/// Rounds a number that comes from the mouse, so that it is short in the file.
float toHundredths(float number);
/// Adds a stop that leaves the shape as it is, and returns its index.
std::size_t insertStop(Gradient& stops, float at);
/// Moves a stop within 0 to 1, past its neighbours if need be, and returns its new index.
std::size_t moveStop(Gradient& stops, std::size_t index, float at);

}  // namespace spindrift::samples
