#pragma once

#include "effect/schema.hpp"
#include "effect/text.hpp"
#include "io/json.hpp"

#include <cmath>
#include <utility>

namespace spindrift::io {

template <class T>
Json number(T value) {
    return std::isfinite(value) ? Json{Json::Kind::Number, value, formatNumber(value)} : Json{};
}

inline Json string(std::string_view text) {
    return {Json::Kind::String, 0, std::string(text)};
}

inline void addMember(Json& object, std::string_view key, Json value) {
    value.key = key;
    object.items.push_back(std::move(value));
}

/// Returns a field's default as a file would have it, or nothing if that is off, zero or empty. `defaults` is an object
/// of the type that owns the field.
std::optional<Json> defaultOf(const schema::Field& field, const void* defaults);

}  // namespace spindrift::io
