#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/engine.hpp>

#include <vector>

namespace spindrift::samples {

struct ParticleDifference {
    double largestGap = 0;      ///< Between the two places of one particle, in world units.
    std::size_t unmatched = 0;  ///< Alive in only one of the two.
};

/// Over red, green and blue, in levels of 0 to 255.
struct PictureDifference {
    double mean = 0;
    int largest = 0;
};

/// Both lists are in the order of Engine::readParticles.
ParticleDifference differenceOf(const std::vector<Particle>& a, const std::vector<Particle>& b);
/// Both are of one size.
PictureDifference differenceOf(const Image& a, const Image& b);

/// The mean level of red, green and blue.
double brightnessOf(const Image& image);

}  // namespace spindrift::samples
