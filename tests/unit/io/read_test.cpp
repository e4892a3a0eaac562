#include "effect/refusal.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

namespace spindrift::test {
namespace {

constexpr std::string_view goodFile = R"({
  // A comment.
  "version": 1,
  "preview": { "background": "#000000", "camera": { "position": [0, 2, 9], "target": [0, 2, 0], "fov": 50 } },
  "emitters": [{
    "name": "fusée", /* Another. */
    "spawn": { "rate": 2, "duration": 10, "bursts": [{ "time": 0, "count": 1e3 }, { "count": 100.0 }] },
    "birth": { "shape": { "type": "sphere", "radius": 0.1 }, "speed": { "min": 9, "max": 11 }, "lifetime": "apex" },
    "motion": { "gravity": [0, -9.8, 0], "drag": 0.5, "orbit": { "speed": 20, "ramp": 2.5 } },
    "look": { "sprite": { "type": "glow", "falloff": "inverseSquare" }, "blend": "additive" }
  }]
})";

Result<Effect> parseEmitter(const std::string& members) {
    return io::parseEffect(R"({"emitters": [{)" + members + "}]}");
}

Look lookOf(const std::string& members) {
    const Result<Effect> effect = parseEmitter(R"("look": {)" + members + "}");
    EXPECT_EQ(effect.message(), "");
    return effect ? effect->emitters[0].look : Look{};
}

TEST(Read, FillsTheStructKeyForKey) {
    const Emitter emitter{
        .name = "fusée",
        .spawn = {.rate = 2, .duration = 10.0, .bursts = {{.count = 1000}, {.count = 100}}},
        .birth = {.shape = SphereShape{0.1F}, .speed = {9, 11}, .lifetime = Apex{}},
        .motion = {.gravity = {0, -9.8F, 0}, .drag = 0.5F, .orbit = Orbit{.speed = 20.0F, .ramp = 2.5F}},
        .look = {.sprite = GlowSprite{GlowFalloff::InverseSquare}, .blend = Blend::additive()}};
    const Result<Effect> effect = io::parseEffect(goodFile);
    ASSERT_EQ(effect.message(), "");
    EXPECT_TRUE(*effect == (Effect{{.camera = PreviewCamera{{0, 2, 9}, {0, 2, 0}, 50.0F}}, {emitter}}));
}

TEST(Read, TakesEveryFormOfAValue) {
    Value value(1);
    value.overLife = {{0, 1}, {1, 0}};
    EXPECT_TRUE(lookOf(R"("size": {"overLife": [[0, 1], [1, 0]]})").size == value);
    value.start = {2, 3};
    EXPECT_TRUE(lookOf(R"("size": {"min": 2, "max": 3, "overLife": [[0, 1], [1, 0]]})").size == value);
    value.end = 4.0F;
    value.overLife.clear();
    EXPECT_TRUE(lookOf(R"("size": {"start": {"min": 2, "max": 3}, "end": 4})").size == value);
    EXPECT_TRUE(lookOf(R"("size": 5)").size == Value(5));
}

