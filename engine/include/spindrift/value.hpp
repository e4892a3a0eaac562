#pragma once

#include <spindrift/export.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <optional>
#include <vector>

namespace spindrift {

/// sRGB with straight alpha. Red, green and blue may exceed 1.
using Color = glm::vec4;

/// The world, or the instance's own coordinates.
enum class Space { World, Local };

/// Drawn uniformly, once for each particle.
template <class T>
struct Between {
    T min{};
    T max{};

    constexpr Between() = default;
    // Braces, since <windows.h> has macros named min and max.
    constexpr Between(T value) : min{value}, max{value} {}
    constexpr Between(T low, T high) : min{low}, max{high} {}
    bool operator==(const Between&) const = default;
};

/// How a change is spread over its time. In starts slowly, and Out ends slowly. Back and Elastic overshoot, and Hold
/// makes the whole change at the end.
enum class Easing {
    Linear,
    QuadraticIn,
    QuadraticOut,
    QuadraticInOut,
    CubicInOut,
    SineInOut,
    CubicIn,
    CubicOut,
    SineIn,
    SineOut,
    ExponentialIn,
    ExponentialOut,
    ExponentialInOut,
    BackIn,
    BackOut,
    BackInOut,
    ElasticOut,
    BounceOut,
    Hold,
};

/// A point on a curve over 0 to 1. A curve is level before its first stop and after its last.
template <class T>
struct Stop {
    float at = 0;
    T value{};
    Easing easing = Easing::Linear;  ///< Of the way from the stop before.
    /// For a number: the slopes with which the curve arrives and leaves. The pieces on both sides are then cubics.
    std::optional<glm::vec2> tangents{};

    bool operator==(const Stop&) const = default;
};

/// Evaluates a curve as particles see it. One with no stops is 1 everywhere.
SPINDRIFT_API float curveValue(const std::vector<Stop<float>>& stops, float at);

/// A quantity that may differ between particles and change during a life.
template <class T>
struct Animated {
    Between<T> start{T(1)};
    std::optional<Between<T>> end{};  ///< Drawn apart from `start` and reached at death.
    std::vector<Stop<T>> overLife{};  ///< A multiplier, as a curve of age / lifetime.
    Easing easing = Easing::Linear;   ///< Of the way from `start` to `end`.

    Animated() = default;
    Animated(T value) : start(value) {}
    Animated(T low, T high) : start(low, high) {}  ///< A range, not a start and an end.
    bool operator==(const Animated&) const = default;
};

using Range = Between<float>;
using VectorRange = Between<glm::vec3>;  ///< Each component is drawn by itself.
using Value = Animated<float>;
using ColorValue = Animated<Color>;  ///< A range is one draw along the line from `min` to `max`.
using Gradient = std::vector<Stop<Color>>;

}  // namespace spindrift
