#include "effect/text.hpp"
#include "io/mesh/formats.hpp"
#include "io/mesh/polygon.hpp"
#include "io/mesh/welder.hpp"
#include "io/number_reader.hpp"

#include <charconv>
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

/// Removes the next argument of a statement and returns all of it.
std::string_view takeWholeArgument(std::string_view& statement) {
    std::string_view word = takeWord(statement);
    while (word == "\\") word = takeWord(statement);
    return word.substr(0, word.find('\\'));
}

/// Removes the next of the indices in a corner such as 1/2/3 or 1//3, and returns it.
std::string_view takeIndex(std::string_view& corner) {
    const std::string_view index = corner.substr(0, corner.find('/'));
    corner.remove_prefix(std::min(index.size() + 1, corner.size()));
    return index;
}

/// Removes the next argument of a statement and returns it. For a corner, it returns only the position's index.
std::string_view takeArgument(std::string_view& statement) {
    std::string_view word = takeWholeArgument(statement);
    return takeIndex(word);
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

/// Holds a file's UVs and normals, and which of them each corner names. A mistake in these leaves a corner without
/// them and is no error, since the mesh may be wanted only for its shape.
class ObjAttributes {
public:
    /// In an OBJ file, v runs up from the bottom of the image.
    void addUv(std::string_view arguments) {
        const float u = takeNumber(arguments);
        uvs_.emplace_back(u, 1 - takeNumber(arguments));
    }

    void addNormal(std::string_view arguments) {
        glm::vec3& normal = normals_.emplace_back();
        for (int axis = 0; axis < 3; ++axis) normal[axis] = takeNumber(arguments);
    }

    /// Takes what follows the position's index in a corner.
    void addCorner(std::string_view indices) {
        const unsigned uv = resolve(takeIndex(indices), uvs_.size());
        corners_.emplace_back(uv, resolve(takeIndex(indices), normals_.size()));
    }

    CornerAttributes ofCorner(std::size_t corner) const {
        const auto [uv, normal] = corners_[corner];
        return {uv < uvs_.size() ? std::optional(uvs_[uv]) : std::nullopt,
                normal < normals_.size() ? std::optional(normals_[normal]) : std::nullopt};
    }

private:
    /// An index counts from 1 or, if it is negative, back from the last item before it. Any other word gives an index
    /// past every list.
    static unsigned resolve(std::string_view word, std::size_t itemsBefore) {
        if (!isInteger(word)) return ~0U;
        if (word.starts_with('+')) word.remove_prefix(1);
        int index = 0;
        std::from_chars(word.data(), word.data() + word.size(), index);
        return static_cast<unsigned>(index + (index < 0 ? static_cast<int>(itemsBefore) : -1));
    }

    float takeNumber(std::string_view& arguments) {
        const std::string_view word = takeArgument(arguments);
        return word.empty() ? 0 : reader_.readWithEitherMark(word).value_or(0);
    }

    NumberReader reader_;
    std::vector<glm::vec2> uvs_;
    std::vector<glm::vec3> normals_;
    std::vector<std::pair<unsigned, unsigned>> corners_;
};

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

    Status addCorners(std::string_view keyword, std::string_view arguments, ObjAttributes& attributes) {
        std::string_view corner = takeWholeArgument(arguments);
        std::string_view word = takeIndex(corner);
        if (word.empty()) return {};
        text += "\nf";
        isFace.push_back(keyword == "f");
        while (!word.empty()) {
            if (!isInteger(word)) return malformedMesh("obj", "it names vertex " + excerpt(word) + ", which it lacks");
            text.append(" ").append(word);
            attributes.addCorner(corner);
            corner = takeWholeArgument(arguments);
            word = takeIndex(corner);
        }
        return {};
    }
};

Result<PlainObj> toPlainObj(std::string_view text, ObjAttributes& attributes) {
    PlainObj plain;
    while (!text.empty()) {
        std::string_view statement = takeStatement(text);
        const std::string_view keyword = takeWord(statement);
        if (keyword == "vt") attributes.addUv(statement);
        if (keyword == "vn") attributes.addNormal(statement);
        if (keyword != "v" && !listsCorners(keyword)) continue;
        const Status added =
            keyword == "v" ? plain.addVertex(statement) : plain.addCorners(keyword, statement, attributes);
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
    constexpr std::uint64_t maxAttributes = 3 * std::uint64_t{limits::meshElements};
    MeshCounts counts;
    std::uint64_t uvs = 0;
    std::uint64_t normals = 0;
    while (!text.empty() && std::max(counts.vertices, counts.triangles) <= limits::meshElements) {
        std::string_view statement = takeStatement(text);
        const std::string_view keyword = takeWord(statement);
        if (keyword == "v") ++counts.vertices;
        if (keyword == "vt") ++uvs;
        if (keyword == "vn") ++normals;
        if (std::max(uvs, normals) > maxAttributes) return pastLimit(maxAttributes, "UVs or normals");
        if (!listsCorners(keyword)) continue;
        std::uint64_t corners = 0;
        while (!takeArgument(statement).empty()) ++corners;
        if (keyword == "f") {
            counts.addFace(corners);
        } else {
            counts.triangles += corners;
        }
    }
    counts.hasUvs = uvs > 0;
    counts.hasNormals = normals > 0;
    return counts;
}

Result<Mesh> decodeObj(std::string_view text) {
    ObjAttributes attributes;
    Result<PlainObj> plain = toPlainObj(text, attributes);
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
        const auto cornerAt = [&](unsigned number) { return attributes.ofCorner(next - welded.size() + number); };
        for (const glm::uvec3& t : triangulate(welded, welder.mesh().positions)) {
            welder.addTriangle({welded[t.x], welded[t.y], welded[t.z]}, {cornerAt(t.x), cornerAt(t.y), cornerAt(t.z)});
        }
    }
    return std::move(welder).finish();
}

}  // namespace spindrift::io
