#include "io/mesh_text.hpp"

#include "io/mesh_scene.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <sstream>

namespace spindrift::io {
namespace {

/// Takes the next line that is not blank off the text, without its indent or its end. Empty when there is none.
std::string_view takeLine(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    return line;
}

std::size_t countLines(std::string_view text) {
    std::size_t lines = 0;
    while (!takeLine(text).empty()) ++lines;
    return lines;
}

/// A list may be empty, and then takes only its count.
std::size_t leastBytesOf(const std::string& type) {
    if (type == "double" || type.ends_with("64")) return 8;
    if (type == "float" || type.ends_with("int") || type.ends_with("32")) return 4;
    return type.ends_with("short") || type.ends_with("16") ? 2 : 1;
}

}  // namespace

std::string geometryOfObj(std::string_view text) {
    std::string geometry;
    for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t"));
        if (keyword == "o" || keyword == "g" || keyword == "usemtl" || keyword == "mtllib") continue;
        geometry.append(line.substr(0, line.find('#'))).push_back('\n');
    }
    return geometry;
}

Status checkPly(std::string_view bytes) {
    bool isText = false;
    std::uint64_t count = 0;
    std::uint64_t elements = 0;
    std::uint64_t leastBytes = 0;
    for (std::string_view line = takeLine(bytes); !line.starts_with("end_header"); line = takeLine(bytes)) {
        if (line.empty()) return Error{ErrorCode::Syntax, "", "is not a sound .ply file: it has no end_header"};
        std::istringstream words{std::string(line)};
        std::string keyword;
        std::string kind;
        words >> keyword >> kind;
        if (keyword == "format") isText = kind == "ascii";
        if (keyword == "property") leastBytes += count * leastBytesOf(kind);
        if (keyword == "element" && words >> count) elements += count;
        if (count > limits::meshElements) return tooManyElements();
    }
    const bool isWhole = isText ? countLines(bytes) >= elements : bytes.size() > leastBytes;
    return isWhole ? Status() : Error{ErrorCode::Syntax, "", "is cut short"};
}

}  // namespace spindrift::io
