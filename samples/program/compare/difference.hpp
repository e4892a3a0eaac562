#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/engine.hpp>

#include <vector>

namespace spindrift::samples {

struct ParticleDifference {
    double largestGap = 0;      ///< This is the distance between one particle's two positions.
    std::size_t unmatched = 0;  ///< These particles are alive in only one of the two lists.
};

/// The difference is taken over red, green and blue, in levels of 0 to 255.
struct PictureDifference {
    double mean = 0;
    int largest = 0;
};

/// Both lists must be in the order of Engine::readParticles.
ParticleDifference differenceOf(const std::vector<Particle>& a, const std::vector<Particle>& b);
/// Both images must have the same size.
PictureDifference differenceOf(const Image& a, const Image& b);

/// Returns the mean level of red, green and blue.
double brightnessOf(const Image& image);

}  // namespace spindrift::samples
