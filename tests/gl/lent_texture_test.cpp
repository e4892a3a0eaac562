#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LentTextures);

/// Makes a texture one texel wide, which is freed with the context. Its first row is opaque red, and its second is
/// (0, 0.4, 0, 0.6).
GLuint twoRowTexture() {
    constexpr std::array<std::uint8_t, 8> texels{255, 0, 0, 255, 0, 102, 0, 153};
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

TEST_P(LentTextures, ASpriteIsWhiteExceptWhileItsTextureIsLent) {
    const GLuint texture = twoRowTexture();
    play(spriteOf(TextureSprite{.name = "flag", .aspect = 2}, 20));
    advance(0);
    engine().setTexture("other", texture);
    EXPECT_EQ(draw().extent(), dvec3(20, 40, 0));
    EXPECT_TRUE(isColor(draw().at(0, 1), dvec3(1)));
    engine().setTexture("flag", texture);
    EXPECT_TRUE(isColor(draw().at(0, 1), {1, 0, 0}));
    EXPECT_TRUE(isColor(draw().at(0, -2), {0, 0.4 * 0.6, 0}));
    engine().setTexture("flag", 0);
    EXPECT_TRUE(isColor(draw().at(0, 1), dvec3(1)));
}

TEST_P(LentTextures, MayBePremultipliedAndBottomUpAndOutliveTheEngine) {
    const GLuint texture = twoRowTexture();
    engine().setTexture("flag", texture);
    const Picture picture = render(spriteOf(TextureSprite{.name = "flag", .premultiplied = true, .bottomUp = true}, 20),
                                   0, {.background = {0, 0, 1, 1}});
    EXPECT_TRUE(isColor(picture.at(0, -5), {1, 0, 0}));
    EXPECT_TRUE(isColor(picture.at(0, 5), {0, 0.4, 0.4}));
    replaceEngine();
    EXPECT_TRUE(glIsTexture(texture));
}

}  // namespace
}  // namespace spindrift::test
