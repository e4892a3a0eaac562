#pragma once

#include <spindrift/value.hpp>

#include <variant>
#include <vector>

// A colour source multiplies a particle's red, green and blue. An offset is drawn once for each parent, so that
// siblings match; for particles with no parent, once for each instance.
namespace spindrift {

/// `base`, plus `x`, `y` and `z` each times how far across a box the particle is now.
struct ColorFromPosition {
    glm::vec3 min{-1};  ///< The box, from the instance's origin along the world's axes.
    glm::vec3 max{1};
    Color base{0, 0, 0, 1};
    Color x{1, 0, 0, 1};
    Color y{0, 1, 0, 1};
    Color z{0, 0, 1, 1};

    bool operator==(const ColorFromPosition&) const = default;
};

/// By the angle from `axis` to the birth direction. The gradient wraps round.
struct ColorFromDirection {
    Gradient stops{};  ///< None is the circle of hues, from red.
    glm::vec3 axis{0, 1, 0};
    float span = 1;          ///< The share of the gradient between along the axis and against it.
    float parentOffset = 0;  ///< The greatest share by which a parent shifts it.

    bool operator==(const ColorFromDirection&) const = default;
};

/// By the present speed.
struct ColorFromSpeed {
    Gradient stops{};
    float min = 0;  ///< The speeds at the gradient's ends.
    float max = 1;

    bool operator==(const ColorFromSpeed&) const = default;
};

/// One of a list, which wraps round.
struct ColorFromPalette {
    std::vector<Color> colors{};
    float span = 1;          ///< The share of the list that siblings draw from; 0 gives them one colour.
    float parentOffset = 0;  ///< The greatest share by which a parent shifts it.

    bool operator==(const ColorFromPalette&) const = default;
};

using ColorSource = std::variant<ColorFromPosition, ColorFromDirection, ColorFromSpeed, ColorFromPalette>;

}  // namespace spindrift
