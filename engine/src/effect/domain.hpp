#pragma once

#include "effect/report.hpp"

#include <spindrift/limits.hpp>

#include <cstddef>
#include <limits>

namespace spindrift::schema {

/// One end of a range of numbers.
struct Bound {
    enum class Kind {
        Closed,  ///< The value itself is allowed.
        Open,    ///< The value itself is not.
        Limit,   ///< Closed, and one of limits.hpp: what lies past it has a meaning, but is refused.
    };

    double value = 0;
    Kind kind = Kind::Closed;
};

constexpr Bound open(double value) {
    return {value, Bound::Kind::Open};
}

constexpr Bound limit(double value) {
    return {value, Bound::Kind::Limit};
}

/// What a field may hold. It reaches every number in the field, through optionals, lists, ranges, curves and vectors,
/// down to the next struct.
struct Domain {
    Bound min = limit(-limits::magnitude);
    Bound max = limit(limits::magnitude);
    bool nonZero = false;  ///< For a vector as a whole.
    std::size_t minItems = 0;
    std::size_t maxItems = std::numeric_limits<std::size_t>::max();

    /// The same numbers, in a list of this length.
    constexpr Domain items(std::size_t fewest, std::size_t most) const { return {min, max, nonZero, fewest, most}; }
};

inline constexpr Domain any{};
inline constexpr Domain nonNegative{.min = {0}};
inline constexpr Domain positive{.min = open(0)};
inline constexpr Domain share{{0}, {1}};
inline constexpr Domain halfAngle{{0}, {180}};
/// Normalised before use, so any length but zero will do.
inline constexpr Domain direction{limit(-std::numeric_limits<float>::max()), limit(std::numeric_limits<float>::max()),
                                  true};

/// Each reports what is outside the domain, and returns whether all was well.
SPINDRIFT_API bool checkNumber(double value, const Domain& domain, Report& report);
SPINDRIFT_API bool checkNumber(float value, const Domain& domain, Report& report);
SPINDRIFT_API bool checkLength(std::size_t items, const Domain& domain, Report& report);
SPINDRIFT_API bool checkText(std::string_view text, Report& report);

}  // namespace spindrift::schema
