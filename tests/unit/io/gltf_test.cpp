#include "effect/refusal.hpp"
#include "io/json.hpp"
#include "io/meshes.hpp"
#include "io/probe.hpp"
#include "io/seeds.hpp"

#include <spindrift/limits.hpp>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <glm/gtc/type_ptr.hpp>

namespace spindrift::test {
namespace {

using io::Json;

enum ComponentType { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

/// Builds a file whose scene is one node with one primitive.
struct Gltf {
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                                "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{}]}]})");
    std::string data;

    Json& node() { return json["nodes"][0]; }
    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    Json& lastAccessor() { return json["accessors"].back(); }
    Json& lastView() { return json["bufferViews"].back(); }

    std::size_t addView(const std::string& bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
        data.append(bytes).append((4 - bytes.size() % 4) % 4, '\0');
        return json["bufferViews"].size() - 1;
    }

    std::size_t addAccessor(ComponentType component, const char* type, int count, const std::string& bytes = {}) {
        json["accessors"].push_back({{"componentType", component}, {"type", type}, {"count", count}});
        if (!bytes.empty()) {
            const std::size_t view = addView(bytes);
            lastAccessor()["bufferView"] = view;
        }
        return json["accessors"].size() - 1;
    }

    void setAttribute(const char* name, std::size_t accessor) { primitive()["attributes"][name] = accessor; }

    /// Moves the last view's bytes into the extension, and leaves it a buffer with no data, as gltfpack does.
    void markAsMeshopt(const char* mode, int count, int stride, const char* filter = "NONE") {
        Json packed = lastView();
        packed.update({{"mode", mode}, {"count", count}, {"byteStride", stride}, {"filter", filter}});
        lastView() = {
            {"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{"EXT_meshopt_compression", packed}}}};
        json["buffers"][1] = {{"byteLength", count * stride}};
        json["extensionsRequired"] = {"EXT_meshopt_compression"};
    }

    std::string glb() const {
        Json whole = json;
        whole["buffers"][0] = {{"byteLength", data.size()}};
        std::string text = whole.dump();
        text.append((4 - text.size() % 4) % 4, ' ');
        const auto word = [](std::size_t number) {
            return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(number)});
        };
        return "glTF" + word(2) + word(28 + text.size() + data.size()) + word(text.size()) + "JSON" + text +
               word(data.size()) + std::string("BIN\0", 4) + data;
    }

    Mesh mesh() const { return decoded(glb(), "a.glb"); }
    Result<Mesh> attempt() const { return io::decodeMesh(glb(), "a.glb"); }
};

Mesh unitTriangle() {
    return {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}};
}

Gltf triangleGltf() {
    Gltf file;
    file.setAttribute("POSITION", file.addAccessor(Float, "VEC3", 3, bytesOf({0, 0, 0, 1, 0, 0, 0, 1, 0})));
    return file;
}

template <class Encode, class... Arguments>
std::string meshoptEncoded(Encode encode, Arguments... arguments) {
    std::string packed(4096, '\0');
    packed.resize(encode(reinterpret_cast<unsigned char*>(packed.data()), packed.size(), arguments...));
    return packed;
}

/// Returns a file with one red triangle, whose positions have this type before Draco compresses them.
template <class T>
Gltf dracoGltf(const std::vector<T>& corners, draco::DataType dataType, ComponentType component) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, dataType);
    const int color = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
    const std::array<std::uint8_t, 3> red{255, 0, 0};
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), corners.data(), &corners[3], &corners[6]);
    builder.SetAttributeValuesForFace(color, draco::FaceIndex(0), red.data(), red.data(), red.data());
    draco::EncoderBuffer buffer;
    EXPECT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());

    Gltf file;
    file.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    file.primitive()["indices"] = file.addAccessor(UnsignedShort, "SCALAR", 3);
    file.setAttribute("COLOR_0", file.addAccessor(UnsignedByte, "VEC3", 3));
    file.setAttribute("POSITION", file.addAccessor(component, "VEC3", 3));
    const std::size_t view = file.addView({buffer.data(), buffer.size()});
    file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
        {"bufferView", view}, {"attributes", {{"POSITION", position}, {"COLOR_0", color}}}};
    return file;
}

