#include "io/mesh_ply.hpp"

#include "io/mesh_scene.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <sstream>

namespace spindrift::io {
namespace {

struct PlyProperty {
    std::size_t lengthBytes = 0;  ///< Zero unless it is a list.
    std::size_t valueBytes = 0;
};

struct PlyElement {
    std::size_t count = 0;
    std::vector<PlyProperty> properties{};
};

/// The values after the header.
struct PlyBody {
    std::string_view rest;
    bool isText = false;
    bool isBigEndian = false;

    /// Takes one value, which means something only if it is a list's length. None if the file has ended.
    std::optional<std::uint64_t> take(std::size_t bytes) {
        constexpr std::string_view blanks = " \t\r\n";
        if (isText) rest.remove_prefix(std::min(rest.find_first_not_of(blanks), rest.size()));
        const std::string_view word = rest.substr(0, isText ? rest.find_first_of(blanks) : bytes);
        if (word.size() < (isText ? 1 : bytes)) return {};
        rest.remove_prefix(word.size());

        std::uint64_t value = 0;
        if (isText) std::from_chars(word.data(), word.data() + word.size(), value);
        for (std::size_t i = 0; !isText && i < bytes; ++i) {
            value = value << 8U | static_cast<unsigned char>(word[isBigEndian ? i : bytes - 1 - i]);
        }
        return value;
    }

    bool skip(const PlyProperty& property) {
        const std::optional<std::uint64_t> length = property.lengthBytes == 0 ? 1 : take(property.lengthBytes);
        for (std::uint64_t i = 0; i < length.value_or(0); ++i) {
            if (!take(property.valueBytes)) return false;
        }
        return length.has_value();
    }

    bool skip(const PlyElement& element) {
        for (std::size_t i = 0; i < element.count; ++i) {
            for (const PlyProperty& property : element.properties) {
                if (!skip(property)) return false;
            }
        }
        return true;
    }
};

std::string nextWord(std::istream& words) {
    std::string word;
    words >> word;
    return word;
}

std::size_t bytesOfType(const std::string& type) {
    if (type == "double" || type.ends_with("64")) return 8;
    if (type == "float" || type.ends_with("int") || type.ends_with("32")) return 4;
    return type.ends_with("short") || type.ends_with("16") ? 2 : 1;
}

std::vector<PlyElement> elementsOf(std::string_view header) {
    std::vector<PlyElement> elements;
    std::istringstream lines{std::string(header)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        const std::string keyword = nextWord(words);
        const std::string kind = nextWord(words);
        if (keyword == "element") words >> elements.emplace_back().count;
        if (keyword != "property" || elements.empty()) continue;
        elements.back().properties.push_back(
            kind == "list" ? PlyProperty{bytesOfType(nextWord(words)), bytesOfType(nextWord(words))}
                           : PlyProperty{0, bytesOfType(kind)});
    }
    return elements;
}

}  // namespace

Status checkPly(std::string_view bytes) {
    constexpr std::size_t none = std::string_view::npos;
    const std::size_t end = bytes.find('\n', bytes.find("end_header"));
    if (end == none) return Error{ErrorCode::Syntax, "", "is not a sound .ply file: it has no end_header"};

    const std::string_view header = bytes.substr(0, end);
    PlyBody body{bytes.substr(end + 1), header.find("format ascii") != none, header.find("format binary_big") != none};
    for (const PlyElement& element : elementsOf(header)) {
        if (element.count > limits::meshElements) return tooManyElements();
        if (!body.skip(element)) return Error{ErrorCode::Syntax, "", "is cut short"};
    }
    return {};
}

}  // namespace spindrift::io
