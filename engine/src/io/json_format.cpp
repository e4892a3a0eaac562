#include "io/json.hpp"

namespace spindrift::io {
namespace {

constexpr std::size_t lineWidth = 120;
constexpr std::size_t indentWidth = 2;

std::string labelOf(const Json& item, const Json& parent) {
    return parent.kind == Json::Kind::Object ? stringLiteral(item.key) + ": " : "";
}

std::string oneLine(const Json& json) {
    if (json.kind == Json::Kind::Null) return "null";
    if (json.kind == Json::Kind::Bool) return json.number != 0 ? "true" : "false";
    if (json.kind == Json::Kind::Number) return json.text;
    if (json.kind == Json::Kind::String) return stringLiteral(json.text);
    std::string items;
    for (const Json& item : json.items) items += (items.empty() ? "" : ", ") + labelOf(item, json) + oneLine(item);
    if (json.kind == Json::Kind::Array) return '[' + items + ']';
    return items.empty() ? "{}" : "{ " + items + " }";
}

void append(const Json& json, std::size_t depth, std::string& text) {
    // The document, its lists and their items always get a line for each part, so that an edit makes a small diff.
    constexpr std::size_t openDepth = 3;
    const std::string line = oneLine(json);
    const std::size_t column = text.size() - (text.rfind('\n') + 1);
    const bool ofNumbers =
        !json.items.empty() && json.kind == Json::Kind::Array && json.items[0].kind == Json::Kind::Number;
    if (json.items.empty() || ofNumbers || (depth >= openDepth && column + line.size() < lineWidth)) {
        text += line;
        return;
    }
    const char* separator = "\n";
    text += line.front();
    for (const Json& item : json.items) {
        text.append(separator).append((depth + 1) * indentWidth, ' ').append(labelOf(item, json));
        append(item, depth + 1, text);
        separator = ",\n";
    }
    text.append("\n").append(depth * indentWidth, ' ').append(1, line.back());
}

}  // namespace

std::string formatJson(const Json& json) {
    std::string text;
    append(json, 0, text);
    return text + '\n';
}

}  // namespace spindrift::io
