#include "effect/refusal.hpp"
#include "io/seeds.hpp"

#include <spindrift/io.hpp>

#include <webp/encode.h>

namespace spindrift::test {
namespace {

using Levels = std::vector<std::uint8_t>;
using Words = std::vector<std::uint32_t>;

Levels pixelsOf(const std::string& bytes) {
    const Result<Image> image = io::decodeImage(bytes);
    EXPECT_EQ(image.message(), "");
    return image ? image->rgba : Levels();
}

/// `format` holds the pixel format's flags, its code, its bits and its four masks.
std::string ddsFile(std::uint32_t width, std::uint32_t height, Words format, const std::string& data) {
    Words header{124, 0x1007, height, width};
    header.resize(18);
    header.push_back(32);
    header.insert(header.end(), format.begin(), format.end());
    header.resize(31);
    return "DDS " + bytesOf<std::uint32_t>(header) + data;
}

Words fourCc(std::string_view code) {
    return {4, static_cast<std::uint32_t>(code[0] | code[1] << 8 | code[2] << 16 | code[3] << 24)};
}

std::string dx10File(std::uint32_t width, std::uint32_t format, const std::string& data) {
    return ddsFile(width, 1, fourCc("DX10"), bytesOf<std::uint32_t>({format, 3, 0, 1, 0}) + data);
}

std::string riffChunk(const std::string& name, const std::string& data) {
    return name + bytesOf<std::uint32_t>({static_cast<std::uint32_t>(data.size())}) + data +
           std::string(data.size() % 2, '\0');
}

std::string webpFile(const Levels& rgba, int width, bool isLossy) {
    std::uint8_t* bytes = nullptr;
    const int height = static_cast<int>(rgba.size()) / 4 / width;
    const std::size_t size = isLossy ? WebPEncodeRGBA(rgba.data(), width, height, 4 * width, 100, &bytes)
                                     : WebPEncodeLosslessRGBA(rgba.data(), width, height, 4 * width, &bytes);
    std::string file(reinterpret_cast<const char*>(bytes), size);
    WebPFree(bytes);
    return file;
}

TEST(Dds, DecompressesBlocksThatOverhangTheImage) {
    // The colours are red and blue, and the first two pixels take one each. Their alphas are 255 and 51.
    const std::string colors = bytesOf<std::uint16_t>({0xF800, 0x001F, 0b0100, 0});
    const std::string explicitAlpha = bytesOf<std::uint32_t>({0x3F, 0}) + colors;
    const std::string blendedAlpha = bytesOf<std::uint8_t>({255, 51, 0b001000, 0, 0, 0, 0, 0}) + colors;
    const Levels opaque{255, 0, 0, 255, 0, 0, 255, 255};
    const Levels faint{255, 0, 0, 255, 0, 0, 255, 51};
    EXPECT_EQ(pixelsOf(ddsFile(2, 1, fourCc("DXT1"), colors + "mipmaps")), opaque);
    EXPECT_EQ(pixelsOf(ddsFile(2, 1, fourCc("DXT3"), explicitAlpha)), faint);
    EXPECT_EQ(pixelsOf(ddsFile(2, 1, fourCc("DXT5"), blendedAlpha)), faint);
    EXPECT_EQ(pixelsOf(dx10File(2, 71, colors)), opaque);
    EXPECT_EQ(pixelsOf(dx10File(2, 74, explicitAlpha)), faint);
    EXPECT_EQ(pixelsOf(dx10File(2, 78, blendedAlpha)), faint);
    // A red of 3 in 31 is 24 in 255, which is 120 before it is multiplied by an alpha of a fifth.
    EXPECT_EQ(pixelsOf(ddsFile(1, 1, fourCc("DXT2"), bytesOf<std::uint32_t>({3, 0, 3U << 11U, 0}))),
              Levels({120, 0, 0, 51}));
}

TEST(Dds, UnpacksPlainPixels) {
    const std::string bytes("\1\2\3\4");
    EXPECT_EQ(pixelsOf(ddsFile(1, 1, {0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, bytes)), Levels({3, 2, 1, 4}));
    EXPECT_EQ(pixelsOf(ddsFile(1, 1, {0x40, 0, 24, 0xFF0000, 0xFF00, 0xFF}, bytes)), Levels({3, 2, 1, 255}));
    EXPECT_EQ(pixelsOf(ddsFile(1, 1, {0x20001, 0, 16, 0xFF, 0, 0, 0xFF00}, bytes)), Levels({1, 1, 1, 2}));
    EXPECT_EQ(pixelsOf(ddsFile(1, 1, {2, 0, 8, 0, 0, 0, 0xFF}, bytes)), Levels({255, 255, 255, 1}));
    EXPECT_EQ(pixelsOf(dx10File(1, 28, bytes)), Levels({1, 2, 3, 4}));
    EXPECT_EQ(pixelsOf(dx10File(1, 87, bytes)), Levels({3, 2, 1, 4}));
}

TEST(Dds, NamesAFormatThatItLacks) {
    const std::string block(16, '\0');
    EXPECT_TRUE(refused(io::decodeImage(dx10File(1, 98, block)), "", "DXGI format 98", ErrorCode::Unsupported));
    EXPECT_TRUE(refused(io::decodeImage(ddsFile(1, 1, fourCc("ATI2"), block)), "", "ATI2", ErrorCode::Unsupported));
    EXPECT_TRUE(
        refused(io::decodeImage(ddsFile(8193, 1, fourCc("DXT1"), block)), "", "8192", ErrorCode::LimitExceeded));
}

TEST(Webp, KeepsTheAlphaOfALossyImage) {
    const Levels pixel = pixelsOf(webpFile({128, 128, 128, 77}, 1, true));
    ASSERT_EQ(pixel.size(), 4U);
    // Luma is stored in 220 levels, and then quantised.
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(pixel[i], 128, 2);
    EXPECT_EQ(pixel[3], 77);
}

TEST(Webp, GivesTheFirstFrameOfAnAnimationOnItsCanvas) {
    // A frame's header has its offset in pairs of pixels, its size less one and its duration, in three bytes each.
    const auto frame = [](const Levels& rgba) {
        return riffChunk("ANMF", std::string(16, '\0').replace(0, 1, "\1") + webpFile(rgba, 1, false).substr(12));
    };
    const std::string canvas =
        riffChunk("VP8X", std::string("\x12\0\0\0\2\0\0\0\0\0", 10)) + riffChunk("ANIM", std::string(6, '\0'));
    EXPECT_EQ(pixelsOf(riffChunk("RIFF", "WEBP" + canvas + frame({1, 2, 3, 4}) + frame({5, 6, 7, 8}))),
              Levels({0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4}));
}

TEST(Webp, IsRefusedByTheSizeInItsHeader) {
    EXPECT_TRUE(
        refused(io::decodeImage(webpFile(Levels(4 * 8193), 8193, false)), "", "8192", ErrorCode::LimitExceeded));
}

}  // namespace
}  // namespace spindrift::test
