#include "io/keys.hpp"

#include "effect/schema.hpp"
#include "effect/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace spindrift::io {
namespace {

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Counts the letters to insert or delete to turn one text into the other, ignoring case. A substitution counts as two
/// edits, so an abbreviation is nearer to its long form than to some other short key.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const bool same = lowerCase(letter) == lowerCase(to[i - 1]);
            diagonal = std::exchange(row[i], same ? diagonal : 1 + std::min(row[i], row[i - 1]));
        }
    }
    return row.back();
}

/// Returns 0 for equal texts, and 1 for texts with no letter in common.
double relativeDistance(std::string_view key, std::string_view name) {
    return static_cast<double>(editDistance(key, name)) / static_cast<double>(key.size() + name.size());
}

/// Returns the name of the emitter's group that has this key, or an empty view.
std::string_view groupWith(std::string_view key) {
    for (const schema::Field& group : schema::emitterType().fields) {
        for (const schema::Field& field : group.type->fields) {
            if (field.key == key) return group.key;
        }
    }
    return {};
}

/// The nearest known key only helps with a typing mistake, so a key that is far from all of them gets more advice.
std::string adviceFor(std::string_view key, Names known) {
    constexpr double maxTypoDistance = 0.3;
    const auto nearer = [key](auto a, auto b) { return relativeDistance(key, a) < relativeDistance(key, b); };
    const std::string_view nearest = *std::min_element(known.begin(), known.end(), nearer);
    std::string advice = "the nearest known key is " + quote(nearest);
    if (relativeDistance(key, nearest) < maxTypoDistance) return advice;
    if (const std::string_view group = groupWith(key); !group.empty()) {
        return advice + ", but an emitter's " + quote(group) + " has this one";
    }
    return advice + ", out of " + listNames(known);
}

std::size_t indexOf(std::string_view name, Names names) {
    return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

std::string describe(const Json& json) {
    if (json.is_null()) return "null";
    if (json.is_boolean()) return json.get<bool>() ? "true" : "false";
    if (json.is_number()) return formatNumber(json.get<double>());
    if (json.is_string()) return quote(textOf(json));
    return json.is_array() ? "an array of " + std::to_string(json.size()) : "an object";
}

}  // namespace

std::string listNames(Names names, std::string_view first) {
    std::string list(first);
    for (const std::string_view& name : names) {
        if (!list.empty()) list += &name == &names.back() ? " or " : ", ";
        list += quote(name);
    }
    return list;
}

void checkKeys(const Json& object, Names known, Report& report) {
    std::vector<int> uses(known.size());
    for (const auto& member : object.items()) {
        if (report.full()) return;
        const std::size_t index = indexOf(member.key(), known);
        if (index == known.size()) {
            const std::string key = excerpt(member.key());
            report.failAt(key, "unknown key; " + adviceFor(key, known), ErrorCode::UnknownKey);
        } else if (++uses[index] == 2) {
            report.failAt(member.key(), "is given more than once", ErrorCode::Syntax);
        }
    }
}

std::optional<std::size_t> matchName(const Json& json, Names names, Report& report, std::string_view otherForm) {
    const std::size_t index = indexOf(textOf(json), names);
    if (json.is_string() && index < names.size()) return index;
    refuseForm(json, listNames(names, otherForm), report);
    return std::nullopt;
}

void refuseForm(const Json& json, std::string_view form, Report& report) {
    report.fail("must be " + std::string(form) + ", not " + describe(json));
}

}  // namespace spindrift::io