TEST(Read, TakesEveryFormOfAColour) {
    EXPECT_TRUE(lookOf(R"("color": "#Ff3300")").color == Color(1, 0.2F, 0, 1));
    EXPECT_TRUE(lookOf(R"("color": "#00000033")").color == Color(0, 0, 0, 0.2F));
    EXPECT_TRUE(lookOf(R"("color": {"min": [4, 0, 0], "max": [0, 0, 1, 0]})").color ==
                ColorValue({4, 0, 0, 1}, {0, 0, 1, 0}));
}

TEST(Read, StartsFromTheDefaults) {
    EXPECT_TRUE(lookOf(R"("sprite": {}, "blend": {"destination": "one"})") == Look{.blend = Blend::additive()});
    EXPECT_TRUE(lookOf(R"("sprite": {"type": "ring", "halo": {}})").sprite == Sprite(RingSprite{}));
}

TEST(Read, SaysWhatIsWrongAndWhereOnce) {
    struct Case {
        const char* members;
        std::string path;
        const char* words;
        ErrorCode code = ErrorCode::InvalidValue;
    };
    const std::vector<Case> cases{
        {R"("birth": {"lifetme": 1})", "birth.lifetme", "\"lifetime\"", ErrorCode::UnknownKey},
        {R"("birth": {"dir": 1})", "birth.dir", "\"direction\"", ErrorCode::UnknownKey},
        {R"("birth": {"color": 1})", "birth.color", "\"look\" has", ErrorCode::UnknownKey},
        {R"("look": {"trail": 1})", "look.trail", "\"ribbon\"", ErrorCode::UnknownKey},
        {R"("look": {"Colour": 1})", "look.Colour", "\"color\"", ErrorCode::UnknownKey},
        {R"("a\nb": 1)", "a?b", "unknown", ErrorCode::UnknownKey},
        {R"("name": "a", "name": "a")", "name", "more than once", ErrorCode::Syntax},
        {R"("spawn": {"rate": -1})", "spawn.rate", "at least 0"},
        {R"("spawn": {"rate": "5"})", "spawn.rate", "a number, not \"5\""},
        {R"("spawn": {"rate": 1e30})", "spawn.rate", "limit", ErrorCode::LimitExceeded},
        {R"("capacity": 1e15)", "capacity", "67108864", ErrorCode::LimitExceeded},
        {R"("capacity": 1.5)", "capacity", "whole"},
        {R"("capacity": null)", "capacity", "not null"},
        {R"("spawn": {"bursts": [{"count": -1}]})", "spawn.bursts[0].count", "at least 0"},
        {R"("birth": {"speed": 1e300})", "birth.speed", "limit", ErrorCode::LimitExceeded},
        {R"("birth": {"speed": [1, 2]})", "birth.speed", "{min, max}, not an array"},
        {R"("birth": {"speed": {"min": 1}})", "birth.speed.max", "required"},
        {R"("birth": {"speed": {"min": 1, "max": true}})", "birth.speed.max", "not true"},
        {R"("birth": {"speed": {"start": 1, "end": 2}})", "birth.speed", "only a number or {min, max}"},
        {R"("birth": {"lifetime": "always"})", "birth.lifetime", R"("forever" or "apex")"},
        {R"("birth": {"shape": {"type": "ball", "radius": 1}})", "birth.shape.type", "\"sphere\""},
        {R"("birth": {"shape": "sphere"})", "birth.shape", "\"type\""},
        {R"("birth": {"follow": {}})", "birth.follow.type", R"("circle" or "pointer")"},
        {R"("birth": {"outward": 1})", "birth.outward", "true or false"},
        {R"("motion": {"gravity": [0, 1]})", "motion.gravity", "3 numbers, not an array of 2"},
        {R"("look": {"size": {}})", "look.size", "needs"},
        {R"("look": {"size": {"end": 1}})", "look.size.start", "required"},
        {R"("look": {"size": {"min": 1, "max": 2, "end": 1}})", "look.size", "not both"},
        {R"("look": {"size": {"overLife": [1]}})", "look.size.overLife[0]", "[at, value]"},
        {R"("look": {"color": "#12345g"})", "look.color", "#rrggbb"},
        {R"("look": {"blend": "add"})", "look.blend", "\"additive\""},
        {R"("look": {"sprite": {"type": "image"}})", "look.sprite.file", "required"},
        {R"("look": {"sprite": {"type": "image", "file": "a.png"}})", "look.sprite.file", "a.png", ErrorCode::File},
    };
    for (const Case& c : cases) EXPECT_TRUE(refused(parseEmitter(c.members), "emitters[0]." + c.path, c.words, c.code));
    EXPECT_TRUE(refused(io::parseEffect("[]"), "", "an object"));
    EXPECT_TRUE(refused(io::parseEffect("{}"), "emitters", "at least 1"));
}

TEST(Read, ReportsAllKindsOfErrorTogether) {
    const Result<Effect> effect = io::parseEffect(
        R"({"emitters": [{"nmae": "", "spawn": {"rate": -1}, "look": {"sprite": {"type": "image", "file": "a"}}}]})",
        "x.json");
    ASSERT_EQ(effect.errors().size(), 3U) << effect.message();
    for (const Error& error : effect.errors()) EXPECT_EQ(error.file, "x.json");
}

TEST(Read, RefusesANewerVersionBeforeAnythingElse) {
    EXPECT_TRUE(
        refused(io::parseEffect(R"({"novel": 1, "version": 2})"), "version", "version 2", ErrorCode::Unsupported));
    EXPECT_TRUE(refused(io::parseEffect(R"({"version": "1", "emitters": [{}]})"), "version", "must be 1"));
}

TEST(Read, PlacesASyntaxError) {
    EXPECT_TRUE(refused(io::parseEffect("{\r\n \"é\": x}"), "", "line 2, column 7", ErrorCode::Syntax));
    EXPECT_TRUE(refused(io::parseEffect("\xEF\xBB\xBF{]"), "", "line 1, column 2", ErrorCode::Syntax));
    EXPECT_TRUE(refused(io::parseEffect("[1e999]"), "", "overflow", ErrorCode::Syntax));
    EXPECT_TRUE(refused(io::parseEffect(std::string(goodFile) + '\0' + "rest"), "", "zero byte", ErrorCode::Syntax));
}

TEST(Read, RefusesEveryTruncation) {
    for (std::size_t length = 0; length < goodFile.size(); ++length) {
        EXPECT_TRUE(refused(io::parseEffect(goodFile.substr(0, length)), "", "line ", ErrorCode::Syntax)) << length;
    }
}

TEST(Read, IgnoresAByteOrderMarkAndLineEndings) {
    std::string text = "\xEF\xBB\xBF";
    for (const char byte : goodFile) text += byte == '\n' ? "\r\n" : std::string(1, byte);
    const Result<Effect> effect = io::parseEffect(text);
    ASSERT_EQ(effect.message(), "");
    EXPECT_TRUE(*effect == *io::parseEffect(goodFile));
}

TEST(Read, RefusesTextPastItsLimits) {
    const auto listOf = [](std::size_t count) {
        std::string text = R"({"emitters": [{})";
        for (std::size_t i = 1; i < count; ++i) text += ",{}";
        return text + "]}";
    };
    constexpr ErrorCode code = ErrorCode::LimitExceeded;
    EXPECT_TRUE(refused(io::parseEffect(std::string(200'000, '[')), "", "nested", code));
    EXPECT_TRUE(refused(io::parseEffect(std::string(limits::effectFileBytes + 1, ' ')), "", "16 MiB", code));
    EXPECT_TRUE(refused(io::parseEffect(listOf(limits::effectFileValues)), "", "values", code));
    EXPECT_TRUE(refused(io::parseEffect(listOf(limits::emitters + 1)), "emitters", "256", code));
    EXPECT_TRUE(io::parseEffect(listOf(limits::emitters)));
}

}  // namespace
}  // namespace spindrift::test
