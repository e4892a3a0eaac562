#pragma once

#include <spindrift/value.hpp>

namespace spindrift::samples {

/// An effect file has one list of RGBA stops. The editor shows it as two, so that colour and alpha are placed apart.
struct GradientTracks {
    Gradient colors;  ///< Their alpha is 1.
    Gradient alphas;  ///< Their red, green and blue are 1.
};

/// Each track keeps only the stops that shape it, and the two ends. There must be at least one stop.
GradientTracks splitGradient(const Gradient& stops);
/// Returns a gradient with a stop wherever either track has one. That is exact unless a stop of one track cuts an eased
/// piece of the other, or their easings differ. Such a piece becomes several straight ones.
Gradient mergeGradient(const GradientTracks& tracks);

}  // namespace spindrift::samples
