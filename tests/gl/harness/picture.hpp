#pragma once

#include <spindrift/engine.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <optional>

namespace spindrift::test {

/// This is one step of an 8-bit channel.
inline constexpr double level = 1.0 / 255;

/// Makes an orthographic view down -z in which a unit is a pixel and the origin is in the middle.
View flatView(const glm::ivec2& size = {128, 128});

/// Makes a view down -z from a point on the z axis, in which a unit at distance d covers 64 / d pixels.
View perspectiveView(float cameraZ);

struct Shot {
    View view = flatView();
    Color background{0, 0, 0, 1};
};

/// Holds what was drawn. Points are in pixels from the middle, with y up, as in flatView; colours run from 0 to 1.
class Picture {
public:
    explicit Picture(Image image) : image_(std::move(image)) {}

    /// Returns the pixel that holds a point.
    glm::dvec3 at(double x, double y) const;
    /// Sums the red channel, which gives the area that a white sprite covers on black.
    double light() const;
    /// Returns the mean position of that light, with z = 0.
    glm::dvec3 centroid() const;
    /// Returns the width and height of the box around the pixels that are over half red, with z = 0.
    glm::dvec3 extent() const;

    /// Compares every pixel with a function of its centre, wherever that gives a colour.
    testing::AssertionResult matches(const std::function<std::optional<glm::dvec3>(glm::dvec2)>& expected,
                                     double levels) const;
    testing::AssertionResult matches(const Picture& expected, double levels = 0) const;

private:
    void forEachPixel(const std::function<void(glm::dvec2 center, glm::dvec3 color)>& visit) const;

    Image image_;
};

/// Checks that no channel is more than `levels` steps of 8 bits away.
testing::AssertionResult isColor(const glm::dvec3& actual, const glm::dvec3& expected, double levels = 1);

}  // namespace spindrift::test
