#include "files/json_patch.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace spindrift::samples {
namespace {

using Comments = std::vector<std::string_view>;

/// The documents that the program writes are indented by this much for each level.
constexpr std::string_view programIndent = "  ";
constexpr JsonSyntax* none = nullptr;

/// Returns a value's tokens without its layout, so that equal values give equal text.
std::string tokensOf(const JsonSyntax& node) {
    if (!node.isObject() && !node.isArray()) return std::string(node.value);
    std::string tokens(1, node.value.front());
    for (const JsonSyntax& item : node.items) tokens.append(item.key).append(":").append(tokensOf(item)).append(",");
    return tokens + node.value.back();
}

/// Counts the members that two objects have alike. A name outweighs all the others together.
std::size_t likeness(const JsonSyntax& one, const JsonSyntax& other) {
    std::size_t score = 0;
    for (const JsonSyntax& member : one.items) {
        const JsonSyntax* twin = other.find(member.key);
        if (twin != nullptr && tokensOf(*twin) == tokensOf(member))
            score += member.key == "name" ? one.items.size() : 1;
    }
    return score;
}

/// Finds, for each item of `after`, the index of the item of `before` that it came from. Equal items are paired first,
/// then similar objects, and then the rest in order.
std::vector<std::optional<std::size_t>> matchItems(const JsonSyntax& before, const JsonSyntax& after) {
    std::vector<std::optional<std::size_t>> origins(after.items.size());
    std::vector<bool> isTaken(before.items.size());
    const auto pair = [&](std::size_t from, std::size_t to) {
        if (isTaken[from] || origins[to]) return;
        isTaken[from] = true;
        origins[to] = from;
    };

    std::multimap<std::string, std::size_t> byTokens;
    for (std::size_t from = 0; from < isTaken.size(); ++from) byTokens.emplace(tokensOf(before.items[from]), from);
    for (std::size_t to = 0; to < origins.size(); ++to) {
        const auto [equal, end] = byTokens.equal_range(tokensOf(after.items[to]));
        if (equal != end) pair(byTokens.extract(equal).mapped(), to);
    }

    std::multimap<std::size_t, std::pair<std::size_t, std::size_t>, std::greater<>> byLikeness;
    for (std::size_t to = 0; to < origins.size(); ++to) {
        if (origins[to] || !after.items[to].isObject()) continue;
        for (std::size_t from = 0; from < isTaken.size(); ++from) {
            if (!isTaken[from]) byLikeness.emplace(likeness(before.items[from], after.items[to]), std::pair(from, to));
        }
    }
    for (const auto& [score, indices] : byLikeness) pair(indices.first, indices.second);

    for (std::size_t from = 0, to = 0; from < isTaken.size() && to < origins.size();) {
        pair(from, to);
        from += isTaken[from] ? 1 : 0;
        to += origins[to] ? 1 : 0;
    }
    return origins;
}

/// Returns the blanks that start the last line of some trivia, or nothing if it has no line break.
std::optional<std::string_view> indentOf(std::string_view trivia) {
    const std::size_t lineBreak = trivia.rfind('\n');
    if (lineBreak == std::string_view::npos) return {};
    trivia.remove_prefix(lineBreak + 1);
    return trivia.substr(0, trivia.find_first_not_of(" \t"));
}

/// Returns the indent of the first item that starts a line, or nothing if none does.
std::optional<std::string_view> itemIndentOf(const JsonSyntax& container) {
    for (const JsonSyntax& item : container.items) {
        if (const auto indent = indentOf(item.lead)) return indent;
    }
    return {};
}

/// An item of a patched container, in the three documents. It is new if it has no `written`, is removed if `isRemoved`,
/// and otherwise stays as it is if it has no `after`.
struct Item {
    const JsonSyntax* written = nullptr;
    const JsonSyntax* before = nullptr;
    const JsonSyntax* after = nullptr;
    bool isRemoved = false;
};

/// Lists an object's members in the person's order. A new key follows the one that it follows in `after`.
std::vector<Item> planMembers(const Item& object, bool isTrusted) {
    const auto beforeOf = [&](std::string_view key) { return object.before ? object.before->find(key) : none; };
    std::vector<Item> plan;
    for (const JsonSyntax& member : object.written->items) {
        Item item{&member, beforeOf(member.key), object.after->find(member.key)};
        item.isRemoved = item.after == nullptr && (item.before != nullptr || !isTrusted);
        plan.push_back(item);
    }
    auto next = plan.begin();
    for (const JsonSyntax& member : object.after->items) {
        const auto found = std::find_if(plan.begin(), plan.end(), [&](const Item& i) { return i.after == &member; });
        const JsonSyntax* before = beforeOf(member.key);
        const bool isImplied = isTrusted && before != nullptr && tokensOf(*before) == tokensOf(member);
        if (found != plan.end()) {
            next = found + 1;
        } else if (!isImplied) {
            next = plan.insert(next, {.after = &member}) + 1;
        }
    }
    return plan;
}

/// Lists an array's items in their new order. An object that is removed takes its comments with it, and so is left out.
std::vector<Item> planElements(const Item& array) {
    const std::vector<JsonSyntax>& written = array.written->items;
    const std::vector<JsonSyntax>& after = array.after->items;
    const auto origins =
        array.before ? matchItems(*array.before, *array.after) : std::vector<std::optional<std::size_t>>(after.size());
    std::vector<bool> isKept(written.size());
    std::vector<Item> plan;
    for (std::size_t to = 0; to < after.size(); ++to) {
        const std::optional<std::size_t> from = origins[to];
        plan.push_back({from ? &written[*from] : none, from ? &array.before->items[*from] : none, &after[to]});
        if (from) isKept[*from] = true;
    }
    for (std::size_t from = 0; from < written.size(); ++from) {
        if (isKept[from] || written[from].isObject()) continue;
        const auto place = plan.begin() + static_cast<std::ptrdiff_t>(std::min(from, plan.size()));
        plan.insert(place, {.written = &written[from], .isRemoved = true});
    }
    return plan;
}

class Patcher {
public:
    Patcher(const JsonSyntax& root, std::size_t trustedDepth)
        : lineBreak_(root.value.find("\r\n") != std::string_view::npos ? "\r\n" : "\n"),
          indentUnit_(itemIndentOf(root).value_or(programIndent)),
          trustedDepth_(trustedDepth) {}

