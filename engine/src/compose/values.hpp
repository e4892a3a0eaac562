#pragma once

#include "compose/recipe.hpp"

// Writes values and curves as shaders/kernel/value.glsl reads them.
namespace spindrift {

inline constexpr float turnsPerDegree = 1.0F / 360;

inline glm::vec2 pack(Range range, float factor = 1) {
    return factor * glm::vec2(range.min, range.max);
}

inline void addStop(Recipe& recipe, const glm::vec4& stop) {
    recipe.stops.push_back(glm::floatBitsToUint(stop));
}

glsl::Form addGradient(Recipe& recipe, const Gradient& colors);
glsl::Form addValue(Recipe& recipe, glsl::ValueSettings& settings, const Value& value, float factor = 1);
glsl::Form addColor(Recipe& recipe, glsl::ColorSettings& settings, const ColorValue& color);

}  // namespace spindrift
