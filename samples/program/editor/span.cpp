#include "program/editor/span.hpp"

#include "scene/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::samples {

double editingSpan(const Effect& effect) {
    constexpr double shortestEndless = 10;
    constexpr double longest = 600;
    const double settled = showingTime(effect);
    return std::clamp(std::ceil(isEndless(effect) ? std::max(2 * settled, shortestEndless) : settled), 1.0, longest);
}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

}  // namespace spindrift::samples
