#include "compose/values.hpp"

#include <algorithm>

namespace spindrift {
namespace {

template <class T>
glsl::Form addCurve(Recipe& recipe, const std::vector<Stop<T>>& curve) {
    const glsl::Form form{false, curve.empty() ? 0 : static_cast<int>(recipe.stops.size()),
                          static_cast<int>(curve.size())};
    // The first ramp is complete before any time that is asked for, which makes the curve level up to its first stop.
    float start = -2;
    T level(0);
    for (const Stop<T>& stop : curve) {
        const float slope = start < 0 ? 1 : 1 / std::max(stop.at - start, 1e-7F);
        if constexpr (std::is_same_v<T, float>) {
            addStop(recipe, {start, slope, stop.value - level, 0});
        } else {
            addStop(recipe, {start, slope, 0, 0});
            addStop(recipe, stop.value - level);
        }
        start = stop.at;
        level = stop.value;
    }
    return form;
}

template <class T>
glsl::Form addForm(Recipe& recipe, const Animated<T>& value) {
    glsl::Form form = addCurve(recipe, value.overLife);
    form.hasEnd = value.end.has_value();
    return form;
}

}  // namespace

glsl::Form addGradient(Recipe& recipe, const Gradient& colors) {
    return addCurve(recipe, colors);
}

glsl::Form addValue(Recipe& recipe, glsl::ValueSettings& settings, const Value& value, float factor) {
    settings = {pack(value.start, factor), pack(value.end.value_or(value.start), factor)};
    return addForm(recipe, value);
}

glsl::Form addColor(Recipe& recipe, glsl::ColorSettings& settings, const ColorValue& color) {
    const Between<Color> end = color.end.value_or(color.start);
    settings = {color.start.min, color.start.max, end.min, end.max};
    return addForm(recipe, color);
}

}  // namespace spindrift
