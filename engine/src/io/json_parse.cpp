#include "effect/text.hpp"
#include "io/bytes.hpp"
#include "io/json.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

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

/// Builds the tree from the parser's events. Unlike Json::parse, it keeps a repeated key, stops as soon as a limit is
/// passed, and takes linear time over an object with many keys.
class TreeBuilder final : public Json::json_sax_t {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Result<Json> build() && {
        constexpr bool strict = true;
        constexpr bool ignoreComments = true;
        if (!Json::sax_parse(withPlainBlanks(text_), this, Json::input_format_t::json, strict, ignoreComments))
            return std::move(error_);
        return std::move(members_.front().second);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*digits*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return enter(Json::array()); }
    bool start_object(std::size_t /*size*/) override { return enter(Json::object()); }
    bool end_array() override { return leave(); }
    bool end_object() override { return leave(); }

    bool key(string_t& value) override {
        key_ = value;
        return true;
    }

    bool parse_error(std::size_t length, const std::string& /*token*/, const Json::exception& e) override {
        error_ = syntaxError(text_, length, causeOf(e.what()));
        return false;
    }

private:
    bool refuse(const char* what, std::size_t limit) {
        error_ = {ErrorCode::LimitExceeded, "", what + std::to_string(limit)};
        return false;
    }

    bool add(Json value) {
        members_.emplace_back(std::exchange(key_, {}), std::move(value));
        return ++values_ <= limits::effectFileValues ||
               refuse("holds more values than the limit of ", limits::effectFileValues);
    }

    bool enter(Json container) {
        open_.push_back(members_.size());
        if (open_.size() <= limits::effectFileNesting) return add(std::move(container));
        return refuse("is nested deeper than the limit of ", limits::effectFileNesting);
    }

    bool leave() {
        Json& container = members_[open_.back()].second;
        const auto first = members_.begin() + static_cast<std::ptrdiff_t>(open_.back()) + 1;
        if (container.is_object()) {
            container = Json::object_t(std::make_move_iterator(first), std::make_move_iterator(members_.end()));
        } else {
            std::for_each(first, members_.end(), [&](auto& item) { container.push_back(std::move(item.second)); });
        }
        members_.erase(first, members_.end());
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    /// This stack holds each open container, followed by the members that it has so far.
    std::vector<std::pair<std::string, Json>> members_;
    std::vector<std::size_t> open_;  ///< These are the open containers' indices in `members_`.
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

}  // namespace spindrift::io
