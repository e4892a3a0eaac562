#pragma once

#include "effect/report.hpp"
#include "io/json.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Matching what a file says against what it may say, and the words for when it does not match.
namespace spindrift::io {

inline constexpr std::string_view versionKey = "version";
inline constexpr std::string_view tagKey = "type";
inline constexpr int formatVersion = 1;

using Names = std::span<const std::string_view>;

/// The names in quotes, as alternatives in a sentence, after `first` if there is one.
std::string listNames(Names names, std::string_view first = {});

/// Reports each key of the object that is unknown or repeated. `known` is not empty.
void checkKeys(const Json& object, Names known, Report& report);

/// The index of the name that `json` is. Otherwise reports that it must be one of them, or `otherForm` if there is one.
std::optional<std::size_t> matchName(const Json& json, Names names, Report& report, std::string_view otherForm = {});

/// Reports "must be <form>, not <what it is>".
void refuseForm(const Json& json, std::string_view form, Report& report);

}  // namespace spindrift::io
