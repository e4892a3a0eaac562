#include "effect/refusal.hpp"
#include "io/meshes.hpp"
#include "io/probe.hpp"
#include "io/seeds.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <glm/geometric.hpp>

namespace spindrift::test {
namespace {

constexpr std::string_view squareObj = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nf 1 2 3 4\n";

std::string plyHeader(const std::string& format, int vertices, int faces) {
    return "ply\nformat " + format + " 1.0\nelement vertex " + std::to_string(vertices) +
           "\nproperty float x\nproperty float y\nproperty float z\nelement face " + std::to_string(faces) +
           "\nproperty list uchar int vertex_indices\nend_header\n";
}

/// The first node is the root. Mesh 0 is a triangle of area 1/2 that faces +z, in a linear grey of 0.25.
std::string gltfWithNodes(const std::string& nodes) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": )" + nodes + R"(,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"}],
        "bufferViews": [{"buffer": 0, "byteLength": 84}], "buffers": [{"uri": "my%20data.bin", "byteLength": 84}]})";
}

Result<std::string> readGltfBuffer(const std::string& name) {
    if (name != "models/my data.bin") return Error{ErrorCode::File, "", "is missing"};
    return bytesOf({0, 0, 0, 1, 0, 0, 0, 1, 0}) + bytesOf(std::vector(12, 0.25F));
}

TEST(DecodeMesh, TriangulatesPolygons) {
    const Mesh mesh = decoded(squareObj, "Square.OBJ");
    EXPECT_EQ(mesh.positions.size(), 4U);
    EXPECT_EQ(mesh.triangles.size(), 2U);
    EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 4));
    EXPECT_TRUE(mesh.colors.empty());
}

TEST(DecodeMesh, CoversAConcavePolygonExactlyFromAnyFirstCorner) {
    const std::string comb =
        "v 0 0 0\nv 5 0 0\nv 5 3 0\nv 4 3 0\nv 4 1 0\nv 3 1 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\n"
        "v 1 1 0\nv 1 3 0\nv 0 3 0\nv 0 2 0\nf";
    for (int first = 0; first < 13; ++first) {
        std::string file = comb;
        for (int i = 0; i < 13; ++i) file += " " + std::to_string((first + i) % 13 + 1);
        const Mesh mesh = decoded(file, "a.obj");
        EXPECT_EQ(mesh.triangles.size(), 11U);
        float covered = 0;
        for (const glm::uvec3& triangle : mesh.triangles) covered += glm::length(areaOf({mesh.positions, {triangle}}));
        EXPECT_EQ(covered, 11) << first;
        EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 11)) << first;
    }
}

TEST(DecodeMesh, RefusesAnObjThatNamesAVertexWhichItLacks) {
    for (const char* face : {"f 1 2 5", "f 0 1 2", "f 1 2 -5", "f 1 2 x", "f 1 2 99999999999999999999"}) {
        EXPECT_TRUE(refused(io::decodeMesh(std::string(squareObj) + face, "a.obj"), "", "lacks", ErrorCode::Syntax));
    }
    EXPECT_TRUE(refused(io::decodeMesh("v 1 2\n", "a.obj"), "", "three numbers", ErrorCode::Syntax));
}

TEST(DecodeMesh, ReadsAnObjAsPeopleSaveIt) {
    EXPECT_TRUE(decoded("f 1 2 3 4\nv 0 0 0 1\nv 2,0 0 0\nv +2 \\\n 2e0 0\nv 0 2. 0", "a.obj") ==
                decoded(squareObj, "a.obj"));
    const std::string_view saved =
        "\xEF\xBB\xBFv 0 0 0\r\nmtllib gone.mtl\r\no Square\r\n  v 2 0 0 # corner\r\nv 2 2 0\r\nv 0 2 0\r\n"
        "vn 0 0 1\r\nusemtl gold\r\nf 1//1 2//1 3//1 -1//1";
    Mesh withNormals = decoded(squareObj, "a.obj");
    withNormals.cornerNormals.assign(6, {0, 0, 1});
    EXPECT_TRUE(decoded(saved, "a.obj") == withNormals);
}

