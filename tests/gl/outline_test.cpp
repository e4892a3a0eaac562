// A wide sprite is trimmed to an octagon, which must lose fragments and no light.
#include "harness/harness.hpp"

#include "context/gl_api.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Outlines);
SPINDRIFT_SUITE_ON(OutlineFragments, Backend::Gl);

/// Makes an image that is opaque in a disc off its centre, and at one far texel.
Asset<Image> blobImage(int side) {
    return imageOf(side, [side](dvec2 uv) {
        const bool isSpeck = glm::ivec2(uv * static_cast<double>(side)) == glm::ivec2(side / 8, side / 2);
        return glm::dvec4(1, 1, 1, isSpeck || glm::distance(uv, dvec2(0.6, 0.35)) < 0.3 ? 1 : 0);
    });
}

/// A view that claims multisampling gets quads.
Shot withQuads(Shot shot = {}) {
    shot.view.framebuffer = FramebufferInfo{.multisampled = true};
    return shot;
}

TEST_P(Outlines, ChangeNoPixel) {
    const Shot wideShot{flatView({200, 200})};
    for (const Sprite& sprite :
         {Sprite(DiscSprite{}), Sprite(GlowSprite{}), Sprite(RingSprite{}), Sprite(ImageSprite{.file = blobImage(16)}),
          Sprite(ImageSprite{.file = blobImage(512)})}) {
        for (const float size : {26.0F, 70.0F, 150.0F}) {
            Emitter emitter = spriteOf(sprite, size);
            emitter.look.rotation = 25;
            // Snapping the corners of other triangles moves a steep edge by up to 1/256 of a pixel each way.
            EXPECT_TRUE(render(emitter, 0, wideShot).matches(render(emitter, 0, withQuads(wideShot)), 3))
                << sprite.index() << ", " << size;
        }
    }
}

TEST_P(Outlines, ACoveringTriangleShowsWhatAQuadDoesWithStraightAlpha) {
    for (const Sprite& sprite : {Sprite(DiscSprite{}), Sprite(GlowSprite{})}) {
        for (const BlendFactor source : {BlendFactor::One, BlendFactor::SourceAlpha}) {
            Emitter emitter = spriteOf(sprite, 6.5F);
            emitter.birth.position = {0.1F, 0.4F, 0};
            emitter.look.blend = {source, BlendFactor::One, Premultiply::None};
            EXPECT_TRUE(render(emitter).matches(render(emitter, 0, withQuads()), 1)) << sprite.index();
        }
    }
}

TEST_P(Outlines, HoldEveryFrameOfAFlipbook) {
    const auto dotInOwnCorner = [](dvec2 uv) {
        return glm::dvec4(1, 1, 1, glm::distance(glm::abs(uv - 0.5), dvec2(0.33, 0.25)) < 0.08 ? 1 : 0);
    };
    Emitter emitter = spriteOf(ImageSprite{.file = imageOf(64, dotInOwnCorner)}, 120);
    emitter.look.flipbook = Flipbook{.columns = 2, .rows = 2};
    emitter.look.sort = Sort::Depth;
    for (const double seconds : {1, 4, 6, 9}) {
        const Picture picture = render(emitter, seconds);
        EXPECT_GT(picture.light(), 500);
        EXPECT_TRUE(picture.matches(render(emitter, seconds, withQuads()), 3)) << seconds;
    }
}

TEST_P(OutlineFragments, AreThoseOfTheOctagonRoundADisc) {
    play(spriteOf(DiscSprite{}, 200));
    advance(0);
    GLuint query = 0;
    glGenQueries(1, &query);
    draw({flatView({256, 256})}, [query] { glBeginQuery(GL_SAMPLES_PASSED, query); });
    glEndQuery(GL_SAMPLES_PASSED);
    GLuint fragments = 0;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &fragments);
    // A regular octagon of width w has the area 2 (sqrt 2 - 1) w^2. The margins add up to two pixels each side.
    const double share = 2 * (std::numbers::sqrt2 - 1);
    EXPECT_GT(fragments, share * 200 * 200);
    EXPECT_LT(fragments, share * 204 * 204);
}

}  // namespace
}  // namespace spindrift::test
