#include "io/mesh/formats.hpp"
#include "io/mesh/polygon.hpp"
#include "io/mesh/welder.hpp"
#include "io/number_reader.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace spindrift::io {
namespace {

struct PlyType {
    std::string_view name;
    std::string_view sizedName;
    std::size_t bytes;
    float (*read)(std::string_view littleEndian);
    float black;       ///< This is the value of a colour channel that is off.
    float colorRange;  ///< A full colour channel is this far above black.
};

template <class T>
constexpr PlyType plyType(std::string_view name, std::string_view sizedName, float black, float colorRange) {
    const auto read = [](std::string_view bytes) { return static_cast<float>(valueAt<T>(bytes, 0)); };
    return {name, sizedName, sizeof(T), read, black, colorRange};
}

const PlyType* findPlyType(std::string_view name) {
    static constexpr std::array types{plyType<std::int8_t>("char", "int8", -127, 255),
                                      plyType<std::uint8_t>("uchar", "uint8", 0, 255),
                                      plyType<std::int16_t>("short", "int16", -32767, 65535),
                                      plyType<std::uint16_t>("ushort", "uint16", 0, 65535),
                                      plyType<std::int32_t>("int", "int32", 0, 255),
                                      plyType<std::uint32_t>("uint", "uint32", 0, 65535),
                                      plyType<float>("float", "float32", 0, 1),
                                      plyType<double>("double", "float64", 0, 1)};
    for (const PlyType& type : types) {
        if (name == type.name || name == type.sizedName) return &type;
    }
    return nullptr;
}

/// The first nine index a vertex's position, its colour and its normal. CornerUvs is a face's list of u and v by turns.
enum class PlyRole { X, Y, Z, Red, Green, Blue, NormalX, NormalY, NormalZ, U, V, Polygon, Strips, CornerUvs, Unused };

struct PlyProperty {
    const PlyType* length = nullptr;  ///< This is null unless the property is a list.
    const PlyType* value = nullptr;
    PlyRole role = PlyRole::Unused;
};

struct PlyElement {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties{};

    bool has(PlyRole first, PlyRole last) const {
        return std::any_of(properties.begin(), properties.end(), [&](const PlyProperty& property) {
            return property.role >= first && property.role <= last;
        });
    }

    PlyRole roleOf(std::string_view property, bool isList) const {
        if (isList) {
            if (name == "face" && property == "texcoord") return PlyRole::CornerUvs;
            if (property != "vertex_indices" && property != "vertex_index") return PlyRole::Unused;
            if (has(PlyRole::Polygon, PlyRole::Strips)) return PlyRole::Unused;
            return name == "face" ? PlyRole::Polygon : name == "tristrips" ? PlyRole::Strips : PlyRole::Unused;
        }
        if (name != "vertex") return PlyRole::Unused;
        constexpr std::array<std::string_view, 6> ofVertex{"x", "y", "z", "red", "green", "blue"};
        for (std::size_t i = 0; i < ofVertex.size(); ++i) {
            if (property == ofVertex[i] || property == ofVertex[i].substr(0, 1)) return static_cast<PlyRole>(i);
        }
        if (property == "nx") return PlyRole::NormalX;
        if (property == "ny") return PlyRole::NormalY;
        if (property == "nz") return PlyRole::NormalZ;
        if (property.starts_with("texture_")) property.remove_prefix(property.find('_') + 1);
        if (property == "u" || property == "s") return PlyRole::U;
        if (property == "v" || property == "t") return PlyRole::V;
        return PlyRole::Unused;
    }
};

/// Parses a count. A word that is not a plain number gives a value that is past every limit.
std::uint64_t countIn(std::string_view word) {
    std::uint32_t count = ~0U;
    return std::from_chars(word.data(), word.data() + word.size(), count).ptr == word.data() + word.size() ? count
                                                                                                           : ~0U;
}

/// Reads the values of a file's body in turn.
struct PlyBody {
    std::string_view rest;
    bool isText = false;
    bool isBigEndian = false;

    /// Removes a value and returns its word or its bytes, or an empty view if the file has ended.
    std::string_view take(const PlyType& type) {
        if (isText) return takeWord(rest);
        const std::string_view value = rest.substr(0, rest.size() < type.bytes ? 0 : type.bytes);
        rest.remove_prefix(value.size());
        return value;
    }

    /// Removes a value that is known to be there. A word that is no number gives NaN. A float holds every index that is
    /// within the limits.
    float takeNumber(const PlyType& type, NumberReader& reader) {
        const std::string_view value = take(type);
        if (isText) return reader.readWithEitherMark(value).value_or(NAN);
        return isBigEndian ? type.read(std::string(value.rbegin(), value.rend())) : type.read(value);
    }
};

struct Ply {
    std::vector<PlyElement> elements{};
    PlyBody body{};

    bool has(PlyRole role) const {
        return std::any_of(elements.begin(), elements.end(), [role](const auto& each) { return each.has(role, role); });
    }

