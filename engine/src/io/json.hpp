#pragma once

#include <spindrift/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace spindrift::io {

/// A JSON value. An object keeps its members as they were written: in order, and with any duplicates.
struct Json {
    enum class Kind { Null, Bool, Number, String, Array, Object };

    Kind kind = Kind::Null;
    double number = 0;          ///< A Bool is stored here as 0 or 1.
    std::string text{};         ///< This is a String's value, or the digits that a Number is to be written with.
    std::vector<Json> items{};  ///< These are an Array's elements or an Object's members.
    std::string key{};          ///< A member of an Object has its name here.

    /// Returns the first member of that name, or null.
    const Json* find(std::string_view name) const {
        if (kind != Kind::Object) return nullptr;
        for (const Json& member : items) {
            if (member.key == name) return &member;
        }
        return nullptr;
    }
};

/// Accepts comments and a byte-order mark, and holds the values and their nesting to the limits for an effect file.
Result<Json> parseJson(std::string_view text);

/// Lays the value out as a person would: whatever fits goes on one line. The text ends with a newline.
std::string formatJson(const Json& json);

/// Returns the text as a JSON string literal. Bytes that are not UTF-8 become U+FFFD.
std::string stringLiteral(const std::string& text);

}  // namespace spindrift::io
