#include "io/designer/document.hpp"

#include "effect/text.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <optional>
#include <sstream>

namespace spindrift::io::designer {
namespace {

std::optional<double> parseNumber(std::string_view text, char decimalMark) {
    if (text.size() > limits::textBytes) return std::nullopt;
    std::string word = inLowerCase(text);
    if (word == "true" || word == "false" || word.empty()) return word == "true" ? 1 : 0;
    std::replace(word.begin(), word.end(), decimalMark, '.');
    std::istringstream stream(word);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && (stream >> std::ws).eof() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    std::use_facet<std::ctype<char>>(std::locale::classic()).tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

Error pastFileLimit(std::size_t limit, const std::string& things) {
    return {ErrorCode::LimitExceeded, "", "has more than the limit of " + std::to_string(limit) + " " + things};
}

void Document::add(const std::string& key, std::string_view value) {
    entries_[inLowerCase(key)] = {key, std::string(value)};
    if (value.find('.') != std::string_view::npos && parseNumber(value, '.')) decimalMark_ = '.';
}

std::string Document::text(std::string_view key) {
    const auto found = entries_.find(inLowerCase(key));
    if (found == entries_.end()) return {};
    found->second.used = true;
    return found->second.value;
}

std::string Document::fileName(std::string_view key) {
    std::string name = text(key);
    if (name.size() > limits::textBytes) {
        refuse({ErrorCode::LimitExceeded, std::string(key), pastFileLimit(limits::textBytes, "characters").message});
        return {};
    }
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

double Document::number(std::string_view key, double missing, double limit) {
    const std::string written = text(key);
    if (written.empty()) return missing;
    const std::optional<double> parsed = parseNumber(written, decimalMark_);
    if (!parsed) {
        refuse({ErrorCode::InvalidValue, std::string(key), "must be a number, not " + quote(written)});
    } else if (std::abs(*parsed) > limit) {
        refuse({ErrorCode::LimitExceeded, std::string(key), "is past the limit of " + formatNumber(limit)});
    } else {
        return *parsed;
    }
    return missing;
}

void Document::refuse(Error error) {
    const auto isAboutKey = [&error](const Error& known) { return known.path == error.path; };
    if (std::none_of(errors_.begin(), errors_.end(), isAboutKey)) errors_.push_back(std::move(error));
}

std::vector<std::string> Document::unusedKeys() const {
    std::vector<std::string> keys;
    for (const auto& [lower, entry] : entries_) {
        if (!entry.used && parseNumber(entry.value, decimalMark_) != 0.0) keys.push_back(entry.key);
    }
    return keys;
}

}  // namespace spindrift::io::designer