TEST(DecodeMesh, KeepsTheVerticesOfLinesAndPointClouds) {
    const Mesh mixed = decoded(std::string(squareObj) + "v 5 5 5\nl 1 5\n", "a.obj");
    EXPECT_EQ(mixed.triangles.size(), 2U);
    EXPECT_TRUE(hasVertex(mixed, {5, 5, 5}));

    const Mesh cloud{.positions = {{1, 2, 3}, {4, 5, 6}}};
    EXPECT_TRUE(decoded("o Cloud\nv 1 2 3\nv 4 5 6\nv 1 2 3\n", "a.obj") == cloud);
    EXPECT_TRUE(decoded(plyHeader("ascii", 2, 0) + "1 2 3\n4 5 6\n", "a.ply") == cloud);
    EXPECT_TRUE(decoded(plyHeader("binary_little_endian", 2, 0) + bytesOf({1, 2, 3, 4, 5, 6}), "a.ply") == cloud);
}

TEST(DecodeMesh, JoinsTheCornersOfAnStl) {
    const Mesh mesh = decoded(
        "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 2 2 0\nendloop\nendfacet\n"
        "facet normal 0 0 1\nouter loop\nvertex -0 0 0\nvertex 2 2 0\nvertex 0 2 0\nendloop\nendfacet\nendsolid a\n",
        "a.stl");
    EXPECT_EQ(mesh.positions.size(), 4U);
    EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 4));
}

TEST(DecodeMesh, GivesVertexColoursInSrgb) {
    const Mesh obj = decoded("v 0 0 0 1 0 0\nv 1 0 0 0 0.5 0\nv 0 1 0 0 0 1\nf 1 2 3\n", "a.obj");
    EXPECT_TRUE(obj.colors == std::vector<glm::vec3>({{1, 0, 0}, {0, 0.5F, 0}, {0, 0, 1}}));

    const Mesh gltf = decoded(gltfWithNodes(R"([{"mesh": 0}])"), "models/a.gltf", readGltfBuffer);
    ASSERT_EQ(gltf.colors.size(), 3U);
    EXPECT_NEAR(gltf.colors[0].g, 0.537F, 0.001F);
}

TEST(DecodeMesh, AppliesNestedTransformsAndKeepsTheWindingOfAMirroredNode) {
    const Mesh mesh = decoded(gltfWithNodes(R"([{"scale": [2, 2, 2], "children": [1, 2]},
                                                {"mesh": 0, "translation": [0, 0, 3]},
                                                {"mesh": 0, "scale": [-1, 1, 1]}])"),
                              "models/a.gltf", readGltfBuffer);
    EXPECT_EQ(mesh.positions.size(), 6U);
    EXPECT_TRUE(hasVertex(mesh, {2, 0, 6}));
    EXPECT_TRUE(hasVertex(mesh, {-2, 0, 0}));
    EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 4));
}

TEST(DecodeMesh, NamesAMissingSideFile) {
    EXPECT_TRUE(
        refused(io::decodeMesh(gltfWithNodes(R"([{"mesh": 0}])"), "a.gltf"), "", "data.bin", ErrorCode::Syntax));
}

