#include "effect/refusal.hpp"
#include "io/seeds.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <array>

namespace spindrift::test {
namespace {

/// Every seed shows four quarters, and the start of its name says which. -1 stands for any level.
std::array<int, 4> seedColor(const std::string& name, bool isRight, bool isBelow) {
    if (name.starts_with("grey")) return isRight || isBelow ? std::array{255, 255, 255, 255} : std::array{0, 0, 0, 255};
    if (isRight && isBelow)
        return name.starts_with("alpha") ? std::array{-1, -1, -1, 0} : std::array{255, 255, 255, 255};
    return {isRight || isBelow ? 0 : 255, isRight ? 255 : 0, isBelow ? 255 : 0, 255};
}

/// A JPEG blurs where the quarters meet, so only its corners count.
int worstSeedError(const std::string& name, const Image& image) {
    int worst = 0;
    for (int y = 0; y < image.height; y += name.ends_with(".jpg") ? image.height - 1 : 1) {
        for (int x = 0; x < image.width; x += name.ends_with(".jpg") ? image.width - 1 : 1) {
            const std::uint8_t* level = &image.rgba.at(4 * (y * image.width + x));
            for (const int wanted : seedColor(name, x >= image.width / 2, y >= image.height / 2)) {
                if (wanted >= 0) worst = std::max(worst, std::abs(*level - wanted));
                ++level;
            }
        }
    }
    return worst;
}

TEST(DecodeImage, GivesOnePictureHoweverItIsSaved) {
    const auto files = seedFiles("image");
    EXPECT_GE(files.size(), 39U);
    for (const auto& [name, bytes] : files) {
        const Result<Image> image = io::decodeImage(bytes);
        ASSERT_TRUE(image) << name << ": " << image.message();
        const bool isJpeg = name.ends_with(".jpg");
        EXPECT_EQ(std::pair(image->width, image->height), isJpeg ? std::pair(32, 16) : std::pair(7, 4)) << name;
        EXPECT_LE(worstSeedError(name, *image), isJpeg ? 4 : 0) << name;
        if (!name.starts_with("grey")) continue;
        const Result<HeightMap> map = io::decodeHeightMap(bytes);
        ASSERT_TRUE(map) << name;
        EXPECT_EQ(std::pair(map->values.front(), map->values.back()), std::pair(0.0F, 1.0F)) << name;
    }
}

TEST(DecodeImage, NeverMakesUpThePixelsOfAFileThatIsCutShort) {
    for (const auto& [name, bytes] : seedFiles("image")) {
        if (name == "color-extension.tga") continue;  // Without its footer it is a whole file of version 1.
        const Image whole = *io::decodeImage(bytes);
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            const Result<Image> image = io::decodeImage(bytes.substr(0, length));
            EXPECT_TRUE(!image || *image == whole) << name << ' ' << length;
        }
    }
}

TEST(DecodeImage, LeavesTransparentWhatAGifsFirstFrameDoesNotCover) {
    std::string wider = seedFiles("image").at("alpha-animated.gif");
    wider[6] = 8;
    wider[11] = 1;  // This is the index of the background colour.
    const Result<Image> image = io::decodeImage(wider);
    ASSERT_EQ(image.message(), "");
    EXPECT_EQ(image->rgba.at(4 * 6 + 3), 255);
    EXPECT_EQ(image->rgba.at(4 * 7 + 3), 0);
}

TEST(DecodeImage, RefusesAPngThatInflatesPastItsPixels) {
    // A block with fixed codes: a zero, then copies of 258 bytes that take 13 bits each.
    const std::string copies = repeated("\xA3\x60\x14\x8C\x82\x51\x30\x0A\x46\xC1\x28\x18\x05", 19);
    const std::string header = seedFiles("image").at("alpha-rgba.png").substr(0, 33);
    const std::string png = header + std::string("\0\0\0\xFCIDAT\x78\x01\x63\x18\x05", 13) + copies +
                            std::string("sum.\0\0\0\0IENDsum.", 16);
    EXPECT_TRUE(refused(io::decodeImage(png), "", "inflates", ErrorCode::Syntax));
}

TEST(DecodeImage, RefusesAJpegThatWouldHurtAndNamesTheKindsThatItLacks) {
    const std::string jpeg = seedFiles("image").at("grey-baseline.jpg");
    const std::string scan = jpeg.substr(jpeg.find("\xFF\xDA"), 10);
    EXPECT_TRUE(refused(io::decodeImage(replaced(jpeg, scan, repeated(scan, limits::jpegScans + 1))), "", "scans",
                        ErrorCode::LimitExceeded));
    EXPECT_TRUE(
        refused(io::decodeImage(replaced(jpeg, "\xFF\xC0", "\xFF\xC9")), "", "arithmetic", ErrorCode::Unsupported));
    std::string crowded = jpeg;
    crowded.replace(jpeg.find("\xFF\xC4") + 5, 2, "\xFF\xFF");
    EXPECT_TRUE(refused(io::decodeImage(crowded), "", "Huffman", ErrorCode::Syntax));
}

}  // namespace
}  // namespace spindrift::test