    /// Passes `visit` each property in use, with the index of its record, the number of its values and a body that
    /// starts at them. It stops at the first failure.
    Status walk(const auto& visit) const {
        PlyBody next = body;
        for (const PlyElement& element : elements) {
            for (std::size_t record = 0; record < element.count && !element.properties.empty(); ++record) {
                for (const PlyProperty& property : element.properties) {
                    std::uint64_t count = 1;
                    if (property.length != nullptr) {
                        const std::string_view length = next.take(*property.length);
                        if (length.empty()) return truncatedFile();
                        count = next.isText ? countIn(length) : numberAt(length, 0, length.size(), next.isBigEndian);
                    }
                    const PlyBody values = next;
                    for (std::uint64_t i = 0; i < count; ++i) {
                        if (next.take(*property.value).empty()) return truncatedFile();
                    }
                    if (property.role == PlyRole::Unused) continue;
                    if (Status visited = visit(property, record, count, values); !visited) return visited;
                }
            }
        }
        return {};
    }
};

Status addPlyProperty(std::string_view line, PlyElement& element) {
    PlyProperty property;
    std::string_view type = takeWord(line);
    const bool isList = type == "list";
    if (isList) {
        property.length = findPlyType(takeWord(line));
        type = takeWord(line);
    }
    property.value = findPlyType(type);
    if (property.value == nullptr || (isList && (property.length == nullptr || property.length->sizedName[0] == 'f'))) {
        return malformedMesh("ply", "a property is of no known type");
    }
    property.role = element.roleOf(takeWord(line), isList);
    element.properties.push_back(property);
    return {};
}

Result<Ply> readPlyHeader(std::string_view bytes) {
    constexpr std::size_t maxHeaderBytes = 1U << 20U;
    Ply ply;
    std::string_view format;
    for (std::string_view rest = bytes; !rest.empty() && bytes.size() - rest.size() < maxHeaderBytes;) {
        std::string_view line = takeLine(rest);
        const std::string_view keyword = takeWord(line);
        if (keyword == "format") format = takeWord(line);
        if (keyword == "element") ply.elements.push_back({takeWord(line), countIn(takeWord(line))});
        if (keyword == "property" && !ply.elements.empty()) {
            if (const Status added = addPlyProperty(line, ply.elements.back()); !added) return added.errors();
        }
        if (keyword != "end_header") continue;
        // If the header's other lines end in a bare CR, an LF after the last one is the first byte of the data.
        const std::size_t headerBytes = bytes.size() - rest.size();
        if (bytes.find('\n') == headerBytes - 1 && bytes[headerBytes - 2] == '\r') rest = bytes.substr(headerBytes - 1);
        ply.body = {rest, format == "ascii", format == "binary_big_endian"};
        if (ply.body.isText || ply.body.isBigEndian || format == "binary_little_endian") return ply;
        return malformedMesh("ply", "it names no known format");
    }
    return malformedMesh("ply", "it has no end_header");
}

Result<const PlyElement*> findPlyVertices(const Ply& ply) {
    const auto hasPositions = [](const PlyElement& each) {
        return each.count > 0 && each.has(PlyRole::X, PlyRole::Blue);
    };
    const auto found = std::find_if(ply.elements.begin(), ply.elements.end(), hasPositions);
    if (found == ply.elements.end() || !found->has(PlyRole::X, PlyRole::Z)) {
        return malformedMesh("ply", "it lists no positions");
    }
    if (std::any_of(found + 1, ply.elements.end(), hasPositions)) {
        return malformedMesh("ply", "it lists its vertices more than once");
    }
    return &*found;
}

/// Counts the triangles of strips, between which there is an index of -1.
std::uint64_t countStripTriangles(const PlyType& type, std::uint64_t count, PlyBody values, NumberReader& reader) {
    std::uint64_t triangles = 0;
    for (std::uint64_t length = 0; count > 0 && triangles <= limits::meshElements; --count) {
        length = values.takeNumber(type, reader) == -1 ? 0 : length + 1;
        if (length >= 3) ++triangles;
    }
    return triangles;
}

/// Returns the file's vertices, before they are welded. In a PLY file, v runs up from the bottom of the image.
MeshPiece readPlyVertices(const Ply& ply, NumberReader& reader) {
    const PlyElement& element = **findPlyVertices(ply);
    MeshPiece piece{{.positions = std::vector(static_cast<std::size_t>(element.count), glm::vec3(0))}};
    Mesh& vertices = piece.mesh;
    if (element.has(PlyRole::NormalX, PlyRole::NormalZ)) piece.normals = vertices.positions;
    if (element.has(PlyRole::U, PlyRole::V)) piece.uvs.resize(vertices.positions.size(), glm::vec2(0));
    if (element.has(PlyRole::Red, PlyRole::Blue)) vertices.colors = vertices.positions;
    static_cast<void>(ply.walk([&](const PlyProperty& property, std::size_t record, std::uint64_t, PlyBody values) {
        if (property.role > PlyRole::V) return Status();
        const PlyType& type = *property.value;
        const float value = values.takeNumber(type, reader);
        const int axis = static_cast<int>(property.role) % 3;
        if (property.role <= PlyRole::Z) {
            vertices.positions[record][axis] = value;
        } else if (property.role <= PlyRole::Blue) {
            vertices.colors[record][axis] = (value - type.black) / type.colorRange;
        } else if (property.role <= PlyRole::NormalZ) {
            // A second element of vertices is refused only if it has positions or colours, so it may be this one.
            if (record < piece.normals.size()) piece.normals[record][axis] = value;
        } else if (record < piece.uvs.size()) {
            piece.uvs[record][axis] = property.role == PlyRole::V ? 1 - value : value;
        }
        return Status();
    }));
    return piece;
}

/// Says where a face's list of UVs is in the file.
struct PlyUvList {
    const PlyType* type = nullptr;
    std::uint64_t count = 0;
    PlyBody values{};
};

/// Returns the list of each face, or nothing if the faces have none.
std::vector<PlyUvList> findUvLists(const Ply& ply) {
    std::vector<PlyUvList> lists;
    if (!ply.has(PlyRole::CornerUvs)) return lists;
    static_cast<void>(ply.walk([&](const PlyProperty& list, std::size_t record, std::uint64_t count, PlyBody values) {
        if (list.role == PlyRole::CornerUvs && record == lists.size()) lists.push_back({list.value, count, values});
        return Status();
    }));
    return lists;
}

/// Gives a face's corners the UVs of its list, unless that is of the wrong length.
void applyUvList(PlyUvList list, std::vector<CornerAttributes>& corners, NumberReader& reader) {
    if (list.count != 2 * corners.size()) return;
    for (CornerAttributes& corner : corners) {
        const float u = list.values.takeNumber(*list.type, reader);
        corner.uv = {u, 1 - list.values.takeNumber(*list.type, reader)};
    }
}

}  // namespace

