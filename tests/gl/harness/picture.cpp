#include "picture.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>
#include <limits>

namespace spindrift::test {

View flatView(const glm::ivec2& size) {
    const glm::vec2 half = glm::vec2(size) / 2.0F;
    return {.clipFromView = glm::ortho(-half.x, half.x, -half.y, half.y, -100.0F, 100.0F), .viewportSize = size};
}

View perspectiveView(float cameraZ) {
    return {.viewFromWorld = glm::translate(glm::mat4(1), {0, 0, -cameraZ}),
            .clipFromView = glm::perspective(glm::radians(90.0F), 1.0F, 0.1F, 100.0F),
            .viewportSize = {128, 128}};
}

glm::dvec3 Picture::at(double x, double y) const {
    const auto column = static_cast<std::size_t>(std::floor(x + image_.width / 2.0));
    const auto row = static_cast<std::size_t>(image_.height - 1 - std::floor(y + image_.height / 2.0));
    const std::size_t first = 4 * (row * image_.width + column);
    return glm::dvec3(image_.rgba.at(first), image_.rgba.at(first + 1), image_.rgba.at(first + 2)) * level;
}

double Picture::light() const {
    double sum = 0;
    forEachPixel([&](glm::dvec2 /*center*/, glm::dvec3 color) { sum += color.r; });
    return sum;
}

glm::dvec3 Picture::centroid() const {
    glm::dvec2 sum(0);
    forEachPixel([&](glm::dvec2 center, glm::dvec3 color) { sum += center * color.r; });
    return {sum / light(), 0};
}

glm::dvec3 Picture::extent() const {
    glm::dvec2 low(std::numeric_limits<double>::infinity());
    glm::dvec2 high = -low;
    forEachPixel([&](glm::dvec2 center, glm::dvec3 color) {
        if (color.r <= 0.5) return;
        low = glm::min(low, center - 0.5);
        high = glm::max(high, center + 0.5);
    });
    return {glm::max(high - low, 0.0), 0};
}

testing::AssertionResult Picture::matches(const std::function<std::optional<glm::dvec3>(glm::dvec2)>& expected,
                                          double levels) const {
    testing::AssertionResult result = testing::AssertionSuccess();
    forEachPixel([&](glm::dvec2 center, glm::dvec3 color) {
        const std::optional<glm::dvec3> truth = expected(center);
        if (!result || !truth) return;
        result = isColor(color, *truth, levels);
        if (!result) result << " at " << center.x << ", " << center.y;
    });
    return result;
}

testing::AssertionResult Picture::matches(const Picture& expected, double levels) const {
    return matches([&](glm::dvec2 point) { return expected.at(point.x, point.y); }, levels);
}

void Picture::forEachPixel(const std::function<void(glm::dvec2, glm::dvec3)>& visit) const {
    for (int row = 0; row < image_.height; ++row) {
        for (int column = 0; column < image_.width; ++column) {
            const glm::dvec2 center(column + 0.5 - image_.width / 2.0, row + 0.5 - image_.height / 2.0);
            visit(center, at(center.x, center.y));
        }
    }
}

testing::AssertionResult isColor(const glm::dvec3& actual, const glm::dvec3& expected, double levels) {
    const glm::dvec3 found = glm::round(actual / level);
    const glm::dvec3 truth = glm::round(glm::clamp(expected, 0.0, 1.0) / level);
    if (glm::all(glm::lessThanEqual(glm::abs(found - truth), glm::dvec3(levels)))) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the colour is " << found.r << ' ' << found.g << ' ' << found.b << ", not "
                                       << truth.r << ' ' << truth.g << ' ' << truth.b;
}

}  // namespace spindrift::test