TEST(Gltf, ReadsQuantisedPositionsOfEveryType) {
    struct Case {
        ComponentType component;
        std::string bytes;  ///< These are the lowest and the highest value and zero, then padding.
        glm::vec3 plain;
        glm::vec3 normalized;
    };
    for (const Case& c : {Case{Byte, bytesOf<std::int8_t>({-128, 127, 0, 9}), {-128, 127, 0}, {-1, 1, 0}},
                          Case{UnsignedByte, bytesOf<std::uint8_t>({0, 255, 0, 9}), {0, 255, 0}, {0, 1, 0}},
                          Case{Short, bytesOf<std::int16_t>({-32768, 32767, 0, 9}), {-32768, 32767, 0}, {-1, 1, 0}},
                          Case{UnsignedShort, bytesOf<std::uint16_t>({0, 65535, 0, 9}), {0, 65535, 0}, {0, 1, 0}}}) {
        Gltf file;
        file.json["extensionsRequired"] = {"KHR_mesh_quantization"};
        file.node()["scale"] = {0.5, 0.5, 0.5};
        file.primitive()["mode"] = 0;
        file.setAttribute("POSITION",
                          file.addAccessor(c.component, "VEC3", 2, std::string(c.bytes.size(), '\0') + c.bytes));
        file.lastView()["byteStride"] = c.bytes.size();
        EXPECT_TRUE(file.mesh().positions == std::vector({glm::vec3(0), c.plain / 2.0F})) << c.component;
        file.lastAccessor()["normalized"] = true;
        EXPECT_TRUE(file.mesh().positions == std::vector({glm::vec3(0), c.normalized / 2.0F})) << c.component;
    }
}

TEST(Gltf, FindsTheScaleOfAQuantisedSkinInItsBindMatrices) {
    Gltf file;
    file.setAttribute("POSITION",
                      file.addAccessor(Short, "VEC3", 3, bytesOf<std::int16_t>({0, 0, 0, 8, 0, 0, 0, 8, 0})));
    const std::size_t matrices =
        file.addAccessor(Float, "MAT4", 1, bytesOf({0.125F, 0, 0, 0, 0, 0.125F, 0, 0, 0, 0, 0.125F, 0, 0, -3, 0, 1}));
    file.json["skins"][0] = {{"joints", {1}}, {"inverseBindMatrices", matrices}};
    file.node().update({{"skin", 0}, {"children", {1}}});
    file.json["nodes"][1] = {{"translation", {0, 3, 0}}};
    EXPECT_TRUE(file.mesh() == unitTriangle());
}

TEST(Gltf, AppliesASparseAccessorWithOrWithoutABase) {
    Gltf file = triangleGltf();
    const std::size_t indices = file.addView(bytesOf<std::uint16_t>({2}));
    const std::size_t values = file.addView(bytesOf({0, 4, 0}));
    file.lastAccessor()["sparse"] = {{"count", 1},
                                     {"indices", {{"bufferView", indices}, {"componentType", UnsignedShort}}},
                                     {"values", {{"bufferView", values}}}};
    EXPECT_TRUE(areaOf(file.mesh()) == glm::vec3(0, 0, 2));
    file.lastAccessor().erase("bufferView");
    EXPECT_TRUE(file.mesh().positions == std::vector<glm::vec3>({{0, 0, 0}, {0, 4, 0}}));
    file.data[file.json["bufferViews"][indices]["byteOffset"].get<std::size_t>()] = 3;
    EXPECT_TRUE(refused(file.attempt(), "", "sparse", ErrorCode::Syntax));
}

