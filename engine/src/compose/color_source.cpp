#include "compose/values.hpp"
#include "effect/reach.hpp"

namespace spindrift {
namespace {

/// An empty interval gives a step.
float perLength(float from, float to) {
    return std::abs(to - from) > 1e-20F ? 1 / (to - from) : 1e20F;
}

/// Fills in a source's settings and gives its number.
struct ColorSourceWriter {
    Recipe& recipe;
    glsl::ColorSourceSettings& out = recipe.settings.look.source;

    int operator()(const ColorFromPosition& source) const {
        out.colorFromPlace = {source.x, source.y, source.z, source.base};
        out.origin = source.min;
        for (int i = 0; i < 3; ++i) out.boxesPerUnit[i] = perLength(source.min[i], source.max[i]);
        return glsl::colorFromPosition;
    }
    int operator()(const ColorFromDirection& source) const {
        recipe.features.isTinted = true;
        recipe.features.colorSourceForm = addGradient(recipe, source.stops);
        out.origin = unit(source.axis);
        out.span = source.span;
        out.offset = source.parentOffset;
        return glsl::colorFromDirection;
    }
    int operator()(const ColorFromSpeed& source) const {
        recipe.features.colorSourceForm = addGradient(recipe, source.stops);
        out.offset = source.min;
        out.span = perLength(source.min, source.max);
        return glsl::colorFromSpeed;
    }
    int operator()(const ColorFromPalette& source) const {
        recipe.features.isTinted = true;
        recipe.features.colorSourceForm.firstStop = static_cast<int>(recipe.stops.size());
        for (const Color& color : source.colors) addStop(recipe, color);
        out.colors = static_cast<glsl::uint>(source.colors.size());
        out.span = source.span;
        out.offset = source.parentOffset;
        return glsl::colorFromPalette;
    }
};

}  // namespace

void addColorSource(Recipe& recipe, const ColorSource& source) {
    recipe.features.colorSource = std::visit(ColorSourceWriter{recipe}, source);
}

}  // namespace spindrift