    std::string patch(const Item& root) && {
        text_ = root.written->lead;
        writeValue(root, 0);
        return text_.append(root.written->tail);
    }

private:
    /// Returns the blanks that start the line being written.
    std::string presentIndent() const { return std::string(indentOf(text_).value_or("")); }

    /// Writes trivia. If the last trivia ended in a line comment, this starts a new line.
    void writeTrivia(std::string_view trivia) {
        if (std::exchange(isInComment_, false) && !trivia.starts_with('\r') && !trivia.starts_with('\n')) {
            text_.append(std::string(lineBreak_) + presentIndent());
            trivia.remove_prefix(std::min(trivia.find_first_not_of(' '), trivia.size()));
        }
        text_.append(trivia);
        const Comments comments = commentsIn(trivia);
        isInComment_ = !comments.empty() && comments.back().starts_with("//") && trivia.ends_with(comments.back());
    }

    /// Writes comments whose place has gone, each after the separator.
    void writeOrphans(Comments& orphans, const std::string& separator) {
        for (const std::string_view comment : std::exchange(orphans, {})) writeTrivia(separator + std::string(comment));
    }

    /// Writes a value of `after`, with the person's line breaks and indents.
    void writeFresh(const JsonSyntax& node) {
        const std::string indent = presentIndent();
        const std::size_t ownIndent = indentOf(node.closing).value_or("").size();
        std::string_view rest = node.value;
        for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
            text_.append(rest.substr(0, end)).append(lineBreak_).append(indent);
            rest.remove_prefix(end + 1 + ownIndent);
            for (; rest.starts_with(programIndent); rest.remove_prefix(programIndent.size())) text_ += indentUnit_;
        }
        text_.append(rest);
    }

