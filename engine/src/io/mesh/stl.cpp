#include "io/mesh/formats.hpp"

#include <optional>

namespace spindrift::io {
namespace {

constexpr std::size_t stlHeaderBytes = 84;
constexpr std::size_t stlFacetBytes = 50;

/// Returns the file without any padding at its end, or nothing if it is too short to be binary. The first word cannot
/// tell the two forms apart, as binary files may start with "solid" too. But in a text file, the bytes in the place of
/// the facet count claim gigabytes.
std::optional<std::string_view> binaryStl(std::string_view bytes) {
    const std::uint64_t length = stlHeaderBytes + std::uint64_t{stlFacetBytes} * numberAt(bytes, stlHeaderBytes - 4, 4);
    if (length > bytes.size()) return {};
    return bytes.substr(0, static_cast<std::size_t>(length));
}

/// Passes `visit` the coordinates on each vertex's line, and returns the file's last keyword.
std::string_view visitStlVertices(std::string_view text, const auto& visit) {
    std::string_view last;
    for (std::string_view word; !(word = takeWord(text)).empty(); last = word) {
        if (word == "vertex" || word == "VERTEX") {
            const char* start = text.data();
            for (int i = 0; i < 3; ++i) takeWord(text);
            visit(std::string_view(start, text.data() - start));
        } else if (word.ends_with("solid") || word.ends_with("SOLID")) {
            takeLine(text);
        }
    }
    return last;
}

}  // namespace

// Each triangle lists its own corners. Those are welded later, so only the triangles are counted.
Result<MeshCounts> countStl(std::string_view bytes) {
    if (const auto binary = binaryStl(bytes))
        return MeshCounts{.triangles = (binary->size() - stlHeaderBytes) / stlFacetBytes};
    std::uint64_t corners = 0;
    const std::string_view last = visitStlVertices(bytes, [&corners](std::string_view) { ++corners; });
    if (corners % 3 != 0 || (!last.ends_with("solid") && !last.ends_with("SOLID"))) return truncatedFile();
    return MeshCounts{.triangles = corners / 3};
}

// All solids are merged into one, since Assimp allocates kilobytes for each.
std::string geometryOfStl(std::string_view bytes) {
    if (const auto binary = binaryStl(bytes)) return std::string(*binary);
    std::string geometry = "solid a\n";
    std::size_t corners = 0;
    visitStlVertices(bytes, [&](std::string_view position) {
        geometry += corners++ % 3 == 0 ? "facet normal 0 0 0\nvertex" : "vertex";
        while (!position.empty()) geometry.append(" ").append(takeWord(position));
        geometry += '\n';
    });
    return geometry + "endsolid a\n";
}

}  // namespace spindrift::io
