#include "effect/text.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/polygon.hpp"
#include "io/mesh/welder.hpp"
#include "io/number_reader.hpp"

#include <array>
#include <charconv>

namespace spindrift::io {
namespace {

/// Removes the next statement, which a backslash at the end of a line carries on to the next, and drops its comment.
std::string_view takeStatement(std::string_view& text) {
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

struct ObjVertex {
    glm::vec3 position;
    std::optional<glm::vec3> color{};
};

/// A vertex has x, y and z, followed by either a weight or a colour.
Result<ObjVertex> readObjVertex(std::string_view arguments, NumberReader& reader) {
    std::array<float, 6> numbers{};
    std::size_t count = 0;
    for (std::string word; count < numbers.size() && !(word = takeArgument(arguments)).empty(); ++count) {
        std::replace(word.begin(), word.end(), ',', '.');  // Some exporters write in their user's locale.
        const std::optional<float> number = reader.read(word);
        if (!number) return malformedMesh("obj", '"' + excerpt(word) + "\" in a vertex is not a finite number");
        numbers[count] = *number;
    }
    if (count < 3) return malformedMesh("obj", "a vertex has fewer than three numbers");
    const auto [x, y, z, r, g, b] = numbers;
    if (count == numbers.size()) return ObjVertex{{x, y, z}, glm::vec3(r, g, b)};
    return ObjVertex{{x, y, z}};
}

Result<std::vector<ObjVertex>> readObjVertices(std::string_view text) {
    std::vector<ObjVertex> vertices;
    NumberReader reader;
    while (!text.empty()) {
        std::string_view statement = takeStatement(text);
        if (takeWord(statement) != "v") continue;
        const Result<ObjVertex> vertex = readObjVertex(statement, reader);
        if (!vertex) return vertex.errors();
        vertices.push_back(*vertex);
    }
    return vertices;
}

/// An index counts from 1 or, if it is negative, back from the last of the `seen` vertices before it.
const ObjVertex* objVertexAt(std::string_view word, const std::vector<ObjVertex>& vertices, std::int64_t seen) {
    std::int64_t index = 0;
    if (word.starts_with('+')) word.remove_prefix(1);
    if (std::from_chars(word.data(), word.data() + word.size(), index).ptr != word.data() + word.size()) return nullptr;
    index += index < 0 ? seen : -1;
    return index >= 0 && index < std::ssize(vertices) ? &vertices[static_cast<std::size_t>(index)] : nullptr;
}

}  // namespace

Result<MeshCounts> countObj(std::string_view text) {
    MeshCounts counts;
    while (!text.empty() && std::max(counts.vertices, counts.triangles) <= limits::meshElements) {
        if (isSpacing(text.front())) {
            text.remove_prefix(1);
            continue;
        }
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
    const Result<std::vector<ObjVertex>> vertices = readObjVertices(text);
    if (!vertices) return vertices.errors();
    VertexWelder welder;
    std::vector<unsigned> corners;
    for (std::int64_t seen = 0; !text.empty(); corners.clear()) {
        std::string_view statement = takeStatement(text);
        const std::string_view keyword = takeWord(statement);
        if (keyword == "v") ++seen;
        if (!listsCorners(keyword)) continue;
        for (std::string_view word; !(word = takeArgument(statement)).empty();) {
            const ObjVertex* vertex = objVertexAt(word, *vertices, seen);
            if (vertex == nullptr) return malformedMesh("obj", "it names vertex " + excerpt(word) + ", which it lacks");
            corners.push_back(welder.addVertex(vertex->position, vertex->color));
        }
        if (keyword != "f") continue;
        for (const glm::uvec3& triangle : triangulate(corners, welder.mesh().positions)) welder.addTriangle(triangle);
    }
    if (welder.mesh().positions.empty()) {
        for (const ObjVertex& vertex : *vertices) welder.addVertex(vertex.position, vertex.color);
    }
    return std::move(welder).finish();
}

}  // namespace spindrift::io
