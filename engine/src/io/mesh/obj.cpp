#include "effect/text.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/polygon.hpp"
#include "io/mesh/welder.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <iterator>
#include <sstream>
#include <utility>

// This copy of tinyobjloader has a namespace of its own, so that it cannot clash with a host's.
#define tinyobj spindrift_tinyobj  // NOLINT(readability-identifier-naming)
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

namespace spindrift::io {
namespace {

/// Removes the next statement, which a backslash at the end of a line carries on to the next, and drops its comment.
std::string_view takeStatement(std::string_view& text) {
    text.remove_prefix(std::find_if_not(text.begin(), text.end(), isSpacing) - text.begin());
    const std::string_view start = text;
    for (std::string_view line = takeLine(text); line.ends_with('\\') && line.find('#') == std::string_view::npos;) {
        line = takeLine(text);
    }
    const std::string_view statement = start.substr(0, start.size() - text.size());
    return statement.substr(0, statement.find('#'));
}

/// Removes the next argument of a statement and returns it. For a corner such as 1/2/3, it returns only the position's
/// index.
std::string_view takeArgument(std::string_view& statement) {
    std::string_view word = takeWord(statement);
    while (word == "\\") word = takeWord(statement);
    return word.substr(0, word.find_first_of("/\\"));
}

bool listsCorners(std::string_view keyword) {
    return keyword == "f" || keyword == "l" || keyword == "p";
}

/// Returns whether the word is an optional sign and then digits, of which there are few enough for an int.
bool isInteger(std::string_view word) {
    if (word.starts_with('+') || word.starts_with('-')) word.remove_prefix(1);
    return !word.empty() && word.size() <= 9 && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Some exporters write in their user's locale, so a comma may stand for the point.
bool isDecimal(std::string_view word) {
    const std::size_t exponent = word.find_first_of("eE");
    if (exponent != std::string_view::npos && !isInteger(word.substr(exponent + 1))) return false;
    word = word.substr(0, exponent);
    if (word.starts_with('+') || word.starts_with('-')) word.remove_prefix(1);
    const auto marks = std::count(word.begin(), word.end(), '.') + std::count(word.begin(), word.end(), ',');
    const auto digits = std::count_if(word.begin(), word.end(), [](char c) { return c >= '0' && c <= '9'; });
    return digits > 0 && marks <= 1 && digits + marks == std::ssize(word);
}

/// Holds a file's geometry in the one form that tinyobjloader reads rightly. It knows no continued lines or decimal
/// commas, takes any other word for 0, and keeps the size of a face in a byte, so every list of corners is given to it
/// as a polyline.
struct PlainObj {
    std::string text;
    std::vector<bool> isFace;    ///< This has an entry for each polyline.
    std::vector<bool> hasColor;  ///< This has an entry for each vertex.

    /// A vertex has x, y and z, followed by either a weight or a colour.
    Status addVertex(std::string_view arguments) {
        constexpr std::size_t numbersWithColor = 6;
        text += "\nv";
        std::size_t count = 0;
        for (std::string_view word; count < numbersWithColor && !(word = takeArgument(arguments)).empty(); ++count) {
            if (!isDecimal(word)) return malformedMesh("obj", quote(word) + " in a vertex is not a finite number");
            text += ' ';
            std::replace_copy(word.begin(), word.end(), std::back_inserter(text), ',', '.');
        }
        hasColor.push_back(count == numbersWithColor);
        return count >= 3 ? Status() : malformedMesh("obj", "a vertex has fewer than three numbers");
    }

    Status addCorners(std::string_view keyword, std::string_view arguments) {
        std::string_view word = takeArgument(arguments);
        if (word.empty()) return {};
        text += "\nl";
        isFace.push_back(keyword == "f");
        for (; !word.empty(); word = takeArgument(arguments)) {
            if (!isInteger(word)) return malformedMesh("obj", "it names vertex " + excerpt(word) + ", which it lacks");
            text.append(" ").append(word);
        }
        return {};
    }
};

Result<PlainObj> toPlainObj(std::string_view text) {
    PlainObj plain;
    while (!text.empty()) {
        std::string_view statement = takeStatement(text);
        const std::string_view keyword = takeWord(statement);
        if (keyword != "v" && !listsCorners(keyword)) continue;
        const Status added = keyword == "v" ? plain.addVertex(statement) : plain.addCorners(keyword, statement);
        if (!added) return added.errors();
    }
    return plain;
}

}  // namespace

Result<MeshCounts> countObj(std::string_view text) {
    MeshCounts counts;
    while (!text.empty() && std::max(counts.vertices, counts.triangles) <= limits::meshElements) {
        std::string_view statement = takeStatement(text);
        const std::string_view keyword = takeWord(statement);
        if (keyword == "v") ++counts.vertices;
        if (!listsCorners(keyword)) continue;
        std::uint64_t corners = 0;
        while (!takeArgument(statement).empty()) ++corners;
        if (keyword == "f") {
            counts.addFace(corners);
        } else {
            counts.triangles += corners;
        }
    }
    return counts;
}

Result<Mesh> decodeObj(std::string_view text) {
    Result<PlainObj> plain = toPlainObj(text);
    if (!plain) return plain.errors();
    const Error lacksVertex = malformedMesh("obj", "it names a vertex which it lacks");
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string messages;
    if (std::istringstream stream(std::exchange(plain->text, {}));
        !tinyobj::LoadObj(&vertices, &shapes, &materials, &messages, &messages, &stream)) {
        return lacksVertex;
    }

    VertexWelder welder;
    const auto weld = [&](std::size_t index) {
        const std::optional color = glm::make_vec3(&vertices.colors[3 * index]);
        return welder.addVertex(glm::make_vec3(&vertices.vertices[3 * index]),
                                plain->hasColor[index] ? color : std::nullopt);
    };
    // Only the vertices in use are kept, unless the file is a point cloud.
    for (std::size_t i = 0; plain->isFace.empty() && i < plain->hasColor.size(); ++i) weld(i);
    std::vector<unsigned> corners;
    for (std::size_t line = 0, next = 0; line < plain->isFace.size(); ++line, corners.clear()) {
        const tinyobj::lines_t& lines = shapes.front().lines;
        while (std::ssize(corners) < lines.num_line_vertices[line]) {
            const auto index = static_cast<std::size_t>(lines.indices[next++].vertex_index);
            if (index >= plain->hasColor.size()) return lacksVertex;
            corners.push_back(weld(index));
        }
        if (!plain->isFace[line]) continue;
        for (const glm::uvec3& triangle : triangulate(corners, welder.mesh().positions)) welder.addTriangle(triangle);
    }
    return std::move(welder).finish();
}

}  // namespace spindrift::io
