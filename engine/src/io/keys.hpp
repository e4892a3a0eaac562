#pragma once

#include "effect/report.hpp"
#include "io/json.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// These functions match a file's keys and names against the allowed ones, and word the errors.
namespace spindrift::io {

inline constexpr std::string_view versionKey = "version";
inline constexpr std::string_view tagKey = "type";
inline constexpr int formatVersion = 1;

using Names = std::span<const std::string_view>;

/// Returns the names in quotes, as alternatives in a sentence, after `first` if there is one.
std::string listNames(Names names, std::string_view first = {});

/// Reports each key of the object that is unknown or repeated. `known` must not be empty.
void checkKeys(const Json& object, Names known, Report& report);

/// Returns the index of the name that `json` holds. Otherwise it reports that the value must be one of the names, or
/// `otherForm` if there is one.
std::optional<std::size_t> matchName(const Json& json, Names names, Report& report, std::string_view otherForm = {});

/// Reports "must be <form>, not <what it is>".
void refuseForm(const Json& json, std::string_view form, Report& report);

}  // namespace spindrift::io
