#include "program/export/sheet.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace spindrift::samples {
namespace {

constexpr float fullLevel = 255;

std::size_t offsetOf(const Image& image, glm::ivec2 pixel) {
    return 4 * (static_cast<std::size_t>(pixel.y) * image.width + pixel.x);
}

glm::vec4 load(const Image& image, glm::ivec2 pixel) {
    const std::uint8_t* bytes = &image.rgba[offsetOf(image, pixel)];
    return glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / fullLevel;
}

void store(Image& image, glm::ivec2 pixel, const glm::vec4& color) {
    std::uint8_t* bytes = &image.rgba[offsetOf(image, pixel)];
    for (int c = 0; c < 4; ++c) {
        bytes[c] = static_cast<std::uint8_t>(std::lround(glm::clamp(color[c], 0.0F, 1.0F) * fullLevel));
    }
}

/// Mixes two colours that have straight alpha. Each counts by its alpha, so that a clear pixel lends no black.
glm::vec4 mixStraight(const glm::vec4& from, const glm::vec4& to, float weight) {
    const float alpha = glm::mix(from.a, to.a, weight);
    if (alpha <= 0) return glm::vec4(0);
    return {glm::mix(glm::vec3(from), glm::vec3(to), weight * to.a / alpha), alpha};
}

}  // namespace

Sheet::Sheet(glm::ivec2 cells, glm::ivec2 cell, int padding, const glm::vec4& blank)
    : cells_(cells), cell_(cell), padding_(padding), blank_(blank), image_{cells.x * cell.x, cells.y * cell.y, {}} {
    image_.rgba.resize(offsetOf(image_, {0, image_.height}));
    for (int y = 0; y < image_.height; ++y) {
        for (int x = 0; x < image_.width; ++x) store(image_, {x, y}, blank);
    }
}

void Sheet::blend(int index, const Image& frame, float weight) {
    const glm::ivec2 corner = glm::ivec2(index % cells_.x, index / cells_.x) * cell_ + padding_;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            const glm::ivec2 pixel = corner + glm::ivec2(x, y);
            store(image_, pixel, mixStraight(load(image_, pixel), load(frame, {x, y}), weight));
        }
    }
}

void Sheet::feather(Image& frame, float share) const {
    const glm::vec2 size(frame.width, frame.height);
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            const glm::vec2 place = (glm::vec2(x, y) + 0.5F) / size;
            const glm::vec2 kept = glm::smoothstep(0.0F, share, glm::min(place, 1.0F - place));
            store(frame, {x, y}, mixStraight(blank_, load(frame, {x, y}), kept.x * kept.y));
        }
    }
}

}  // namespace spindrift::samples