TEST(DecodeMesh, RefusesOtherFormatsAndDamage) {
    EXPECT_TRUE(refused(io::decodeMesh(squareObj, "a.fbx"), "", ".obj", ErrorCode::Unsupported));
    EXPECT_TRUE(refused(io::decodeMesh(squareObj, "a.glb"), "", ".glb", ErrorCode::Syntax));
    for (const char* name : {"a.obj", "a.ply", "a.stl", "a.gltf", "a.glb"}) {
        EXPECT_TRUE(refused(io::decodeMesh({}, name), "", "", ErrorCode::Syntax)) << name;
    }
    const std::string corners = plyHeader("ascii", 4, 1) + "0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
    EXPECT_TRUE(refused(io::decodeMesh(corners + "4 0 1 2 99999\n", "a.ply"), "", "lacks", ErrorCode::Syntax));
    EXPECT_TRUE(
        refused(io::decodeMesh("v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "a.obj"), "", "finite", ErrorCode::Syntax));
    EXPECT_TRUE(
        refused(io::decodeMesh(plyHeader("ascii", 4'000'001, 0), "a.ply"), "", "4000000", ErrorCode::LimitExceeded));
}

TEST(DecodeMesh, RefusesEveryTruncationOfAPly) {
    const std::string face("\3\0\0\0\0\1\0\0\0\2\0\0\0", 13);
    for (const std::string& whole :
         {plyHeader("ascii", 3, 1) + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2",
          plyHeader("binary_little_endian", 3, 1) + bytesOf({0, 0, 0, 1, 0, 0, 0, 1, 0}) + face}) {
        EXPECT_TRUE(areaOf(decoded(whole, "a.ply")) == glm::vec3(0, 0, 0.5F));
        for (std::size_t length = 0; length < whole.size(); ++length) {
            EXPECT_TRUE(refused(io::decodeMesh(whole.substr(0, length), "a.ply"), "", "", ErrorCode::Syntax)) << length;
        }
    }
}

TEST(DecodeMesh, GivesOneSquareHoweverItIsSaved) {
    const auto files = seedFiles("mesh");
    EXPECT_GE(files.size(), 8U);
    for (const auto& [name, bytes] : files) {
        const Mesh mesh = decoded(bytes, name);
        EXPECT_EQ(mesh.positions.size(), 4U) << name;
        EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 4)) << name;
    }
}

TEST(DecodeMesh, ReadsAnStlAsPeopleSaveIt) {
    const std::string padded = seedFiles("mesh").at("binary.stl") + "\r\n";
    EXPECT_TRUE(areaOf(decoded(padded, "a.STL")) == glm::vec3(0, 0, 4));
    const std::string facet = "FACET NORMAL 0 0 1\r\nVERTEX 0 0 0\r\nVERTEX 2E+00 0 0\r\nVERTEX 2 2 0\r\nENDFACET\r\n";
    EXPECT_TRUE(areaOf(decoded(repeated("SOLID one vertex\r\n" + facet + "ENDSOLID\r\n", 2), "a.stl")) ==
                glm::vec3(0, 0, 4));
    EXPECT_TRUE(refused(io::decodeMesh("SOLID\r\n" + facet, "a.stl"), "", "cut short", ErrorCode::Syntax));
}

TEST(DecodeMesh, ReadsABinaryPlyWhateverItsFirstByte) {
    for (const std::string lineEnd : {"\n", "\r\n", "\r"}) {
        std::string header;
        for (const char letter : plyHeader("binary_little_endian", 1, 0))
            header += letter == '\n' ? lineEnd : std::string(1, letter);
        for (const std::string_view start :
             {std::string_view("\0\0", 2), {"\t\t"}, {"\n\n"}, {"\r\r"}, {"\r\n"}, {"\n\r"}, {"  "}}) {
            const std::string body = bytesOf({1, 2, 3}).replace(0, 2, start);
            const Mesh mesh = decoded(header + body, "a.ply");
            ASSERT_EQ(mesh.positions.size(), 1U);
            EXPECT_EQ(bytesOf({mesh.positions[0].x, mesh.positions[0].y, mesh.positions[0].z}), body);
        }
    }
}

TEST(DecodeMesh, ReadsThePlyElementsInAnyOrder) {
    const Mesh mesh = decoded(
        "ply\nformat ascii 1.0\nelement face 1\nproperty list uchar int vertex_index\nelement edge 1\nproperty int x\n"
        "element vertex 3\nproperty uchar green\nproperty float y\nproperty double x\nend_header\n"
        "3 0 1 2\n7\n255 0 0\n51 0 1\n0 1 0\n",
        "a.ply");
    EXPECT_TRUE(mesh == (Mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}, {{0, 1, 0}, {0, 0.2F, 0}, {0, 0, 0}}}));
}

TEST(DecodeMesh, ReadsPlyStripsWithRestartsAndJoins) {
    const auto header = [](const std::string& format) {
        return replaced(replaced(plyHeader(format, 6, 1), "face", "tristrips"), "uchar", "int");
    };
    const std::vector<float> ladder{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0, 1, 2, 0};
    for (const std::vector<int>& strips :
         {std::vector{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, -1, 4, 3, 5, -1}, {0, 1, 2, 3, 3, 2, 2, 3, 4, 5}}) {
        std::string text = header("ascii");
        for (const float coordinate : ladder) text += std::to_string(coordinate) + ' ';
        text += std::to_string(strips.size());
        for (const int index : strips) text += ' ' + std::to_string(index);
        const Mesh mesh = decoded(text, "a.ply");
        EXPECT_EQ(mesh.triangles.size(), 4U);
        EXPECT_TRUE(areaOf(mesh) == glm::vec3(0, 0, 2));
        const std::string binary =
            bytesOf(ladder) + bytesOf<int>({static_cast<int>(strips.size())}) + bytesOf<int>(strips);
        EXPECT_TRUE(decoded(header("binary_little_endian") + binary, "a.ply") == mesh);
    }
}

