#include "effect/refusal.hpp"
#include "io/seeds.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

namespace spindrift::test {
namespace {

/// Only the header of a PNG of 8,192 pixels a side, so that decoding it would be another error.
Result<std::string> largestPngHeader(const std::string& /*name*/) {
    return seedFiles("image").at("alpha-rgba.png").substr(0, 16) + std::string("\0\0\x20\0\0\0\x20\0", 8);
}

std::string effectWithSprites(const std::vector<std::string>& files) {
    std::string text = R"({"emitters": [)";
    for (const std::string& file : files)
        text += R"({"look": {"sprite": {"type": "image", "file": ")" + file + R"("}}},)";
    return text + "{}]}";
}

TEST(Limits, DecodedBytesCountEveryUseBeforeAnyFileIsDecoded) {
    const std::string text = effectWithSprites({"a.png", "a.png", "./a.png", "b.png", "a.png", "c.png"});
    EXPECT_TRUE(refused(io::parseEffect(text, "", largestPngHeader), "emitters[4].look.sprite.file", "1024 MiB",
                        ErrorCode::LimitExceeded));
}

TEST(Limits, FileBytesAreAddedUpAndReadingStops) {
    int reads = 0;
    const io::FileReader reader = [&reads](const std::string& /*name*/) {
        ++reads;
        return largestPngHeader("")->append(limits::assetFileBytes / 2, '\0');
    };
    EXPECT_TRUE(refused(io::parseEffect(effectWithSprites({"a.png", "b.png", "c.png"}), "", reader),
                        "emitters[1].look.sprite.file", "160 MiB", ErrorCode::LimitExceeded));
    EXPECT_EQ(reads, 2);
}

TEST(Limits, AHeightMapIsRefusedByItsHeader) {
    EXPECT_TRUE(refused(io::decodeHeightMap(*largestPngHeader("")), "", "samples", ErrorCode::LimitExceeded));
}

TEST(Limits, NamesHaveALength) {
    const std::string name(limits::textBytes + 1, 'a');
    EXPECT_TRUE(refused(io::parseEffect(R"({"emitters": [{"name": ")" + name + R"("}]})"), "emitters[0].name", "1024",
                        ErrorCode::LimitExceeded));
    EXPECT_TRUE(
        refused(validate({.emitters = {{.name = name}}}), "emitters[0].name", "1024", ErrorCode::LimitExceeded));
}

TEST(Assets, ALoneBackslashInANameIsExplained) {
    EXPECT_TRUE(refused(io::parseEffect(effectWithSprites({R"(art\trail.png)"}), "", largestPngHeader),
                        "emitters[0].look.sprite.file", "backslash", ErrorCode::File));
}

TEST(Comments, AndStringsMayHoldEachOthersMarks) {
    const Result<Effect> effect =
        io::parseEffect("// \" /*\r{\"emitters\": /* \" // */ [{\"name\": \"a\\\"//b/*\"}]} // end");
    ASSERT_TRUE(effect) << effect.message();
    EXPECT_EQ(effect->emitters[0].name, "a\"//b/*");
}

}  // namespace
}  // namespace spindrift::test
