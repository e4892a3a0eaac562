#include "program/export/fit.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace spindrift::samples {
namespace {

/// A pixel with less alpha than this, out of 255, can be cut off unseen.
constexpr std::uint8_t leastAlpha = 3;
/// While the particles reach the edge of the view or lie outside it, each pass sees this many times as far.
constexpr float widening = 3;
/// Particles that fill less than this share of the view were measured too coarsely, and get a closer look.
constexpr float leastFill = 0.3F;
/// That look is this many times as wide as they are, so that they do not reach its edge.
constexpr float closerRoom = 2;
constexpr int maxPasses = 4;
/// Strays are this share of all the alpha, beyond each side of the rest.
constexpr double strayShare = 0.005;
/// They are cut off only if the rest is narrower than this share of the whole.
constexpr float strayExtent = 0.8F;

/// A box in normalised device coordinates.
struct Extent {
    glm::vec2 min{0};
    glm::vec2 max{0};

    /// Returns the share of the view that it spans, along the axis where that is greater.
    float fill() const { return std::max(max.x - min.x, max.y - min.y) / 2; }
    bool reachesEdge() const { return std::max({-min.x, -min.y, max.x, max.y}) >= 1; }
};

/// Returns how far a walk from one end of the view gets, from 0 to 2, before it has passed more than so much alpha.
template <class Iterator>
float distancePast(double alpha, Iterator begin, Iterator end) {
    const Iterator stop = std::find_if(begin, end, [&](double sum) { return (alpha -= sum) < 0; });
    return 2 * static_cast<float>(stop - begin) / static_cast<float>(end - begin);
}

/// Returns the box that has at most so much alpha beyond each of its sides.
Extent extentWithout(double alpha, const std::array<std::vector<double>, 2>& coverage) {
    Extent extent;
    for (const int axis : {0, 1}) {
        extent.min[axis] = distancePast(alpha, coverage[axis].begin(), coverage[axis].end()) - 1;
        extent.max[axis] = 1 - distancePast(alpha, coverage[axis].rbegin(), coverage[axis].rend());
    }
    return extent;
}

}  // namespace

void Fit::measure(const Image& frame) {
    auto& [columns, rows] = coverage_;
    columns.resize(frame.width);
    rows.resize(frame.height);
    for (std::size_t pixel = 0; pixel < frame.rgba.size() / 4; ++pixel) {
        const std::uint8_t alpha = frame.rgba[4 * pixel + 3];
        if (alpha < leastAlpha) continue;
        columns[pixel % columns.size()] += alpha;
        rows[rows.size() - 1 - pixel / columns.size()] += alpha;
    }
}

bool Fit::refine() {
    const auto coverage = std::exchange(coverage_, {});
    const double total = std::accumulate(coverage[0].begin(), coverage[0].end(), 0.0);
    const Extent whole = extentWithout(0, coverage);
    const Extent bulk = extentWithout(strayShare * total, coverage);
    const bool hasStrays = bulk.fill() < strayExtent * whole.fill();
    const Extent& kept = hasStrays ? bulk : whole;
    const bool hasPassesLeft = ++passes_ < maxPasses;
    hasSeenAnything_ = hasSeenAnything_ || total > 0;
    if (hasPassesLeft && (total == 0 || kept.reachesEdge())) {
        crop_.magnification /= widening;
        return true;
    }
    if (total == 0) return false;

    cutsStrays_ = cutsStrays_ || hasStrays;
    const float fill = kept.fill();
    const bool looksCloser = hasPassesLeft && fill < leastFill;
    crop_.center += (kept.min + kept.max) / 2.0F / crop_.magnification;
    crop_.magnification /= looksCloser ? closerRoom * fill : fill;
    return looksCloser;
}

}  // namespace spindrift::samples
