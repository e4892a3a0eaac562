#include "io/mesh/formats.hpp"

#include <array>
#include <charconv>
#include <optional>
#include <vector>

namespace spindrift::io {
namespace {

struct PlyType {
    std::string_view name;
    std::string_view sizedName;
    std::size_t bytes;
};

const PlyType* findPlyType(std::string_view name) {
    static constexpr std::array<PlyType, 8> types{{{"char", "int8", 1},
                                                   {"uchar", "uint8", 1},
                                                   {"short", "int16", 2},
                                                   {"ushort", "uint16", 2},
                                                   {"int", "int32", 4},
                                                   {"uint", "uint32", 4},
                                                   {"float", "float32", 4},
                                                   {"double", "float64", 8}}};
    for (const PlyType& type : types) {
        if (name == type.name || name == type.sizedName) return &type;
    }
    return nullptr;
}

struct PlyProperty {
    const PlyType* length = nullptr;  ///< This is null unless the property is a list.
    const PlyType* value = nullptr;
    std::string_view name{};
    bool isKept = false;
};

struct PlyElement {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties{};

    bool isKept() const {
        return count > 0 &&
               std::any_of(properties.begin(), properties.end(), [](const PlyProperty& p) { return p.isKept; });
    }

    bool needs(const PlyProperty& property) const {
        constexpr std::array<std::string_view, 12> ofVertex{
            "x", "y", "z", "red", "green", "blue", "r", "g", "b", "diffuse_red", "diffuse_green", "diffuse_blue"};
        if (property.length == nullptr) {
            return name == "vertex" && std::find(ofVertex.begin(), ofVertex.end(), property.name) != ofVertex.end();
        }
        const bool listsCorners = property.name == "vertex_indices" || property.name == "vertex_index";
        return listsCorners && (name == "face" || name == "tristrips") && !isKept();
    }
};

/// Parses a count. A word that is not a plain number gives a value that is past every limit.
std::uint64_t countIn(std::string_view word) {
    std::uint32_t count = ~0U;
    return std::from_chars(word.data(), word.data() + word.size(), count).ptr == word.data() + word.size() ? count
                                                                                                           : ~0U;
}

struct Ply {
    std::string_view format{};
    std::vector<PlyElement> elements{};
    std::string_view body{};

    bool isText() const { return format == "ascii"; }

    /// Removes a value from the body and returns it, or an empty view if the file has ended.
    std::string_view take(const PlyType& type) {
        if (isText()) return takeWord(body);
        const std::string_view value = body.substr(0, body.size() < type.bytes ? 0 : type.bytes);
        body.remove_prefix(value.size());
        return value;
    }

    /// Removes a property's values from the body, passes each to `visit`, and returns their count, or nothing if the
    /// file has ended.
    std::optional<std::uint64_t> take(const PlyProperty& property, const auto& visit) {
        std::uint64_t count = 1;
        if (property.length != nullptr) {
            const std::string_view length = take(*property.length);
            if (length.empty()) return {};
            count = isText() ? countIn(length) : numberAt(length, 0, length.size(), format == "binary_big_endian");
            visit(length);
        }
        for (std::uint64_t i = 0; i < count; ++i) {
            const std::string_view value = take(*property.value);
            if (value.empty()) return {};
            visit(value);
        }
        return count;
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
    property.name = takeWord(line);
    property.isKept = element.needs(property);
    element.properties.push_back(property);
    return {};
}

Result<Ply> readPlyHeader(std::string_view bytes) {
    constexpr std::size_t maxHeaderBytes = 1U << 20U;
    Ply ply{.body = bytes};
    while (!ply.body.empty() && bytes.size() - ply.body.size() < maxHeaderBytes) {
        std::string_view line = takeLine(ply.body);
        const std::string_view keyword = takeWord(line);
        if (keyword == "format") ply.format = takeWord(line);
        if (keyword == "element") ply.elements.push_back({takeWord(line), countIn(takeWord(line))});
        if (keyword == "property" && !ply.elements.empty()) {
            if (const Status added = addPlyProperty(line, ply.elements.back()); !added) return added.errors();
        }
        if (keyword != "end_header") continue;
        if (ply.isText() || ply.format == "binary_little_endian" || ply.format == "binary_big_endian") return ply;
        return malformedMesh("ply", "it names no known format");
    }
    return malformedMesh("ply", "it has no end_header");
}

/// Assimp needs one element of vertices, and after it at most one of faces.
Status checkPlyElements(const Ply& ply) {
    std::size_t kept = 0;
    for (const PlyElement& element : ply.elements) {
        if (!element.isKept()) continue;
        if (++kept > 2 || (element.name == "vertex") != (kept == 1)) {
            return malformedMesh("ply", "it must list its vertices once, and then its faces");
        }
        if (const Status within = MeshCounts{element.count}.check(); !within) return within.errors();
    }
    return kept > 0 ? Status() : malformedMesh("ply", "it lists no positions");
}

std::string plyHeaderOf(const Ply& ply) {
    std::string header = "ply\nformat " + std::string(ply.format) + " 1.0\n";
    for (const PlyElement& element : ply.elements) {
        if (!element.isKept()) continue;
        header.append("element ").append(element.name).append(" " + std::to_string(element.count) + "\n");
        for (const PlyProperty& property : element.properties) {
            if (!property.isKept) continue;
            header += "property ";
            if (property.length != nullptr) header.append("list ").append(property.length->name).append(" ");
            header.append(property.value->name).append(" ").append(property.name).append("\n");
        }
    }
    // The header ends in CRLF, because after a bare LF Assimp would skip a binary body's first byte if that were also
    // an LF.
    return header + "end_header\r\n";
}

}  // namespace

Result<MeshCounts> countPly(std::string_view bytes) {
    Result<Ply> ply = readPlyHeader(bytes);
    if (!ply) return ply.errors();
    if (const Status valid = checkPlyElements(*ply); !valid) return valid.errors();
    MeshCounts counts;
    for (const PlyElement& element : ply->elements) {
        if (element.name == "vertex") counts.vertices += element.count;
        for (std::uint64_t i = 0; i < element.count && !element.properties.empty(); ++i) {
            for (const PlyProperty& property : element.properties) {
                const std::optional<std::uint64_t> count = ply->take(property, [](std::string_view) {});
                if (!count) return truncatedFile();
                if (!property.isKept || property.length == nullptr) continue;
                if (*count == 0) return Error{ErrorCode::Syntax, "", "has a face with no vertices"};
                if (element.name == "tristrips")
                    return Error{ErrorCode::Unsupported, "", "has triangle strips; save it with faces"};
                counts.addFace(*count);
            }
        }
    }
    return counts;
}

std::string geometryOfPly(std::string_view bytes) {
    Ply ply = *readPlyHeader(bytes);
    std::string geometry = plyHeaderOf(ply);
    for (const PlyElement& element : ply.elements) {
        const bool hasLines = ply.isText() && element.isKept();
        for (std::uint64_t i = 0; i < element.count && !element.properties.empty(); ++i) {
            for (const PlyProperty& property : element.properties) {
                ply.take(property, [&](std::string_view value) {
                    if (property.isKept) geometry.append(value).append(hasLines ? " " : "");
                });
            }
            if (hasLines) geometry.back() = '\n';
        }
    }
    return geometry;
}

}  // namespace spindrift::io
