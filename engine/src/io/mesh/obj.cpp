#include "io/mesh/formats.hpp"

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

/// Of a corner, it gives only the position's index.
std::string_view takeArgument(std::string_view& statement) {
    std::string_view word = takeWord(statement);
    while (word == "\\") word = takeWord(statement);
    return word.substr(0, word.find_first_of("/\\"));
}

bool listsCorners(std::string_view keyword) {
    return keyword == "f" || keyword == "l" || keyword == "p";
}

}  // namespace

Result<MeshTally> tallyObj(std::string_view text) {
    MeshTally tally;
    while (!text.empty() && std::max(tally.vertices, tally.triangles) <= limits::meshElements) {
        if (isSpacing(text.front())) {
            text.remove_prefix(1);
            continue;
        }
        std::string_view statement = takeStatement(text);
        const std::string_view keyword = takeWord(statement);
        if (keyword == "v") ++tally.vertices;
        if (!listsCorners(keyword)) continue;
        std::uint64_t corners = 0;
        while (!takeArgument(statement).empty()) ++corners;
        if (keyword == "f") {
            tally.addFace(corners);
        } else {
            tally.triangles += corners;
        }
    }
    return tally;
}

// Besides, Assimp drops a point cloud that is in an object, a group or a material.
std::string geometryOfObj(std::string_view text) {
    std::string geometry;
    while (!text.empty()) {
        std::string_view statement = takeStatement(text);
        std::string_view word = takeWord(statement);
        if (word != "v" && !listsCorners(word)) continue;
        for (; !word.empty(); word = takeArgument(statement)) geometry.append(word).push_back(' ');
        geometry.back() = '\n';
    }
    return geometry;
}

}  // namespace spindrift::io
