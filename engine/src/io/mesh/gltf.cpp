#include "effect/text.hpp"
#include "io/files.hpp"
#include "io/json.hpp"
#include "io/mesh/formats.hpp"

#include <array>
#include <cmath>
#include <span>

namespace spindrift::io {
namespace {

// This covers the file's header and that of its first chunk, which holds the JSON.
constexpr std::size_t glbHeaderBytes = 20;
constexpr std::uint64_t noNumber = ~0U;

bool isGlb(std::string_view bytes) {
    return bytes.starts_with("glTF");
}

std::string_view jsonOfGltf(std::string_view bytes) {
    return isGlb(bytes) ? slice(bytes, glbHeaderBytes, numberAt(bytes, 12, 4)) : bytes;
}

/// Returns a JSON null if there is no such member, so that look-ups can be chained.
const Json& memberOf(const Json& object, std::string_view key) {
    static const Json none;
    const Json* member = object.find(key);
    return member != nullptr ? *member : none;
}

/// Returns `noNumber` for anything that is not a count or an index.
std::uint64_t wholeNumber(const Json& json, std::uint64_t ifAbsent = noNumber) {
    if (json.kind == Json::Kind::Null) return ifAbsent;
    const bool isWhole = json.kind == Json::Kind::Number && json.number == std::floor(json.number);
    return isWhole && json.number >= 0 && json.number < noNumber ? static_cast<std::uint64_t>(json.number) : noNumber;
}

/// Counts a glTF file's elements, and checks every reference from the nodes down to the buffers.
class GltfCounter {
public:
    explicit GltfCounter(const Json& file)
        : file_(file), accessors_(listOf("accessors")), views_(listOf("bufferViews")), buffers_(listOf("buffers")) {}

