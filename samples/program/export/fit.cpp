#include "program/export/fit.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

/// A pixel with less alpha than this, out of 255, can be cut off unseen.
constexpr std::uint8_t leastAlpha = 3;
/// While the particles reach the edge of the view or lie outside it, each pass sees this many times as far.
constexpr float widening = 3;
/// Particles that fill less than this share of the view were measured too coarsely, and get a closer look.
constexpr float leastFill = 0.3F;
constexpr int maxPasses = 4;

}  // namespace

void Fit::measure(const Image& frame) {
    const glm::vec2 size(frame.width, frame.height);
    const auto deviceFromPixel = [&](int x, int y) { return glm::vec2(2 * x, 2 * (frame.height - y)) / size - 1.0F; };
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            if (frame.rgba[4 * (static_cast<std::size_t>(y) * frame.width + x) + 3] < leastAlpha) continue;
            min_ = glm::min(min_, deviceFromPixel(x, y + 1));
            max_ = glm::max(max_, deviceFromPixel(x + 1, y));
        }
    }
}

bool Fit::refine() {
    const glm::vec2 min = std::exchange(min_, glm::vec2(1));
    const glm::vec2 max = std::exchange(max_, glm::vec2(-1));
    const bool isEmpty = min.x > max.x;
    const bool hasPassesLeft = ++passes_ < maxPasses;
    hasSeenAnything_ = hasSeenAnything_ || !isEmpty;
    if (hasPassesLeft && (isEmpty || std::max({-min.x, -min.y, max.x, max.y}) >= 1)) {
        crop_.magnification /= widening;
        return true;
    }
    if (isEmpty) return false;

    const float fill = std::max(max.x - min.x, max.y - min.y) / 2;
    const bool looksCloser = hasPassesLeft && fill < leastFill;
    crop_.center += (min + max) / 2.0F / crop_.magnification;
    // A closer look leaves room around what was seen, so that it does not reach the edge.
    crop_.magnification /= looksCloser ? 1.5F * fill : fill;
    return looksCloser;
}

}  // namespace spindrift::samples
