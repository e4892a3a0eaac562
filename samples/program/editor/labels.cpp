#include "program/editor/labels.hpp"

#include <array>
#include <cctype>
#include <utility>

namespace spindrift::samples {
namespace {

/// These keys are abbreviations, or say too little by themselves.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> spelledOut{{
    {"$schema", "Schema"},
    {"at", "Position"},
    {"bind", "Bindings"},
    {"extra", "Random extra"},
    {"fov", "Field of view"},
    {"fps", "Frame rate"},
    {"on", "Trigger"},
    {"over", "Driven by"},
}};

std::string inLowerCaseWithoutSpaces(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        if (letter != ' ') plain += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return plain;
}

}  // namespace

bool matchesSearch(std::string_view key, std::string_view text) {
    const std::string both = inLowerCaseWithoutSpaces(std::string(key) + "/" + wordsFor(key));
    return both.find(inLowerCaseWithoutSpaces(text)) != std::string::npos;
}

std::string wordsFor(std::string_view key) {
    for (const auto& [abbreviation, words] : spelledOut) {
        if (key == abbreviation) return std::string(words);
    }
    std::string words;
    for (const char each : key) {
        const auto letter = static_cast<unsigned char>(each);
        if (std::isupper(letter) != 0 || each == '.') words += ' ';
        if (each != '.') words += static_cast<char>(words.empty() ? std::toupper(letter) : std::tolower(letter));
    }
    return words;
}

}  // namespace spindrift::samples