TEST(DecodeMesh, ReadsTheColoursOfABinaryStl) {
    const auto facet = [](float z, std::uint16_t color) {
        return bytesOf({0, 0, 1, 0, 0, z, 1, 0, z, 0, 1, z}) + bytesOf<std::uint16_t>({color});
    };
    std::string file = std::string(80, ' ') + bytesOf<std::uint32_t>({2}) + facet(0, 0xFC00) + facet(1, 0);
    EXPECT_TRUE(decoded(file, "a.stl").colors.at(0) == glm::vec3(1, 0, 0));
    const Mesh materialise = decoded(file.replace(0, 10, "COLOR=\x33\xFF\x33\xFF"), "a.stl");
    EXPECT_TRUE(materialise.colors.at(0) == glm::vec3(0, 0, 1));
    EXPECT_TRUE(materialise.colors.at(3) == glm::vec3(0.2F, 1, 0.2F));
}

TEST(DecodeMesh, ReadsAnObjFaceOfAsManyCornersAsTheLimit) {
    std::string vertices;
    std::string face = "f";
    for (std::size_t i = 0; i < limits::polygonCorners; ++i) {
        vertices += "v " + std::to_string(i) + ' ' + std::to_string(i * i) + " 0\n";
        face += ' ' + std::to_string(i + 1) + "/0/0";
    }
    EXPECT_EQ(decoded(vertices + face, "a.obj").triangles.size(), limits::polygonCorners - 2);
}

// The next tests' files give a corner at (x, y) the coordinates (x, y) / 4, and the normal (x, y, 1).
glm::vec2 flippedUvAt(const glm::vec3& position) {
    return {position.x / 4, 1 - position.y / 4};
}

glm::vec3 normalAt(const glm::vec3& position) {
    return {position.x, position.y, 1};
}

TEST(DecodeMesh, GivesEachCornerOfAnObjItsUvAndNormal) {
    const std::string vertices = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\n";  // They make a concave dart.
    const std::string attributes = "vt 0,5 1\nvt 1\nvt .5 .25 0\nvt 0 0\nvn 0 0 1\nvn 2 1 1\nvn 4 0 1\nvn 4 8 2\n";
    const Mesh plain = decoded(vertices + "f 1 2 3 4", "a.obj");
    EXPECT_TRUE(plain.cornerUvs.empty() && plain.cornerNormals.empty());
    for (const char* face : {"f 1/4/1 2/3/2 3/2/3 4/1/4", "l 1/1 2/1\nf -4/-1/-4 2/+3/2 \\\n3/-3/3 4/1/-1"}) {
        const Mesh mesh = decoded(vertices + attributes + face, "a.obj");
        expectCorners(mesh, flippedUvAt, normalAt);
        EXPECT_TRUE(mesh.positions == plain.positions && mesh.triangles == plain.triangles);
    }
}

TEST(DecodeMesh, KeepsASeamAtAWeldedVertexAndFillsInWhatIsMissing) {
    const Mesh mesh = decoded(
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 0\nvt 0.5 0.5\nvn 1 0 0\nvn 0 0 0\n"
        "f 1 2 3\nf 1/1 2/2/1 3//1\nf 1/2/2 3/9/9 2/x/0",
        "a.obj");
    EXPECT_EQ(mesh.positions.size(), 3U);
    const glm::vec2 none(0);
    EXPECT_TRUE(mesh.cornerUvs ==
                (std::vector<glm::vec2>{none, none, none, {1, 1}, {0.5, 0.5}, none, {0.5, 0.5}, none, none}));
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 z(0, 0, 1);
    EXPECT_TRUE(mesh.cornerNormals == (std::vector{z, z, z, z, x, x, -z, -z, -z}));
}

