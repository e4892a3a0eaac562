#include "effect/text.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/welder.hpp"
#include "io/number_reader.hpp"

#include <optional>

namespace spindrift::io {
namespace {

constexpr std::size_t stlCommentBytes = 80;
constexpr std::size_t stlFacetBytes = 50;  // A facet has a normal, three corners and an attribute of 16 bits.

/// Returns the facets of a binary file, or nothing if it is too short to be one. The first word cannot tell the two
/// forms apart, as binary files may start with "solid" too. But in a text file, the bytes in the place of the facet
/// count claim gigabytes.
std::optional<std::string_view> binaryFacetsOf(std::string_view bytes) {
    const std::uint64_t length = std::uint64_t{stlFacetBytes} * numberAt(bytes, stlCommentBytes, 4);
    if (stlCommentBytes + 4 + length > bytes.size()) return {};
    return bytes.substr(stlCommentBytes + 4, static_cast<std::size_t>(length));
}

/// An attribute with its top bit set holds a colour of 15 bits. Materialise's files have red in the lowest bits, and
/// give the colour of the other facets in their comment.
std::optional<glm::vec3> facetColor(std::uint32_t attribute, bool isMaterialise) {
    if ((attribute & 0x8000U) == 0) return {};
    const glm::vec3 color = glm::vec3(attribute >> 10U & 31U, attribute >> 5U & 31U, attribute & 31U) / 31.0F;
    return isMaterialise ? glm::vec3(color.b, color.g, color.r) : color;
}

Result<Mesh> decodeBinaryStl(std::string_view bytes, std::string_view facets) {
    const std::size_t mark = bytes.substr(0, stlCommentBytes).find("COLOR=");
    const bool isMaterialise = mark != std::string_view::npos;
    glm::vec3 plainColor(0.6F);
    for (int i = 0; isMaterialise && i < 3; ++i)
        plainColor[i] = static_cast<float>(numberAt(bytes, mark + 6 + i, 1)) / 255;

    VertexWelder welder(plainColor);
    for (; !facets.empty(); facets.remove_prefix(stlFacetBytes)) {
        const std::optional<glm::vec3> color = facetColor(numberAt(facets, stlFacetBytes - 2, 2), isMaterialise);
        glm::uvec3 triangle;
        for (int i = 0; i < 3; ++i) {
            triangle[i] = welder.addVertex(valueAt<glm::vec3>(facets, (i + 1) * sizeof(glm::vec3)), color);
        }
        welder.addTriangle(triangle);
    }
    return std::move(welder).finish();
}

/// Removes the text up to and with the next vertex's keyword, and returns whether there was one. `keyword` is left at
/// the last word that was read.
bool skipToStlVertex(std::string_view& text, std::string_view& keyword) {
    for (std::string_view word; !(word = takeWord(text)).empty();) {
        keyword = word;
        if (word == "vertex" || word == "VERTEX") return true;
        if (word.ends_with("solid") || word.ends_with("SOLID")) takeLine(text);  // The rest of the line is a name.
    }
    return false;
}

}  // namespace

// Each triangle lists its own corners. Those are welded later, so only the triangles are counted.
Result<MeshCounts> countStl(std::string_view bytes) {
    if (const auto facets = binaryFacetsOf(bytes)) return MeshCounts{.triangles = facets->size() / stlFacetBytes};
    std::uint64_t corners = 0;
    std::string_view last;
    while (skipToStlVertex(bytes, last)) ++corners;
    if (corners % 3 != 0 || (!last.ends_with("solid") && !last.ends_with("SOLID"))) return truncatedFile();
    return MeshCounts{.triangles = corners / 3};
}

Result<Mesh> decodeStl(std::string_view bytes) {
    if (const auto facets = binaryFacetsOf(bytes)) return decodeBinaryStl(bytes, *facets);
    VertexWelder welder;
    NumberReader reader;
    glm::uvec3 triangle;
    std::string_view keyword;
    for (int corner = 0; skipToStlVertex(bytes, keyword); corner = (corner + 1) % 3) {
        glm::vec3 position;
        for (int i = 0; i < 3; ++i) {
            const std::string_view word = takeWord(bytes);
            const std::optional<float> number = reader.readWithEitherMark(word);
            if (!number) return malformedMesh("stl", quote(word) + " in a vertex is not a finite number");
            position[i] = *number;
        }
        triangle[corner] = welder.addVertex(position, std::nullopt);
        if (corner == 2) welder.addTriangle(triangle);
    }
    return std::move(welder).finish();
}

}  // namespace spindrift::io
