#pragma once

#include "effect/tables/builders.hpp"

#include <spindrift/value.hpp>

// The building blocks of value.hpp. Their numbers take the unit and the domain of the field that holds them.
namespace spindrift::schema {

template <class T>
constexpr Type vectorType(Kind kind) {
    Type type = basicType<T>(kind);
    type.components = sizeof(T) / sizeof(float);
    return type;
}

template <>
inline constexpr Type typeOf<glm::vec2> = vectorType<glm::vec2>(Kind::Vector);
template <>
inline constexpr Type typeOf<glm::vec3> = vectorType<glm::vec3>(Kind::Vector);
template <>
inline constexpr Type typeOf<Color> = vectorType<Color>(Kind::Color);

template <>
inline constexpr Type typeOf<std::array<float, 4>> = vectorType<std::array<float, 4>>(Kind::Vector);

inline constexpr auto spaceNames = std::to_array<std::string_view>({"world", "local"});
template <>
inline constexpr Type typeOf<Space> = enumType<Space>(spaceNames);

inline constexpr auto easingNames = std::to_array<std::string_view>(
    {"linear", "quadraticIn", "quadraticOut", "quadraticInOut", "cubicInOut", "sineInOut", "cubicIn", "cubicOut",
     "sineIn", "sineOut", "exponentialIn", "exponentialOut", "exponentialInOut", "backIn", "backOut", "backInOut",
     "elasticOut", "bounceOut", "hold"});
template <>
inline constexpr Type typeOf<Easing> = enumType<Easing>(easingNames);

inline void checkOrder(const Range& range, Report& report) {
    if (range.min > range.max) report.fail("min is more than max");
}

inline void checkOrder(const VectorRange& range, Report& report) {
    if (range.min.x > range.max.x || range.min.y > range.max.y || range.min.z > range.max.z) {
        report.fail("a component of min is more than that of max");
    }
}

/// The line between two colours may run either way.
inline void checkOrder(const Between<Color>& /*range*/, Report& /*report*/) {}

template <class T>
inline constexpr std::array betweenFields{
    field<&Between<T>::min>("min", "One end of a uniform draw, made once for each particle."),
    field<&Between<T>::max>("max", "The other end."),
};
template <class T>
inline constexpr Type typeOf<Between<T>> = basicType<Between<T>, checkOrder>(Kind::Between, betweenFields<T>);

template <class T>
inline constexpr std::array stopFields{
    field<&Stop<T>::at>("at", "", share, "Where the stop lies."),
    field<&Stop<T>::value>("value", "The curve's value there."),
    field<&Stop<T>::easing>("easing", "Of the way from the stop before."),
    fixed(field<&Stop<T>::tangents>("tangents", "The slopes with which the curve arrives and leaves.")),
};
template <class T>
inline constexpr Type typeOf<Stop<T>> = basicType<Stop<T>>(Kind::Stop, stopFields<T>);

/// Two stops in one place make a jump.
template <class T>
void checkStops(const std::vector<Stop<T>>& stops, Report& report) {
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const Report::Scope scope(report, i);
        if (i > 0 && stops[i].at < stops[i - 1].at)
            report.fail("lies before the previous stop; stops must be in order");
        if (stops[i].tangents && !std::is_same_v<T, float>) report.fail("is a colour, which takes no tangents");
        if (stops[i].tangents && stops[i].easing != Easing::Linear)
            report.fail("takes an easing or tangents, not both");
    }
}
template <class T>
inline constexpr Type typeOf<std::vector<Stop<T>>> = listType<Stop<T>, checkStops<T>>();

template <class T>
inline constexpr std::array animatedFields{
    field<&Animated<T>::start>("start", "The value at birth."),
    field<&Animated<T>::end>("end", "The value at death, drawn apart from the start."),
    field<&Animated<T>::overLife>("overLife", "A multiplier, as stops over age / lifetime."),
    field<&Animated<T>::easing>("easing", "Of the way from the start to the end."),
};
template <class T>
void checkEasing(const Animated<T>& value, Report& report) {
    if (value.easing != Easing::Linear && !value.end) report.failAt("easing", "needs a start and an end");
}

template <class T>
inline constexpr Type typeOf<Animated<T>> = basicType<Animated<T>, checkEasing<T>>(Kind::Animated, animatedFields<T>);

}  // namespace spindrift::schema
