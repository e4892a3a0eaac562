#pragma once

#include "scene/camera.hpp"

#include <spindrift/asset.hpp>

#include <array>

namespace spindrift::samples {

/// Finds the crop that holds the frames of an effect, by looking at them. The engine's bounds would be far too
/// loose: they hold every particle that could exist, however faint.
class Fit {
public:
    /// This is the crop through which to draw the present pass and, after the last one, the result.
    const Crop& crop() const { return crop_; }
    /// Takes in one frame of the pass, which must have a transparent background.
    void measure(const Image& frame);
    /// Ends a pass over all the frames, and returns whether another is needed.
    bool refine();
    /// Returns whether any pass has seen a particle.
    bool hasSeenAnything() const { return hasSeenAnything_; }
    /// Returns whether the crop leaves out a few strays, which would have made all the rest small.
    bool cutsStrays() const { return cutsStrays_; }

private:
    Crop crop_{};
    /// These are the sums of alpha over the pass, for each column from the left and each row from the bottom.
    std::array<std::vector<double>, 2> coverage_{};
    int passes_ = 0;
    bool hasSeenAnything_ = false;
    bool cutsStrays_ = false;
};

}  // namespace spindrift::samples
