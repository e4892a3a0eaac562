#include "program/compare/difference.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace spindrift::samples {

ParticleDifference differenceOf(const std::vector<Particle>& a, const std::vector<Particle>& b) {
    const auto key = [](const Particle& particle) { return std::pair(particle.emitter, particle.id); };
    ParticleDifference difference{.unmatched = a.size() + b.size()};
    auto match = b.begin();
    for (const Particle& particle : a) {
        while (match != b.end() && key(*match) < key(particle)) ++match;
        if (match == b.end() || key(*match) != key(particle)) continue;
        difference.unmatched -= 2;
        difference.largestGap =
            std::max<double>(difference.largestGap, glm::distance(particle.position, match->position));
    }
    return difference;
}

PictureDifference differenceOf(const Image& a, const Image& b) {
    PictureDifference difference;
    double total = 0;
    for (std::size_t i = 0; i < a.rgba.size(); ++i) {
        if (i % 4 == 3) continue;
        const int gap = std::abs(a.rgba[i] - b.rgba[i]);
        total += gap;
        difference.largest = std::max(difference.largest, gap);
    }
    difference.mean = total / (3.0 * a.width * a.height);
    return difference;
}

double brightnessOf(const Image& image) {
    return differenceOf(image, {image.width, image.height, std::vector<std::uint8_t>(image.rgba.size())}).mean;
}

}  // namespace spindrift::samples