TEST(Gltf, DecompressesMeshoptData) {
    // The exponential filter stores each number as a mantissa of 24 bits under an exponent of 8.
    const std::vector<std::uint32_t> positions{0, 0, 0, 0xFF000002, 0, 0, 0, 0xFE000004, 0};
    const std::vector<unsigned> corners{0, 1, 2};
    for (const bool isTriangles : {true, false}) {
        Gltf file;
        const auto encodeVertices = [](auto... arguments) { return meshopt_encodeVertexBuffer(arguments...); };
        const auto encodeIndices = [&](auto... arguments) {
            return isTriangles ? meshopt_encodeIndexBuffer(arguments...) : meshopt_encodeIndexSequence(arguments...);
        };
        file.primitive()["indices"] =
            file.addAccessor(UnsignedShort, "SCALAR", 3, meshoptEncoded(encodeIndices, corners.data(), 3));
        file.markAsMeshopt(isTriangles ? "TRIANGLES" : "INDICES", 3, 2);
        file.setAttribute("POSITION",
                          file.addAccessor(Float, "VEC3", 3, meshoptEncoded(encodeVertices, positions.data(), 3, 12)));
        file.markAsMeshopt("ATTRIBUTES", 3, 12, "EXPONENTIAL");
        EXPECT_TRUE(file.mesh() == unitTriangle());

        for (const auto& [key, value] : std::map<std::string, Json>{
                 {"byteStride", 6}, {"byteLength", 9}, {"mode", "TRIANGLES"}, {"filter", "QUATERNION"}}) {
            Gltf damaged = file;
            damaged.lastView()["extensions"]["EXT_meshopt_compression"][key] = value;
            EXPECT_TRUE(refused(damaged.attempt(), "", "meshopt", ErrorCode::Syntax)) << key;
        }
        file.lastView()["extensions"]["EXT_meshopt_compression"]["count"] = 2e9;
        EXPECT_TRUE(refused(file.attempt(), "", "MiB", ErrorCode::LimitExceeded));
    }
}

TEST(Gltf, DecompressesDracoData) {
    Gltf normalized = dracoGltf<std::uint16_t>({0, 0, 0, 65535, 0, 0, 0, 65535, 0}, draco::DT_UINT16, UnsignedShort);
    normalized.lastAccessor()["normalized"] = true;
    for (Gltf file : {dracoGltf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, draco::DT_FLOAT32, Float),
                      dracoGltf<std::int16_t>({0, 0, 0, 1, 0, 0, 0, 1, 0}, draco::DT_INT16, Short), normalized}) {
        const Mesh mesh = file.mesh();
        ASSERT_EQ(mesh.colors.size(), 3U);
        EXPECT_LT(glm::distance(mesh.colors[0], glm::vec3(1, 0, 0)), 1e-6F);
        for (const glm::vec3& corner : unitTriangle().positions) EXPECT_TRUE(hasVertex(mesh, corner));
        EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 0.5F));
        file.lastView()["byteLength"] = 20;
        EXPECT_TRUE(refused(file.attempt(), "", "Draco", ErrorCode::Syntax));
    }
}

glm::vec2 uvAt(const glm::vec3& position) {
    return {position.x != 0 ? 1 : 0, position.y};
}

TEST(Gltf, TurnsNormalsWithAMirroredAndStretchedNode) {
    Gltf file = triangleGltf();
    const std::size_t plainBytes = *io::probeMesh(file.glb(), "a.glb");
    file.setAttribute("NORMAL", file.addAccessor(Float, "VEC3", 3, bytesOf({0, 0, 1, 1, 0, 1, 0, 1, 1})));
    file.setAttribute("TEXCOORD_0", file.addAccessor(Float, "VEC2", 3, bytesOf({0, 0, 1, 0, 0, 1})));
    file.node()["scale"] = {-2, 1, 1};
    expectCorners(file.mesh(), uvAt, [](const glm::vec3& p) { return glm::vec3(p.x / 4, p.y, 1); });
    EXPECT_EQ(*io::probeMesh(file.glb(), "a.glb"), plainBytes + 3 * (sizeof(glm::vec2) + sizeof(glm::vec3)));

    file.lastAccessor()["byteOffset"] = 400;
    EXPECT_TRUE(file.mesh().cornerUvs.empty());
    EXPECT_EQ(file.mesh().cornerNormals.size(), 3U);
}

