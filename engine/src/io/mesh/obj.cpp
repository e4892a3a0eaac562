#include "effect/text.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/polygon.hpp"
#include "io/mesh/welder.hpp"

#include <iterator>
#include <span>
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

/// Holds a file's geometry in the one form that tinyobjloader streams rightly. It knows no continued lines or decimal
/// commas, and takes any other word for 0. It has no callback for points, lines or colours, so the first two are given
/// to it as faces, and a colour as a normal that follows its vertex.
struct PlainObj {
    std::string text;
    std::vector<bool> isFace;  ///< This has an entry for each list of corners.

    /// A vertex has x, y and z, followed by either a weight or a colour.
    Status addVertex(std::string_view arguments) {
        constexpr std::size_t numbersWithColor = 6;
        text += "\nv";
        std::size_t count = 0;
        std::size_t positionEnd = 0;
        for (std::string_view word; count < numbersWithColor && !(word = takeArgument(arguments)).empty(); ++count) {
            if (!isDecimal(word)) return malformedMesh("obj", quote(word) + " in a vertex is not a finite number");
            if (count == 3) positionEnd = text.size();
            text += ' ';
            std::replace_copy(word.begin(), word.end(), std::back_inserter(text), ',', '.');
        }
        if (count == numbersWithColor) text.insert(positionEnd, "\nvn");
        return count >= 3 ? Status() : malformedMesh("obj", "a vertex has fewer than three numbers");
    }

    Status addCorners(std::string_view keyword, std::string_view arguments) {
        std::string_view word = takeArgument(arguments);
        if (word.empty()) return {};
        text += "\nf";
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

struct ObjGeometry {
    struct Vertex {
        glm::vec3 position;
        std::optional<glm::vec3> color{};
    };

    std::vector<Vertex> vertices;
    std::vector<unsigned> corners;  ///< These count from 0, and may name a vertex that the file lacks.
    std::vector<unsigned> listSizes;
};

ObjGeometry loadObj(std::istringstream plain) {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* user, float x, float y, float z, float /*weight*/) {
        static_cast<ObjGeometry*>(user)->vertices.push_back({{x, y, z}});
    };
    callbacks.normal_cb = [](void* user, float r, float g, float b) {
        static_cast<ObjGeometry*>(user)->vertices.back().color = {r, g, b};
    };
    callbacks.index_cb = [](void* user, tinyobj::index_t* corners, int count) {
        ObjGeometry& loaded = *static_cast<ObjGeometry*>(user);
        loaded.listSizes.push_back(count);
        // An index counts from 1 or, if it is negative, back from the last vertex before it.
        for (const tinyobj::index_t& corner : std::span(corners, count)) {
            const int index = corner.vertex_index;
            loaded.corners.push_back(index + (index < 0 ? static_cast<int>(loaded.vertices.size()) : -1));
        }
    };
    ObjGeometry geometry;
    tinyobj::LoadObjWithCallback(plain, callbacks, &geometry);
    return geometry;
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
    const auto [vertices, corners, listSizes] = loadObj(std::istringstream(std::exchange(plain->text, {})));

    // Only the vertices in use are kept, unless the file is a point cloud.
    VertexWelder welder;
    for (std::size_t i = 0; corners.empty() && i < vertices.size(); ++i)
        welder.addVertex(vertices[i].position, vertices[i].color);
    std::vector<unsigned> welded;
    for (std::size_t list = 0, next = 0; list < listSizes.size(); ++list, welded.clear()) {
        while (welded.size() < listSizes[list]) {
            const unsigned index = corners[next++];
            if (index >= vertices.size()) return malformedMesh("obj", "it names a vertex which it lacks");
            welded.push_back(welder.addVertex(vertices[index].position, vertices[index].color));
        }
        if (!plain->isFace[list]) continue;
        for (const glm::uvec3& triangle : triangulate(welded, welder.mesh().positions)) welder.addTriangle(triangle);
    }
    return std::move(welder).finish();
}

}  // namespace spindrift::io
