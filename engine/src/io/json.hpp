#pragma once

#include <spindrift/result.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace spindrift::io {

using Json = nlohmann::ordered_json;

/// Accepts comments and a byte-order mark, and holds the values and their nesting to the limits for an effect file. An
/// object keeps its members as they were written: in order, and with any duplicates.
Result<Json> parseJson(std::string_view text);

/// Lays the value out as a person would: whatever fits goes on one line. The text ends with a newline.
std::string formatJson(const Json& json);

/// Returns the first member of that name, or null if there is none or `json` is no object.
inline const Json* findMember(const Json& json, std::string_view key) {
    const auto member = json.find(std::string(key));
    return member != json.end() ? &*member : nullptr;
}

/// Returns a string's text, and an empty one for any other value.
inline std::string textOf(const Json& json) {
    return json.is_string() ? json.get<std::string>() : std::string();
}

}  // namespace spindrift::io
