// Finds the octagon outside which a sprite draws nothing.
#include "compiler/emitter_builder.hpp"

#include <cmath>
#include <numbers>

namespace spindrift {
namespace {

const glsl::OutlineSettings wholeSquare{glm::vec4(1), glm::vec4(2), {}, {}};

glsl::OutlineSettings outlineOfCircle(float radius) {
    return {glm::vec4(std::min(radius, 1.0F)), glm::vec4(std::numbers::sqrt2_v<float> * radius), {}, {}};
}

/// Widens an outline by a box, given by its centre and half its size.
void includeBox(glsl::OutlineSettings& outline, const glm::vec2& at, const glm::vec2& half) {
    outline.sides = glm::max(outline.sides, glm::vec4(at, -at) + glm::vec4(half, half));
    outline.corners =
        glm::max(outline.corners, glm::vec4(at.x + at.y, at.y - at.x, -at.x - at.y, at.x - at.y) + half.x + half.y);
}

/// Takes in one frame, whose corner and size are in texels. Bilinear filtering carries a texel's colour one texel from
/// its centre. Only the first and the last visible texel of a row can matter.
void includeFrame(glsl::OutlineSettings& outline, const Image& image, const glm::vec2& corner, const glm::vec2& size) {
    const glm::ivec2 first = glm::max(glm::ivec2(corner), 0);
    const glm::ivec2 end = glm::min(glm::ivec2(glm::ceil(corner + size)), glm::ivec2(image.width, image.height));
    for (int y = first.y; y < end.y; ++y) {
        const auto isClear = [&](int x) {
            return image.rgba[4 * (static_cast<std::size_t>(y) * image.width + x) + 3] == 0;
        };
        int left = first.x;
        int right = end.x - 1;
        while (left <= right && isClear(left)) ++left;
        while (left < right && isClear(right)) --right;
        if (left > right) continue;
        for (const int x : {left, right})
            includeBox(outline, glm::vec2(2, -2) * ((glm::vec2(x, y) + 0.5F - corner) / size - 0.5F), 2.0F / size);
    }
}

glsl::OutlineSettings outlineOfImage(const Image& image, const Look& look) {
    const auto [x, y, width, height] = look.material.region.value_or(std::array<float, 4>{0, 0, 1, 1});
    const glm::uvec2 cells = look.flipbook ? glm::uvec2(look.flipbook->columns, look.flipbook->rows) : glm::uvec2(1);
    const glm::vec2 imageSize(image.width, image.height);
    const glm::vec2 frameSize = imageSize * glm::vec2(width, height) / glm::vec2(cells);
    if (std::min(frameSize.x, frameSize.y) < 1) return wholeSquare;

    // It starts as the sprite's centre, so that a clear image has an outline too.
    glsl::OutlineSettings outline{glm::vec4(0), glm::vec4(0), frameSize, {}};
    for (unsigned row = 0; row < cells.y; ++row) {
        for (unsigned column = 0; column < cells.x; ++column)
            includeFrame(outline, image, imageSize * glm::vec2(x, y) + frameSize * glm::vec2(column, row), frameSize);
    }
    return outline;
}

glsl::OutlineSettings outlineOfSprite(const Look& look) {
    if (const auto* image = std::get_if<ImageSprite>(&look.sprite)) return outlineOfImage(*image->file.data, look);
    if (const auto* ring = std::get_if<RingSprite>(&look.sprite))
        return outlineOfCircle(std::max({ring->band.fall[1], ring->halo.fall[1], 1.0F}));
    const bool fillsSquare =
        std::holds_alternative<SquareSprite>(look.sprite) || std::holds_alternative<TextureSprite>(look.sprite);
    return fillsSquare ? wholeSquare : outlineOfCircle(1);
}

float shareOfSquare(const glsl::OutlineSettings& outline) {
    const glm::vec4 sides = glm::min(outline.sides, 1.0F);
    const glm::vec4 cuts = glm::max(sides + glm::vec4(sides.y, sides.z, sides.w, sides.x) - outline.corners, 0.0F);
    return ((sides.x + sides.z) * (sides.y + sides.w) - 0.5F * glm::dot(cuts, cuts)) / 4;
}

}  // namespace

void compileOutline(EmitterBuilder& out, const Look& look) {
    const glsl::Features& features = out.features;
    out.settings.look.outline = wholeSquare;
    // A clear pixel must come out as zero, wherever the sprite's texture is moved to, and then change nothing.
    const bool clearChangesNothing = look.blend.premultiply != Premultiply::None && leavesAloneUnderZero(look.blend) &&
                                     !out.emitter.render.hasBoundMaterial && !features.mapsSprite;
    if (out.detail != Detail::Whole || !features.liesInScreen || !clearChangesNothing || features.hasShadeHook) return;
    out.settings.look.outline = outlineOfSprite(look);
    out.emitter.render.trimmedShare = 1 - shareOfSquare(out.settings.look.outline);
}

}  // namespace spindrift
