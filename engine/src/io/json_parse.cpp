// This is the only file that includes nlohmann-json, which is slow to compile.
#include "effect/text.hpp"
#include "io/bytes.hpp"
#include "io/json.hpp"

#include <spindrift/limits.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace spindrift::io {
namespace {

/// Returns an error at the last of the first `length` bytes. Its line and column count characters from 1, as a text
/// editor does.
Error syntaxError(std::string_view text, std::size_t length, const std::string& cause) {
    std::string_view before = withoutByteOrderMark(text.substr(0, std::max<std::size_t>(length, 1) - 1));
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    before.remove_prefix(before.rfind('\n') + 1);
    const auto column = 1 + std::count_if(before.begin(), before.end(), [](char c) { return !continuesCharacter(c); });
    return {ErrorCode::Syntax, "",
            "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + cause};
}

/// Returns the parser's message, without its own account of the place or its copy of the input.
std::string causeOf(std::string_view message) {
    message = message.substr(0, message.find("; last read"));
    for (const std::string_view preamble : {"] ", " - "}) {
        const std::size_t at = message.find(preamble);
        if (at != std::string_view::npos) message.remove_prefix(at + preamble.size());
    }
    return excerpt(message);
}

/// Returns the text with spaces in place of its comments, tabs and line breaks. At an error, the parser spells out
/// every control character since the last value, which for megabytes of them would take seconds.
std::string withPlainBlanks(std::string_view text) {
    std::string plain(text);
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at + 1;
        if (text[at] == '"') {
            while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
            ++end;
        } else if (text[at] == '/' && slice(text, end, 1) == "/") {
            end = std::min(text.find_first_of("\r\n", at), text.size());
            std::fill_n(&plain[at], end - at, ' ');
        } else if (text[at] == '/' && slice(text, end, 1) == "*") {
            end = std::min(text.find("*/", at + 2), text.size());
            // The delimiters stay, so that the parser reports a comment that never ends.
            std::fill_n(&plain[at + 2], end - at - 2, ' ');
            end += 2;
        } else if (text[at] == '\t' || text[at] == '\n' || text[at] == '\r') {
            plain[at] = ' ';
        }
        at = end;
    }
    return plain;
}

/// Builds the tree from the parser's events, and stops the parser as soon as a limit is passed.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Result<Json> build() && {
        constexpr bool strict = true;
        constexpr bool ignoreComments = true;
        const auto format = nlohmann::json::input_format_t::json;
        if (!nlohmann::json::sax_parse(withPlainBlanks(text_), this, format, strict, ignoreComments))
            return std::move(error_);
        return std::move(top_.items.front());
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add({Json::Kind::Bool, value ? 1.0 : 0.0}); }
    bool number_integer(number_integer_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*digits*/) override { return addNumber(value); }
    bool string(string_t& value) override { return add({Json::Kind::String, 0, value}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return enter(Json::Kind::Array); }
    bool start_object(std::size_t /*size*/) override { return enter(Json::Kind::Object); }
    bool end_array() override { return leave(); }
    bool end_object() override { return leave(); }

    bool key(string_t& value) override {
        key_ = value;
        return true;
    }

    bool parse_error(std::size_t length, const std::string& /*token*/, const nlohmann::json::exception& e) override {
        error_ = syntaxError(text_, length, causeOf(e.what()));
        return false;
    }

private:
    bool refuse(const char* what, std::size_t limit) {
        error_ = {ErrorCode::LimitExceeded, "", what + std::to_string(limit)};
        return false;
    }

    bool add(Json value) {
        if (++values_ > limits::effectFileValues) {
            return refuse("holds more values than the limit of ", limits::effectFileValues);
        }
        value.key = std::exchange(key_, {});
        open_.back()->items.push_back(std::move(value));
        return true;
    }

    bool addNumber(double value) { return add({Json::Kind::Number, value}); }

    bool enter(Json::Kind kind) {
        if (open_.size() > limits::effectFileNesting) {
            return refuse("is nested deeper than the limit of ", limits::effectFileNesting);
        }
        if (!add({kind})) return false;
        open_.push_back(&open_.back()->items.back());
        return true;
    }

    bool leave() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    Json top_;  ///< Its one item is the document.
    /// These are the open containers. Only the innermost one grows, so the pointers to the others stay valid.
    std::vector<Json*> open_{&top_};
    std::string key_;
    std::size_t values_ = 0;
    Error error_;
};

}  // namespace

Result<Json> parseJson(std::string_view text) {
    // The parser would take a zero byte for the end of the text, and ignore the rest.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return syntaxError(text, zero + 1, "a zero byte; the file must be UTF-8 text, not UTF-16 or binary");
    }
    return TreeBuilder(text).build();
}

std::string stringLiteral(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace spindrift::io