Result<MeshCounts> countPly(std::string_view bytes) {
    const Result<Ply> ply = readPlyHeader(bytes);
    if (!ply) return ply.errors();
    const Result<const PlyElement*> vertices = findPlyVertices(*ply);
    if (!vertices) return vertices.errors();
    for (const PlyElement& element : ply->elements) {
        if (!element.has(PlyRole::X, PlyRole::CornerUvs)) continue;
        if (const Status within = MeshCounts{element.count}.check(); !within) return within.errors();
    }
    MeshCounts counts{.vertices = (*vertices)->count,
                      .hasUvs = (*vertices)->has(PlyRole::U, PlyRole::V) || ply->has(PlyRole::CornerUvs),
                      .hasNormals = (*vertices)->has(PlyRole::NormalX, PlyRole::NormalZ)};
    NumberReader reader;
    const Status walked = ply->walk([&](const PlyProperty& list, std::size_t, std::uint64_t count, PlyBody values) {
        if (list.role == PlyRole::Strips) counts.triangles += countStripTriangles(*list.value, count, values, reader);
        if (list.role != PlyRole::Polygon) return Status();
        counts.addFace(count);
        return count > 0 ? Status() : Error{ErrorCode::Syntax, "", "has a face with no vertices"};
    });
    return walked ? Result(counts) : walked.errors();
}

Result<Mesh> decodePly(std::string_view bytes) {
    const Ply ply = *readPlyHeader(bytes);
    NumberReader reader;
    VertexWelder welder;
    MeshPiece vertices = readPlyVertices(ply, reader);
    const std::vector<unsigned> welded = welder.addVertices(std::exchange(vertices.mesh, {}), glm::mat4(1));
    const std::vector<PlyUvList> uvLists = findUvLists(ply);
    std::vector<unsigned> corners;
    std::vector<CornerAttributes> attributes;
    const auto addTriangles = [&](PlyRole role) {
        const bool isStrip = role == PlyRole::Strips;
        for (const glm::uvec3& t : isStrip ? unstrip(corners) : triangulate(corners, welder.mesh().positions)) {
            welder.addTriangle({corners[t.x], corners[t.y], corners[t.z]},
                               {attributes[t.x], attributes[t.y], attributes[t.z]});
        }
        corners.clear();
        attributes.clear();
    };
    const Status walked = ply.walk([&](const PlyProperty& list, std::size_t face, std::uint64_t count, PlyBody values) {
        if (list.role != PlyRole::Polygon && list.role != PlyRole::Strips) return Status();
        for (; count > 0; --count) {
            const float index = values.takeNumber(*list.value, reader);
            if (index == -1 && list.role == PlyRole::Strips) {
                addTriangles(list.role);
            } else if (index >= 0 && index < static_cast<float>(welded.size()) && index == std::floor(index)) {
                corners.push_back(welded[static_cast<std::size_t>(index)]);
                attributes.push_back(vertices.attributesOf(static_cast<std::size_t>(index)));
            } else {
                return Status(Error{ErrorCode::Syntax, "", "has a face that names a vertex which it lacks"});
            }
        }
        if (list.role == PlyRole::Polygon && face < uvLists.size()) applyUvList(uvLists[face], attributes, reader);
        addTriangles(list.role);
        return Status();
    });
    return walked ? std::move(welder).finish() : walked.errors();
}

}  // namespace spindrift::io
