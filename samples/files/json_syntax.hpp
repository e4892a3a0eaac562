#pragma once

#include <string_view>
#include <vector>

namespace spindrift::samples {

/// A node of a concrete syntax tree: a JSON value with the blanks and comments around it, which are called trivia. All
/// its views point into the text that was parsed.
struct JsonSyntax {
    std::string_view lead{};   ///< This is the trivia before the key, or before the value if there is no key.
    std::string_view key{};    ///< It is as written, without its quotes.
    std::string_view label{};  ///< It runs from the key's opening quote to the value, and is empty in an array.
    std::string_view value{};
    std::string_view gap{};   ///< This is the trivia between the value and its comma.
    std::string_view tail{};  ///< These are the comments that end the line, after the comma if there is one.

    // The rest is for an object or an array.
    std::string_view opening{};  ///< These are the comments that end the line of the opening bracket.
    std::vector<JsonSyntax> items{};
    std::string_view closing{};  ///< This is the trivia before the closing bracket.

    bool isObject() const { return value.starts_with('{'); }
    bool isArray() const { return value.starts_with('['); }
    /// Returns the member with this key, or null.
    const JsonSyntax* find(std::string_view name) const;
};

/// The text must be valid JSON, apart from comments and a byte-order mark. The root's `lead` and `tail` hold all that
/// lies outside its value.
JsonSyntax parseSyntax(std::string_view text);

/// Returns where a key or an item starts in such a text, for a path in the form of Error::path. If the text has only
/// the start of the path, this gives the last part that it has.
std::size_t offsetOfPath(std::string_view text, std::string_view path);

/// Returns each comment in a run of whole tokens and trivia.
std::vector<std::string_view> commentsIn(std::string_view text);

}  // namespace spindrift::samples
