#pragma once

#include "scene/camera.hpp"

#include <spindrift/asset.hpp>

namespace spindrift::samples {

/// Finds the crop that holds all the frames of an effect, by looking at them. The engine's bounds would be far too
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

private:
    Crop crop_{};
    /// These are the corners of what the pass has seen, in normalised device coordinates.
    glm::vec2 min_{1};
    glm::vec2 max_{-1};
    int passes_ = 0;
    bool hasSeenAnything_ = false;
};

}  // namespace spindrift::samples
