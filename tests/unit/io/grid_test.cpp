#include <spindrift/io.hpp>

#include <gtest/gtest.h>

#include <map>

namespace spindrift::test {
namespace {

const std::string twoVectors = "2,1,1,\n-1.0,0,0,\n1,2,3,\n0.5,0,0,\n0,-2.5e0,7,\n";

/// A BMP file of a black pixel and a white one.
std::string blackThenWhite() {
    std::string bytes(54, '\0');
    for (const auto& [at, value] :
         std::map<int, char>{{0, 'B'}, {1, 'M'}, {2, 62}, {10, 54}, {14, 40}, {18, 2}, {22, 1}, {26, 1}, {28, 24}}) {
        bytes[at] = value;
    }
    return bytes + std::string("\0\0\0\xFF\xFF\xFF\0\0", 8);
}

TEST(Grids, ReadsAVectorFieldHoweverItIsSaved) {
    const VectorField expected{{2, 1, 1}, {-1, 0, 0}, {1, 2, 3}, {{0.5F, 0, 0}, {0, -2.5F, 7}}};
    for (const std::string& text :
         {twoVectors, std::string("\xEF\xBB\xBF"
                                  "2.0, 1.0, 1.0\r\n-1 0 0\r\n+1 2 3\r\n.5 0 0\r\n0 -2.5 7")}) {
        const Result<VectorField> field = io::decodeVectorField(text);
        ASSERT_TRUE(field) << field.message();
        EXPECT_EQ(*field, expected);
    }
}

TEST(Grids, RefusesEveryTruncationAndOtherDamage) {
    for (std::size_t length = 0; length <= twoVectors.rfind('7'); ++length) {
        EXPECT_FALSE(io::decodeVectorField(twoVectors.substr(0, length))) << length;
    }
    EXPECT_EQ(io::decodeVectorField(twoVectors + "1").message(), "has more samples than its size says");
    EXPECT_EQ(io::decodeVectorField("2,1,1,oops").message(), "has something else than a number after 3 numbers");
    EXPECT_EQ(io::decodeVectorField("9999,9999,9999,0,0,0,1,1,1").errors().at(0).code, ErrorCode::LimitExceeded);
    EXPECT_EQ(io::decodeVectorField("1.5,1,1,0,0,0,1,1,1,0,0,0").errors().at(0).code, ErrorCode::Syntax);
}

TEST(Grids, AnEffectFileNamesGridsAndHooks) {
    const std::map<std::string, std::string> files{{"wind.fga", twoVectors},
                                                   {"rock.sdf", "2 2 2\n1 2 3\n0.5\n1 2 3 4 5 6 7 -8\n"},
                                                   {"hills.bmp", blackThenWhite()},
                                                   {"sway.glsl", "// text"}};
    const Result<Effect> effect =
        io::parseEffect(R"({"emitters": [{
        "motion": {"forces": [{"type": "field", "file": "wind.fga"}],
                   "colliders": [{"type": "volume", "file": "rock.sdf", "bounce": 0.5},
                                 {"type": "heightField", "file": "hills.bmp"}]},
        "hooks": {"update": "sway.glsl"}}]})",
                        "effect.json", [&](const std::string& name) { return files.at(name); });
    ASSERT_TRUE(effect) << effect.message();

    const Emitter& emitter = effect->emitters[0];
    EXPECT_EQ(std::get<FieldForce>(emitter.motion.forces[0]).file.data->values.size(), 2U);
    const auto& volume = std::get<VolumeCollider>(emitter.motion.colliders[0]);
    EXPECT_EQ(*volume.file.data, (DistanceGrid{{2, 2, 2}, {1, 2, 3}, {1.5F, 2.5F, 3.5F}, {1, 2, 3, 4, 5, 6, 7, -8}}));
    EXPECT_EQ(volume.surface.bounce, 0.5F);
    EXPECT_EQ(*std::get<HeightFieldCollider>(emitter.motion.colliders[1]).file.data, (HeightMap{{2, 1}, {0, 1}}));
    EXPECT_EQ(emitter.hooks.update->data->text, "// text");
}

}  // namespace
}  // namespace spindrift::test