TEST(Gltf, ReadsQuantisedUvsAndOctahedralMeshoptNormals) {
    Gltf file = triangleGltf();
    file.setAttribute("TEXCOORD_0",
                      file.addAccessor(UnsignedShort, "VEC2", 3, bytesOf<std::uint16_t>({0, 0, 65535, 0, 0, 65535})));
    file.lastAccessor()["normalized"] = true;
    // The filter stores x and y on an octahedron, and then the value that stands for 1.
    const std::vector<std::int8_t> normals{0, 0, 126, 0, 63, 0, 126, 0, 0, 63, 126, 0};
    const auto encode = [](auto... arguments) { return meshopt_encodeVertexBuffer(arguments...); };
    file.setAttribute("NORMAL", file.addAccessor(Byte, "VEC3", 3, meshoptEncoded(encode, normals.data(), 3, 4)));
    file.lastAccessor()["normalized"] = true;
    file.markAsMeshopt("ATTRIBUTES", 3, 4, "OCTAHEDRAL");
    file.lastView()["byteStride"] = 4;
    expectCorners(
        file.mesh(), uvAt, [](const glm::vec3& p) { return glm::vec3(p.x, p.y, 1); }, 1.0F / 127);
}

TEST(Gltf, ReadsUvsAndNormalsFromDracoData) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    Gltf file;
    Json ids;
    const auto add = [&](const char* name, draco::GeometryAttribute::Type type, const std::vector<float>& values) {
        const std::size_t width = values.size() / 3;
        const int id = builder.AddAttribute(type, static_cast<std::int8_t>(width), draco::DT_FLOAT32);
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), values.data(), &values[width], &values[2 * width]);
        file.setAttribute(name, file.addAccessor(Float, width == 2 ? "VEC2" : "VEC3", 3));
        ids[name] = id;
    };
    add("POSITION", draco::GeometryAttribute::POSITION, {0, 0, 0, 1, 0, 0, 0, 1, 0});
    add("TEXCOORD_0", draco::GeometryAttribute::TEX_COORD, {0, 0, 1, 0, 0, 1});
    add("NORMAL", draco::GeometryAttribute::NORMAL, {0, 0, 1, 1, 0, 1, 0, 1, 1});
    draco::EncoderBuffer buffer;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
    const std::size_t view = file.addView({buffer.data(), buffer.size()});
    file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view}, {"attributes", ids}};
    expectCorners(file.mesh(), uvAt, [](const glm::vec3& p) { return glm::vec3(p.x, p.y, 1); });
}

TEST(Gltf, PlacesEveryInstanceWithinItsNode) {
    Gltf file = triangleGltf();
    file.json["extensionsRequired"] = {"EXT_mesh_gpu_instancing"};
    file.node()["translation"] = {0, 0, 5};
    // The second instance is turned by a quarter about z, and the third is mirrored.
    const std::size_t moves = file.addAccessor(Float, "VEC3", 3, bytesOf({10, 0, 0, 20, 0, 0, 30, 0, 0}));
    const std::size_t scales = file.addAccessor(Float, "VEC3", 3, bytesOf({1, 1, 1, 2, 1, 1, -1, 1, 1}));
    const std::size_t turns =
        file.addAccessor(Byte, "VEC4", 3, bytesOf<std::int8_t>({0, 0, 0, 127, 0, 0, 90, 90, 0, 0, 0, 127}));
    file.lastAccessor()["normalized"] = true;
    file.node()["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", moves}, {"ROTATION", turns}, {"SCALE", scales}};
    const Mesh mesh = file.mesh();
    EXPECT_EQ(mesh.positions.size(), 9U);
    for (const glm::vec3& corner : {glm::vec3(11, 0, 5), {20, 2, 5}, {19, 0, 5}, {29, 0, 5}})
        EXPECT_TRUE(hasVertex(mesh, corner, 1e-5F));
    EXPECT_NEAR(areaOf(mesh).z, 2, 1e-5F);

    file.lastAccessor()["count"] = 2;
    EXPECT_TRUE(refused(file.attempt(), "", "differ in length", ErrorCode::Syntax));
    for (const std::size_t accessor : {moves, scales, turns}) file.json["accessors"][accessor]["count"] = 2'000'000;
    EXPECT_TRUE(refused(file.attempt(), "", "vertices", ErrorCode::LimitExceeded));
}

