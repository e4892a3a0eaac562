#include "effect/text.hpp"
#include "io/json.hpp"

namespace spindrift::io {
namespace {

constexpr std::size_t lineWidth = 120;
constexpr std::size_t indentWidth = 2;

std::string oneLine(const Json& json);

std::string labelOf(const std::string& key, const Json& parent) {
    return parent.is_object() ? oneLine(key) + ": " : "";
}

std::string oneLine(const Json& json) {
    if (json.is_number()) return formatNumber(json.get<double>());
    if (json.is_primitive() || json.empty()) return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string items;
    for (const auto& [key, item] : json.items())
        items += (items.empty() ? "" : ", ") + labelOf(key, json) + oneLine(item);
    return json.is_array() ? '[' + items + ']' : "{ " + items + " }";
}

void append(const Json& json, std::size_t depth, std::string& text) {
    // The document, its lists and their items always get a line for each part, so that an edit makes a small diff.
    constexpr std::size_t openDepth = 3;
    const std::string line = oneLine(json);
    const std::size_t column = text.size() - (text.rfind('\n') + 1);
    const bool isFlat = json.is_primitive() || json.empty() || (json.is_array() && json[0].is_number());
    if (isFlat || (depth >= openDepth && column + line.size() < lineWidth)) {
        text += line;
        return;
    }
    const char* separator = "\n";
    text += line.front();
    for (const auto& [key, item] : json.items()) {
        text.append(separator).append((depth + 1) * indentWidth, ' ').append(labelOf(key, json));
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