    Result<MeshCounts> countAll() {
        if (!memberOf(memberOf(file_, "asset"), "version").text.starts_with('2')) {
            return Error{ErrorCode::Unsupported, "", "is not of glTF version 2"};
        }
        std::uint64_t bufferBytes = 0;
        for (const Json& buffer : buffers_) bufferBytes += count(buffer, "byteLength");
        std::vector<MeshCounts> meshes;
        for (const Json& mesh : listOf("meshes")) meshes.push_back(countMesh(mesh));
        const MeshCounts total = countScene(meshes);
        if (!failure_) return failure_.errors();
        if (bufferBytes > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
        return total;
    }

private:
    std::span<const Json> listOf(std::string_view key) const { return memberOf(file_, key).items; }

    bool require(bool holds, std::string_view cause) {
        if (!holds && failure_) failure_ = malformedMesh("gltf", std::string(cause));
        return holds;
    }

    std::uint64_t count(const Json& object, std::string_view key, std::uint64_t ifAbsent = noNumber) {
        const std::uint64_t number = wholeNumber(memberOf(object, key), ifAbsent);
        return require(number != noNumber, "a size or an offset is missing, or is no whole number") ? number : 0;
    }

    /// Returns a JSON null, and records the failure, if the index is out of range.
    const Json& item(std::span<const Json> list, std::uint64_t index) {
        return require(index < list.size(), "it refers to a part which it lacks") ? list[index] : memberOf({}, "");
    }

    std::uint64_t componentBytes(const Json& object) {
        // The types run from GL_BYTE to GL_FLOAT.
        constexpr std::array<std::uint64_t, 7> sizes{1, 1, 2, 2, 0, 4, 4};
        constexpr std::uint64_t glByte = 5120;
        const std::uint64_t index = count(object, "componentType") - glByte;
        return require(index < sizes.size() && sizes[index] != 0, "a component is of no known type") ? sizes[index] : 0;
    }

    /// Checks that the elements lie inside their buffer. `user` is the object that names a buffer view and an offset
    /// into it.
    void checkRange(const Json& user, std::uint64_t elements, std::uint64_t elementBytes) {
        const Json& view = item(views_, wholeNumber(memberOf(user, "bufferView")));
        const Json& buffer = item(buffers_, wholeNumber(memberOf(view, "buffer")));
        const std::uint64_t stride = std::max(count(view, "byteStride", 0), elementBytes);
        const std::uint64_t length = count(view, "byteLength");
        require(elements > 0 && count(user, "byteOffset", 0) + (elements - 1) * stride + elementBytes <= length &&
                    count(view, "byteOffset", 0) + length <= count(buffer, "byteLength"),
                "an accessor reaches outside its buffer");
    }

    /// Checks an accessor, and returns the number of its elements, or zero if `index` is absent.
    std::uint64_t elementsOf(const Json& index, std::uint64_t minComponents, std::uint64_t maxComponents) {
        if (index.kind == Json::Kind::Null) return 0;
        const Json& accessor = item(accessors_, wholeNumber(index));
        const std::string& type = memberOf(accessor, "type").text;
        const std::uint64_t components = type == "SCALAR" ? 1 : type == "VEC3" ? 3 : type == "VEC4" ? 4 : 0;
        const std::uint64_t elements = count(accessor, "count");
        const std::uint64_t elementBytes = components * componentBytes(accessor);
        require(components >= minComponents && components <= maxComponents && elements > 0,
                "an accessor is empty or of the wrong type");
        if (accessor.find("bufferView") != nullptr) checkRange(accessor, elements, elementBytes);
        if (const Json* sparse = accessor.find("sparse")) {
            const Json& indices = memberOf(*sparse, "indices");
            checkRange(indices, count(*sparse, "count"), componentBytes(indices));
            checkRange(memberOf(*sparse, "values"), count(*sparse, "count"), elementBytes);
        }
        return elements;
    }

    MeshCounts countMesh(const Json& mesh) {
        // A primitive's mode is a GL primitive type. Those between GL_POINTS and GL_TRIANGLES are lines.
        constexpr std::uint64_t points = 0;
        constexpr std::uint64_t separateTriangles = 4;
        constexpr std::uint64_t triangleFan = 6;
        MeshCounts counts;
        for (const Json& primitive : memberOf(mesh, "primitives").items) {
            const Json& attributes = memberOf(primitive, "attributes");
            const std::uint64_t vertices = elementsOf(memberOf(attributes, "POSITION"), 3, 3);
            const std::uint64_t colors = elementsOf(memberOf(attributes, "COLOR_0"), 3, 4);
            const std::uint64_t indices = elementsOf(memberOf(primitive, "indices"), 1, 1);
            const std::uint64_t corners = indices > 0 ? indices : vertices;
            const std::uint64_t mode = count(primitive, "mode", separateTriangles);
            require(vertices > 0 && (colors == 0 || colors == vertices), "a primitive lacks positions or colours");
            require(mode <= triangleFan && corners >= (mode == points             ? 1U
                                                       : mode < separateTriangles ? 2U
                                                                                  : 3U),
                    "a primitive is unfinished");
            counts.vertices += vertices;
            counts.triangles += mode == separateTriangles ? corners / 3 : corners;
        }
        return counts;
    }

    /// The nodes must form a shallow tree, because Assimp recurses through them and copies a node for each of its
    /// parents.
    MeshCounts countScene(const std::vector<MeshCounts>& meshes) {
        const std::span<const Json> nodes = listOf("nodes");
        std::vector<bool> isSeen(nodes.size());
        std::vector<std::pair<std::uint64_t, std::size_t>> pending;
        const auto addChildren = [&](const Json& list, std::size_t depth) {
            for (const Json& child : list.items) pending.emplace_back(wholeNumber(child), depth);
        };
        addChildren(memberOf(item(listOf("scenes"), count(file_, "scene", 0)), "nodes"), 1);
        MeshCounts total;
        while (!pending.empty() && failure_ && total.check()) {
            const auto [index, depth] = pending.back();
            pending.pop_back();
            if (!require(index < nodes.size() && !isSeen[index], "its nodes do not form a tree")) break;
            if (depth > limits::meshNesting) failure_ = pastLimit(limits::meshNesting, "nested nodes");
            isSeen[index] = true;
            addChildren(memberOf(nodes[index], "children"), depth + 1);
            const Json* mesh = nodes[index].find("mesh");
            if (mesh == nullptr || !require(wholeNumber(*mesh) < meshes.size(), "a node names a mesh which it lacks"))
                continue;
            total.vertices += meshes[wholeNumber(*mesh)].vertices;
            total.triangles += meshes[wholeNumber(*mesh)].triangles;
        }
        return total;
    }

    const Json& file_;
    std::span<const Json> accessors_;
    std::span<const Json> views_;
    std::span<const Json> buffers_;
    Status failure_;  ///< Only the first failure is kept.
};

/// Drops every key that is not about geometry, and every repeat of a key. It also gives each number the digits that
/// formatJson writes.
void keepGeometry(Json& json) {
    static constexpr std::string_view needed =
        " asset version scene scenes nodes children matrix translation rotation scale mesh meshes primitives mode"
        " attributes POSITION COLOR_0 indices accessors bufferView byteOffset componentType normalized count type "
        "sparse"
        " values bufferViews buffer byteLength byteStride buffers uri extensions extensionsUsed extensionsRequired"
        " KHR_draco_mesh_compression ";
    if (json.kind == Json::Kind::Number) json.text = formatNumber(json.number);
    std::string seen = " ";
    std::erase_if(json.items, [&](const Json& member) {
        if (json.kind != Json::Kind::Object) return false;
        const std::string word = ' ' + member.key + ' ';
        if (needed.find(word) == std::string_view::npos || seen.find(word) != std::string::npos) return true;
        seen += word;
        return false;
    });
    for (Json& item : json.items) keepGeometry(item);
}

std::string littleEndianBytes(std::size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 24U)};
}

/// Parses the file and keeps only its geometry. A look-up in the result is quick, since no object has more than a few
/// dozen keys.
Result<Json> readGltf(std::string_view bytes) {
    Result<Json> file = parseJson(jsonOfGltf(bytes));
    if (file) keepGeometry(*file);
    if (file || file.errors().front().code != ErrorCode::Syntax) return file;
    return Error{ErrorCode::Syntax, "", "is not a sound .gltf or .glb file: " + file.message()};
}

}  // namespace

Result<MeshCounts> countGltf(std::string_view bytes) {
    const Result<Json> file = readGltf(bytes);
    if (!file) return file.errors();
    const std::string_view chunk = slice(bytes, glbHeaderBytes + jsonOfGltf(bytes).size());
    if (isGlb(bytes) && numberAt(chunk, 0, 4) > slice(chunk, 8).size()) return truncatedFile();
    return GltfCounter(*file).countAll();
}

std::string geometryOfGltf(std::string_view bytes) {
    std::string json = formatJson(*readGltf(bytes));
    if (!isGlb(bytes)) return json;
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string_view chunk = slice(bytes, glbHeaderBytes + jsonOfGltf(bytes).size());
    return ("glTF" + littleEndianBytes(2) + littleEndianBytes(glbHeaderBytes + json.size() + chunk.size()) +
            littleEndianBytes(json.size()) + "JSON" + json)
        .append(chunk);
}

}  // namespace spindrift::io