TEST(Gltf, RefusesARequiredExtensionByNameUnlessItLeavesGeometryAlone) {
    Gltf file = triangleGltf();
    file.json["extensionsUsed"] = {"ACME_voxel_mesh"};
    file.json["extensionsRequired"] = {"KHR_texture_transform", "KHR_materials_unlit", "EXT_texture_webp",
                                       "KHR_lights_punctual"};
    file.json["images"][0] = {{"uri", "missing.png"}};
    EXPECT_TRUE(file.mesh() == unitTriangle());
    file.json["extensionsRequired"].push_back("ACME_voxel_mesh");
    EXPECT_TRUE(refused(file.attempt(), "", "\"ACME_voxel_mesh\"", ErrorCode::Unsupported));
}

TEST(Gltf, NeedsNoSceneAndNoNode) {
    Gltf file = triangleGltf();
    file.json.erase("scene");
    file.json.erase("scenes");
    file.json["nodes"].push_back({{"children", {0}}, {"scale", {2, 2, 2}}});
    EXPECT_TRUE(areaOf(file.mesh()) == glm::vec3(0, 0, 2));
    file.json.erase("nodes");
    EXPECT_TRUE(file.mesh() == unitTriangle());
}

TEST(Gltf, PassesOverAPrimitiveWithoutPositions) {
    Gltf file = triangleGltf();
    file.json["meshes"][0]["primitives"].push_back({{"attributes", {{"NORMAL", 0}}}});
    EXPECT_TRUE(file.mesh() == unitTriangle());
    file.json["meshes"][0]["primitives"].erase(0);
    EXPECT_TRUE(refused(file.attempt(), "", "no vertices", ErrorCode::Syntax));
}

TEST(Gltf, AssemblesStripsAndFans) {
    for (const auto& [mode, corners] : {std::pair(5, "\x01\x02\x04\x03"), std::pair(6, "\x01\x02\x03\x04")}) {
        Gltf file;
        file.setAttribute("POSITION",
                          file.addAccessor(Float, "VEC3", 5, bytesOf({9, 9, 9, 0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0})));
        file.primitive()["indices"] = file.addAccessor(UnsignedByte, "SCALAR", 4, corners);
        file.lastView()["byteStride"] = 1;
        file.primitive()["mode"] = mode;
        EXPECT_TRUE(areaOf(file.mesh()) == glm::vec3(0, 0, 4)) << mode;
    }
}

TEST(Gltf, RefusesEveryBadReferenceAndTruncation) {
    const Gltf good = triangleGltf();
    for (const char* key : {"/scene", "/scenes/0/nodes/0", "/nodes/0/mesh", "/meshes/0/primitives/0/indices",
                            "/meshes/0/primitives/0/attributes/POSITION", "/accessors/0/bufferView",
                            "/accessors/0/byteOffset", "/accessors/0/componentType", "/accessors/0/count",
                            "/bufferViews/0/buffer", "/bufferViews/0/byteOffset", "/bufferViews/0/byteStride"}) {
        for (const Json& value : {Json(100), Json(-1), Json(0.5), Json("0"), Json(1e12)}) {
            Gltf file = good;
            file.json[Json::json_pointer(key)] = value;
            EXPECT_TRUE(refused(file.attempt(), "", "", ErrorCode::Syntax)) << key << ' ' << value;
        }
    }
    Gltf hollow = good;
    hollow.lastAccessor().erase("bufferView");
    EXPECT_TRUE(refused(hollow.attempt(), "", "no data", ErrorCode::Syntax));
    const std::string whole = good.glb();
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_TRUE(refused(io::decodeMesh(whole.substr(0, length), "a.glb"), "", "", ErrorCode::Syntax)) << length;
    }
}

}  // namespace
}  // namespace spindrift::test
