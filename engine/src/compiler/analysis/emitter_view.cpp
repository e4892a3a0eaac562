#include "compiler/analysis/emitter_view.hpp"

#include <algorithm>

namespace spindrift {

Range EmitterView::extremes(const glsl::ValueSettings& value, const glsl::Curve& curve) const {
    const glm::vec2 end = curve.hasEnd ? value.end : value.start;
    const auto [least, greatest] = std::minmax({value.start.x, value.start.y, end.x, end.y});
    if (curve.stops == 0) return {least, greatest};
    Range all{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
    for (int i = 0; i < curve.stops; ++i) {
        const float factor = glm::uintBitsToFloat(values.extras[curve.firstStop + i].y);
        all = {std::min({all.min, least * factor, greatest * factor}),
               std::max({all.max, least * factor, greatest * factor})};
    }
    return all;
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
