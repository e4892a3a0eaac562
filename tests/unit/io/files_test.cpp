#include "effect/refusal.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <sys/stat.h>

#include <fstream>
#include <random>

namespace spindrift::test {
namespace {

namespace fs = std::filesystem;

/// An uncompressed TGA of one column, stored bottom row first: opaque blue, then half-transparent red.
std::string columnTga() {
    return {
        "\0\0\2\0\0\0\0\0\0\0\0\0"
        "\1\0\2\0\x20\x08"
        "\xff\0\0\xff"
        "\0\0\xff\x80",
        26};
}

Image columnImage() {
    return {1, 2, {255, 0, 0, 128, 0, 0, 255, 255}};
}

std::string emitterWithImage(const std::string& file) {
    return R"({"look": {"sprite": {"type": "image", "file": ")" + file + R"("}}})";
}

const Asset<Image>& imageOf(const Emitter& emitter) {
    return std::get<ImageSprite>(emitter.look.sprite).file;
}

class Files : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(folder_); }

    fs::path save(const fs::path& name, const std::string& bytes) const {
        fs::create_directories((folder_ / name).parent_path());
        std::ofstream(folder_ / name, std::ios::binary) << bytes;
        return folder_ / name;
    }

    fs::path folder_ = fs::path(testing::TempDir()) / ("spindrift-" + std::to_string(std::random_device()()));
};

TEST(DecodeImage, GivesStraightRgbaTopRowFirst) {
    const Result<Image> image = io::decodeImage(columnTga());
    ASSERT_EQ(image.message(), "");
    EXPECT_TRUE(*image == columnImage());
}

TEST(DecodeImage, RefusesWhatIsNoImageOrTooLarge) {
    std::string wide = columnTga();
    wide[13] = '\x20';
    EXPECT_TRUE(refused(io::decodeImage(wide), "", "8192", ErrorCode::LimitExceeded));
    EXPECT_TRUE(refused(io::decodeImage("%PDF-1.7"), "", "PNG", ErrorCode::Syntax));
    EXPECT_TRUE(refused(io::decodeImage({}), "", "PNG", ErrorCode::Syntax));
}

TEST(DecodeImage, RefusesEveryTruncation) {
    const std::string whole = columnTga();
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_TRUE(refused(io::decodeImage(whole.substr(0, length)), "", "", ErrorCode::Syntax)) << length;
    }
}

TEST(Assets, AreReadOnceAndWrittenBackAsTheyWereNamed) {
    std::vector<std::string> asked;
    const io::FileReader reader = [&asked](const std::string& name) {
        asked.push_back(name);
        return Result<std::string>(columnTga());
    };
    const Result<Effect> effect = io::parseEffect(
        R"({"emitters": [)" + emitterWithImage(R"(a\\b.tga)") + "," + emitterWithImage("a/b.tga") + "]}", "", reader);
    ASSERT_EQ(effect.message(), "");
    EXPECT_EQ(asked, std::vector<std::string>{"a/b.tga"});
    EXPECT_EQ(imageOf(effect->emitters[0]).file, R"(a\b.tga)");
    EXPECT_EQ(imageOf(effect->emitters[0]).data, imageOf(effect->emitters[1]).data);
    EXPECT_TRUE(*io::parseEffect(io::toJson(*effect), "", reader) == *effect);
}

TEST_F(Files, AreFoundBesideTheEffectWhateverTheirNames) {
    save(u8"mes effets/étincelles/火.TGA", columnTga());
    const std::string text = R"({"emitters": [)" + emitterWithImage(R"(étincelles\\火.TGA)") + "]}";
    const Result<Effect> effect = io::readEffect(save(u8"mes effets/fusée.json", text));
    ASSERT_EQ(effect.message(), "");
    EXPECT_TRUE(*imageOf(effect->emitters[0]).data == columnImage());
}

TEST_F(Files, AreNamedWhenTheyCannotBeRead) {
    const fs::path file = save("a.json", R"({"emitters": [)" + emitterWithImage("gone.png") + "]}");
    const Result<Effect> effect = io::readEffect(file);
    ASSERT_TRUE(refused(effect, "emitters[0].look.sprite.file", "gone.png", ErrorCode::File));
    EXPECT_EQ(fs::path(effect.errors()[0].file), file);
    EXPECT_TRUE(refused(io::readEffect(folder_ / "gone.json"), "", "cannot be read", ErrorCode::File));
    EXPECT_TRUE(refused(io::readEffect(folder_), "", "cannot be read", ErrorCode::File));
    fs::resize_file(file, limits::effectFileBytes + 1);
    EXPECT_TRUE(refused(io::readEffect(file), "", "16 MiB", ErrorCode::LimitExceeded));
}

TEST_F(Files, OutsideItsFolderAreRefusedByAConfinedReader) {
    const fs::path secret = save("effects-private/photo.tga", "secret");
    save("effects/art/dot.tga", "dot");
    fs::create_symlink(secret, folder_ / "effects/photo.tga");
    fs::create_directory_symlink(secret.parent_path(), folder_ / "effects/out");
    fs::create_symlink("art/dot.tga", folder_ / "effects/dot.tga");
    fs::create_directory_symlink("effects", folder_ / "shortcut");
    const io::FileReader read = io::confinedFolderReader(folder_ / "shortcut");
    for (const char* name : {"art/dot.tga", "art/../dot.tga", "dot.tga"}) {
        const Result<std::string> bytes = read(name);
        EXPECT_EQ(bytes ? *bytes : bytes.message(), "dot") << name;
    }
    for (const char* name : {"../effects-private/photo.tga", secret.c_str(), "photo.tga", "out/photo.tga"}) {
        EXPECT_TRUE(refused(read(name), "", "outside", ErrorCode::File)) << name;
    }
}

TEST_F(Files, ThatNeverEndAreRefusedUnopened) {
    const fs::path file = save("a.json", R"({"emitters": [)" + emitterWithImage("pipe.png") + "]}");
    ASSERT_EQ(mkfifo((folder_ / "pipe.png").c_str(), 0600), 0);
    EXPECT_TRUE(refused(io::readEffect(file), "emitters[0].look.sprite.file", "regular file", ErrorCode::File));
    EXPECT_TRUE(refused(io::readEffect("/dev/zero"), "", "regular file", ErrorCode::File));
}

}  // namespace
}  // namespace spindrift::test
