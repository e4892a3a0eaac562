#include "compiler/analysis/emitter_view.hpp"

#include <algorithm>

namespace spindrift {
namespace {

Range including(const Range& range, float value) {
    return {std::min(range.min, value), std::max(range.max, value)};
}

Range product(const Range& a, const Range& b) {
    const auto [least, greatest] = std::minmax({a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max});
    return {least, greatest};
}

/// Gives the least and the greatest share of its change that an easing passes through.
Range reachOf(int easing) {
    constexpr float backOvershoot = 0.101F;
    constexpr float elasticOvershoot = 0.38F;
    if (easing == glsl::easingBackIn) return {-backOvershoot, 1};
    if (easing == glsl::easingBackOut) return {0, 1 + backOvershoot};
    if (easing == glsl::easingBackInOut) return {-backOvershoot / 2, 1 + backOvershoot / 2};
    return {0, easing == glsl::easingElasticOut ? 1 + elasticOvershoot : 1};
}

/// Widens a range by the overshoots of an easing from one value to another.
Range withOvershoot(const Range& range, int easing, float from, float to) {
    const Range reach = reachOf(easing);
    return including(including(range, glm::mix(from, to, reach.min)), glm::mix(from, to, reach.max));
}

}  // namespace

Range EmitterView::extremesOfStops(int first, int count) const {
    constexpr float greatestBulge = 4.0F / 27;  // This is the greatest of t (1 - t)^2.
    if (count == 0) return {1, 1};
    glm::vec4 last = glm::uintBitsToFloat(values.extras[first]);
    Range all{last.y, last.y};
    for (int i = 1; i < count; ++i) {
        const glm::vec4 stop = glm::uintBitsToFloat(values.extras[first + i]);
        if (stop.w == glsl::noTangent) {
            all = withOvershoot(all, static_cast<int>(stop.z), last.y, stop.y);
        } else {
            const glm::vec2 bulges =
                greatestBulge * glm::vec2(1, -1) * (glm::vec2(stop.z, stop.w) * (stop.x - last.x) - (stop.y - last.y));
            all = including(all, std::min(last.y, stop.y) + std::min(bulges.x, 0.0F) + std::min(bulges.y, 0.0F));
            all = including(all, std::max(last.y, stop.y) + std::max(bulges.x, 0.0F) + std::max(bulges.y, 0.0F));
        }
        last = stop;
    }
    return all;
}

Range EmitterView::factors(int target) const {
    Range all{1, 1};
    for (glsl::uint i = 0; (features.modulated & target) != 0 && i < settings.parts.modulations; ++i) {
        const auto curve = values.part<glsl::ModulationSettings>(settings.parts.firstModulation +
                                                                 i * glsl::texelsOf<glsl::ModulationSettings>);
        if (static_cast<int>(curve.target) != target) continue;
        const Range own = extremesOfStops(static_cast<int>(curve.firstStop), static_cast<int>(curve.stops));
        all = product(all, curve.forces == ~0U ? own : including(own, 1));
    }
    return all;
}

float EmitterView::greatestFactor(int target) const {
    const Range range = factors(target);
    return std::max({-range.min, range.max, 1.0F});
}

Range EmitterView::extremes(const glsl::ValueSettings& value, const glsl::Curve& curve) const {
    const glm::vec2 end = curve.hasEnd ? value.end : value.start;
    const auto [least, greatest] = std::minmax({value.start.x, value.start.y, end.x, end.y});
    Range drawn{least, greatest};
    if (curve.easing != glsl::easingLinear) {
        drawn = withOvershoot(drawn, curve.easing, value.start.x, end.y);
        drawn = withOvershoot(drawn, curve.easing, value.start.y, end.x);
    }
    return curve.stops == 0 ? drawn : product(drawn, extremesOfStops(curve.firstStop, curve.stops));
}

float EmitterView::magnitude(const glsl::ValueSettings& value, const glsl::Curve& curve) const {
    const Range range = extremes(value, curve);
    return std::max(-range.min, range.max);
}

glsl::ModuleHeader EmitterView::module(int index) const {
    return glsl::load<glsl::ModuleHeader>(
        &values.extras[features.firstModule + index * glsl::texelsOf<glsl::ModuleHeader>]);
}

}  // namespace spindrift