TEST(DecodeMesh, ReadsThePlyUvsOfVerticesOrOfFaces) {
    const auto ply = [](const std::string& u, const std::string& v, const std::string& faces, const std::string& body) {
        return "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
               "property float nx\nproperty float ny\nproperty float nz\nproperty float " +
               u + "\nproperty float " + v + "\n" + faces +
               "property list uchar int vertex_indices\nend_header\n"
               "0 0 0 0 0 1 0 0\n4 0 0 4 0 1 1 0\n4 2 0 4 2 1 1 .5\n0 2 0 0 2 1 0 .5\n" +
               body;
    };
    for (const std::string& file :
         {ply("s", "t", "element face 1\n", "4 0 1 2 3"), ply("u", "v", "element tristrips 1\n", "4 0 1 3 2"),
          ply("texture_u", "texture_v", "element face 1\n", "4 2 3 0 1"),
          ply("p", "q", "element face 2\nproperty list uchar float texcoord\n",
              "6 0 0 1 0 1 .5 3 0 1 2\n6 1 .5 0 .5 0 0 3 2 3 0")}) {
        expectCorners(decoded(file, "a.ply"), flippedUvAt, normalAt);
        EXPECT_EQ(*io::probeMesh(file, "a.ply"),
                  4 * 2 * sizeof(glm::vec3) + 2 * (sizeof(glm::uvec3) + 3 * (sizeof(glm::vec2) + sizeof(glm::vec3))));
    }
}

TEST(ProbeMesh, CountsTheUvsAndNormalsOfAnObj) {
    const std::string plain = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1/1/1 2/1/1 3/1/1\n";
    const std::size_t bytes = *io::probeMesh(plain, "a.obj");
    EXPECT_EQ(*io::probeMesh(plain + "vt 0 0", "a.obj"), bytes + 3 * sizeof(glm::vec2));
    EXPECT_EQ(*io::probeMesh(plain + "vn 0 0 1", "a.obj"), bytes + 3 * sizeof(glm::vec3));
}

TEST(DecodeMesh, RefusesAWordThatIsNoNumberInEveryTextFormat) {
    for (const std::string word : {"nan", "inf", "x", "1.2.3", "1e", "-", "1e999"}) {
        for (const auto& [name, text] :
             {std::pair("a.obj", "v 0 0 " + word),
              {"a.ply", plyHeader("ascii", 1, 0) + "0 0 " + word},
              {"a.stl", "solid\n" + repeated("vertex 0 0 " + word + "\n", 3) + "endsolid"}}) {
            EXPECT_TRUE(refused(io::decodeMesh(text, name), "", "finite", ErrorCode::Syntax)) << name << ' ' << word;
        }
    }
}

TEST(DecodeMesh, RefusesWhatWouldTakeFarMoreThanItsSize) {
    const auto isPastLimit = [](const std::string& bytes, const char* name, const char* words) {
        return refused(io::decodeMesh(bytes, name, readGltfBuffer), "", words, ErrorCode::LimitExceeded);
    };
    EXPECT_TRUE(isPastLimit("v 0 0 0\nf" + repeated(" 1", limits::polygonCorners + 1), "a.obj", "corners"));

    const std::string one = gltfWithNodes(R"([{"mesh": 0}])");
    EXPECT_TRUE(
        isPastLimit(replaced(one, R"(.bin", "byteLength": 84)", R"(.bin", "byteLength": 2e9)"), "a.gltf", "MiB"));
    const std::string unbacked = replaced(replaced(one, R"(, "COLOR_0": 1)", ""), R"("bufferView": 0,)", "");
    EXPECT_TRUE(isPastLimit(replaced(unbacked, R"("count": 3)", R"("count": 3e8)"), "a.gltf", "vertices"));

    std::string chain = "[";
    for (std::size_t i = 1; i <= limits::meshNesting; ++i) chain += R"({"children": [)" + std::to_string(i) + "]},";
    EXPECT_TRUE(isPastLimit(gltfWithNodes(chain + "{}]"), "a.gltf", "nested nodes"));
    for (const char* nodes : {R"([{"children": [1, 1]}, {"mesh": 0}])", R"([{"children": [0]}])"}) {
        EXPECT_TRUE(refused(io::decodeMesh(gltfWithNodes(nodes), "a.gltf"), "", "tree", ErrorCode::Syntax)) << nodes;
    }
}

TEST(Assets, IncludeMeshes) {
    const Result<Effect> effect =
        io::parseEffect(R"({"emitters": [{"birth": {"shape": {"type": "mesh", "file": "a.obj"}}}]})", "",
                        [](const std::string&) { return std::string(squareObj); });
    ASSERT_EQ(effect.message(), "");
    EXPECT_TRUE(*std::get<MeshShape>(effect->emitters[0].birth.shape).file.data == decoded(squareObj, "a.obj"));
}

}  // namespace
}  // namespace spindrift::test
