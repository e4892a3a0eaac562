#include "files/json_syntax.hpp"

#include "files/byte_order_mark.hpp"

#include <algorithm>
#include <charconv>

namespace spindrift::samples {
namespace {

/// Returns the length of the comment that starts the text, or 0 if none does.
std::size_t commentLength(std::string_view text) {
    if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
    return text.starts_with("/*") ? text.find("*/", 2) + 2 : 0;
}

/// Returns the length of the string that starts the text, with its quotes.
std::size_t stringLength(std::string_view text) {
    std::size_t end = 1;
    while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    return end + 1;
}

class Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    JsonSyntax root() {
        const std::string_view start = rest_;
        if (rest_.starts_with(byteOrderMark)) take(byteOrderMark.size());
        takeTrivia();
        JsonSyntax node{.lead = takenSince(start)};
        takeValue(node);
        node.tail = rest_;
        return node;
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takenSince(std::string_view start) const { return start.substr(0, start.size() - rest_.size()); }

    std::string_view takeTrivia(std::string_view blanks = " \t\r\n") {
        const std::string_view start = rest_;
        do {
            take(rest_.find_first_not_of(blanks));
        } while (!take(commentLength(rest_)).empty());
        return takenSince(start);
    }

    /// Takes the rest of the line, if it holds nothing but trivia. A comment that is followed by a value on the same
    /// line belongs to that value.
    std::string_view takeLineEnd() {
        const std::string_view start = rest_;
        takeTrivia(" \t");
        if (!rest_.starts_with('\r') && !rest_.starts_with('\n')) rest_ = start;
        return takenSince(start);
    }

    void takeLabel(JsonSyntax& member) {
        const std::string_view start = rest_;
        const std::string_view quoted = take(stringLength(rest_));
        member.key = quoted.substr(1, quoted.size() - 2);
        takeTrivia();
        take(1);
        takeTrivia();
        member.label = takenSince(start);
    }

    void takeComma(JsonSyntax& item) {
        const std::string_view start = rest_;
        takeTrivia();
        if (rest_.starts_with(',')) {
            item.gap = takenSince(start);
            take(1);
        } else {
            rest_ = start;
        }
        item.tail = takeLineEnd();
    }

    void takeItems(JsonSyntax& container) {
        const bool isObject = take(1) == "{";
        container.opening = takeLineEnd();
        for (;;) {
            JsonSyntax item{.lead = takeTrivia()};
            if (rest_.starts_with(isObject ? '}' : ']')) {
                container.closing = item.lead;
                take(1);
                return;
            }
            if (isObject) takeLabel(item);
            takeValue(item);
            takeComma(item);
            container.items.push_back(std::move(item));
        }
    }

    void takeValue(JsonSyntax& node) {
        const std::string_view start = rest_;
        if (rest_.starts_with('{') || rest_.starts_with('[')) {
            takeItems(node);
        } else {
            take(rest_.starts_with('"') ? stringLength(rest_) : rest_.find_first_of(",]}/ \t\r\n"));
        }
        node.value = takenSince(start);
    }

    std::string_view rest_;
};

}  // namespace

const JsonSyntax* JsonSyntax::find(std::string_view name) const {
    const auto member = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.key == name; });
    return member != items.end() ? &*member : nullptr;
}

JsonSyntax parseSyntax(std::string_view text) {
    return Parser(text).root();
}

std::size_t offsetOfPath(std::string_view text, std::string_view path) {
    const JsonSyntax root = parseSyntax(text);
    const JsonSyntax* node = &root;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of(".[", 1));
        path.remove_prefix(part.size());
        const JsonSyntax* next = nullptr;
        if (std::size_t index = 0; part.starts_with('[')) {
            std::from_chars(part.data() + 1, part.data() + part.size(), index);
            if (index < node->items.size()) next = &node->items[index];
        } else {
            next = node->find(part.substr(part.starts_with('.') ? 1 : 0));
        }
        if (next == nullptr) break;
        node = next;
    }
    return (node->label.empty() ? node->value : node->label).data() - text.data();
}

std::vector<std::string_view> commentsIn(std::string_view text) {
    std::vector<std::string_view> comments;
    while (!text.empty()) {
        const std::size_t length = commentLength(text);
        if (length > 0) comments.push_back(text.substr(0, length));
        text.remove_prefix(text.starts_with('"') ? stringLength(text) : std::max<std::size_t>(length, 1));
    }
    return comments;
}

}  // namespace spindrift::samples