    static bool isUnchanged(const Item& item) {
        return item.after == nullptr || (item.before != nullptr && tokensOf(*item.before) == tokensOf(*item.after));
    }

    /// Returns whether all three have the same form, so that the change can be made part by part.
    static bool isMergeable(const Item& item) {
        const auto [written, before, after, isRemoved] = item;
        if (written->isObject()) return after->isObject() && (before == nullptr || before->isObject());
        if (!written->isArray() || !after->isArray()) return false;
        return before ? before->isArray() && before->items.size() == written->items.size() : written->items.empty();
    }

    /// Adds the comments that lose their place when this item is removed, or its value is replaced whole.
    static void collectOrphans(const Item& item, Comments& orphans) {
        if (item.written == nullptr) return;
        const auto collect = [&](std::string_view text) {
            for (const std::string_view comment : commentsIn(text)) orphans.push_back(comment);
        };
        const JsonSyntax& node = *item.written;
        if (item.isRemoved) {
            for (const std::string_view part : {node.lead, node.label, node.value, node.gap, node.tail}) collect(part);
        } else if (!isUnchanged(item) && !isMergeable(item)) {
            collect(node.value);
        }
    }

    void writeValue(const Item& item, std::size_t depth) {
        if (item.written != nullptr && isUnchanged(item)) {
            text_.append(item.written->value);
        } else if (item.written != nullptr && isMergeable(item)) {
            const bool isObject = item.written->isObject();
            writeContainer(item, isObject ? planMembers(item, depth < trustedDepth_) : planElements(item), depth);
        } else {
            writeFresh(*item.after);
        }
    }

    void writeContainer(const Item& container, const std::vector<Item>& plan, std::size_t depth) {
        const JsonSyntax& written = *container.written;
        const JsonSyntax* first = written.items.empty() ? none : &written.items.front();
        const std::optional<std::string_view> indent = itemIndentOf(written);
        const std::string separator = indent ? std::string(lineBreak_).append(*indent) : " ";
        // The blanks after the bracket belong to the first place, and not to the item that had it.
        const bool hasPlainStart = first != nullptr && commentsIn(first->lead).empty();
        const std::string_view padding = written.isObject() ? " " : "";
        const std::string_view firstLead = hasPlainStart ? first->lead : indent ? separator : padding;

        text_ += written.value.front();
        writeTrivia(written.opening);
        const auto total = std::count_if(plan.begin(), plan.end(), [](const Item& item) { return !item.isRemoved; });
        std::ptrdiff_t done = 0;
        Comments orphans;
        for (const Item& item : plan) {
            collectOrphans(item, orphans);
            if (item.isRemoved) continue;
            const bool isAtStart = done == 0 && orphans.empty();
            writeOrphans(orphans, separator);
            const JsonSyntax& node = item.written != nullptr ? *item.written : *item.after;
            const bool keepsLead =
                item.written != nullptr && (!commentsIn(node.lead).empty() || (item.written != first && !isAtStart));
            writeTrivia(keepsLead ? node.lead : isAtStart ? firstLead : separator);
            text_.append(node.label);
            writeValue(item, depth + 1);
            text_.append(node.gap).append(++done < total ? "," : "");
            writeTrivia(node.tail);
        }
        writeOrphans(orphans, separator);
        writeTrivia(first == nullptr && written.closing.empty() ? padding : written.closing);
        text_ += written.value.back();
    }

    std::string_view lineBreak_;
    std::string_view indentUnit_;
    std::size_t trustedDepth_;
    std::string text_;
    bool isInComment_ = false;  ///< The text ends in a line comment.
};

}  // namespace

std::string patchJson(const JsonSyntax& written, const JsonSyntax& before, const JsonSyntax& after,
                      std::size_t trustedDepth) {
    return Patcher(written, trustedDepth).patch({&written, &before, &after});
}

}  // namespace spindrift::samples
