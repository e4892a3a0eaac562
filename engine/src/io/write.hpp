#pragma once

#include "effect/schema.hpp"
#include "effect/text.hpp"
#include "io/json.hpp"

#include <cmath>
#include <utility>

namespace spindrift::io {

/// Returns the shortest decimal that reads back as `value`, so that 0.1F is not written as 0.10000000149.
template <class T>
Json number(T value) {
    return std::isfinite(value) ? Json::parse(formatNumber(value)) : Json();
}

inline void addMember(Json& object, std::string_view key, Json value) {
    object[std::string(key)] = std::move(value);
}

/// Returns a field's default as a file would have it, or nothing if that is off, zero or empty. `defaults` is an object
/// of the type that owns the field.
std::optional<Json> defaultOf(const schema::Field& field, const void* defaults);

}  // namespace spindrift::io
