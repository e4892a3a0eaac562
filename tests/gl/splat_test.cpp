// Drawing by compute must give the picture that triangles give, or step aside.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/host_state.hpp"

#include <array>

namespace spindrift::test {
namespace {

/// The sprites lie in front of and behind z = 0, and some beyond the view's edges.
Emitter crowdOf(const Sprite& sprite, const Color& color = {0.05F, 0.03F, 0.01F, 1}) {
    Emitter emitter = burstOf(6000);
    emitter.birth.shape = BoxShape{.size = {140, 140, 1}};
    emitter.look = {.size = {1, 5}, .color = color, .sprite = sprite, .blend = Blend::additive()};
    return emitter;
}

Emitter wallOnTheLeft() {
    Emitter wall = spriteOf(SquareSprite{}, 64);
    wall.birth.position.x = -20;
    wall.look.color = Color(0, 0, 0.5F, 1);
    wall.look.depthWrite = true;
    return wall;
}

class Splatting : public EngineTest {
protected:
    void SetUp() override {
        if (!isAtLeast(43, 31)) GTEST_SKIP() << "The context has no compute shaders";
    }

    struct Drawn {
        std::vector<glm::vec4> pixels;
        std::size_t dispatches;
    };

    std::uint32_t instances = 1;

    Drawn drawIn(const Effect& effect, bool useCompute, GLenum format, const std::function<void()>& prepare,
                 const View& view = flatView()) {
        replaceEngine({}, {.useCompute = useCompute});
        const EffectId loaded = must(engine().load(effect));
        for (std::uint32_t seed = 1; seed <= instances; ++seed) play(loaded, {.seed = seed});
        advance(0.5);
        bindNewTarget(format);
        if (prepare) prepare();
        takeGlTraffic();
        must(engine().draw(view));
        Drawn drawn{std::vector<glm::vec4>(std::size_t{128} * 128), takeGlTraffic().dispatches};
        if (format == GL_RGBA16F) {
            glReadPixels(0, 0, 128, 128, GL_RGBA, GL_FLOAT, drawn.pixels.data());
        } else {
            std::vector<glm::u8vec4> bytes(drawn.pixels.size());
            glReadPixels(0, 0, 128, 128, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
            for (std::size_t i = 0; i < bytes.size(); ++i) drawn.pixels[i] = glm::vec4(bytes[i]) / 255.0F;
        }
        return drawn;
    }

    /// Triangles' corners snap to 1/256 of a pixel, which moves about that share of a sprite's edge pixels, and a
    /// rounding may go either way. Both are well within a hundredth of the light.
    void expectAsTriangles(const Effect& effect, const std::function<void()>& prepare = {}, GLenum format = GL_RGBA8,
                           const View& view = flatView()) {
        const Drawn expected = drawIn(effect, false, format, prepare, view);
        const Drawn actual = drawIn(effect, true, format, prepare, view);
        EXPECT_EQ(expected.dispatches, 0U);
        EXPECT_EQ(actual.dispatches, 1U);
        double light = 0;
        double difference = 0;
        for (std::size_t i = 0; i < actual.pixels.size(); ++i) {
            light += expected.pixels[i].r + expected.pixels[i].g;
            difference += glm::dot(glm::vec3(glm::abs(actual.pixels[i] - expected.pixels[i])), glm::vec3(1, 1, 0));
        }
        EXPECT_GT(light, 20);
        EXPECT_LT(difference, 0.01 * light);
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(Splatting);

TEST_P(Splatting, ServesEverySprite) {
    const Color bright{0.4F, 0.2F, 0.1F, 1};
    for (const Sprite& sprite : {Sprite(SquareSprite{}), Sprite(DiscSprite{}), Sprite(GlowSprite{}),
                                 Sprite(RingSprite{}), Sprite(ImageSprite{.file = uvImage()})}) {
        SCOPED_TRACE(sprite.index());
        Emitter crowd = crowdOf(sprite, bright);
        crowd.look.rotation = {0, 360};
        expectAsTriangles(effectOf(crowd));
    }
}

TEST_P(Splatting, ServesStretchedAndLitSpritesInPerspectiveAndFog) {
    Emitter crowd = crowdOf(DiscSprite{}, {0.4F, 0.2F, 0.1F, 1});
    crowd.birth.spread = 180;
    crowd.birth.speed = Range(1, 4);
    crowd.birth.lifetime = Range(1);
    crowd.look.facing = FaceVelocity{.stretch = 0.5F};
    crowd.look.lighting = 0.5F;
    View view = perspectiveView(80);
    view.fog.density = 0.005F;
    expectAsTriangles(effectOf(crowd), {}, GL_RGBA8, view);
}

TEST_P(Splatting, ServesACrowdOfSmallInstances) {
    Emitter few = crowdOf(SquareSprite{});
    few.spawn.bursts = {{.count = 100}};
    few.look.size = {0.3F, 0.6F};
    few.look.color = Color(1, 0.5F, 0, 1);
    few.look.opacity = fromTo(1.0F, 0.0F);
    instances = 60;
    expectAsTriangles(effectOf(few));
}

TEST_P(Splatting, RespectsTheHostsDepthAndItsFunction) {
    const Effect effect = effectOf(wallOnTheLeft(), crowdOf(SquareSprite{}));
    expectAsTriangles(effect);
    expectAsTriangles(effect, [] {
        constexpr float nearest = 0;
        glClearBufferfv(GL_DEPTH, 0, &nearest);
        glDepthFunc(GL_GEQUAL);
    });
}

TEST_P(Splatting, TreatsEqualDepthsAsTheRasteriserDoes) {
    Emitter flat = crowdOf(SquareSprite{});
    flat.birth.shape = BoxShape{.size = {140, 140, 0}};
    for (const GLenum function : {GL_LESS, GL_LEQUAL})
        expectAsTriangles(effectOf(wallOnTheLeft(), flat), [function] { glDepthFunc(function); });
}

TEST_P(Splatting, KeepsToTheViewportAndTheScissor) {
    const auto confine = [] {
        glDisable(GL_SCISSOR_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glViewport(30, -10, 80, 100);
        glEnable(GL_SCISSOR_TEST);
        glScissor(40, 5, 60, 70);
    };
    expectAsTriangles(effectOf(wallOnTheLeft(), crowdOf(SquareSprite{})), confine, GL_RGBA8, flatView({80, 100}));
}

TEST_P(Splatting, SumsThousandsOfLayersExactly) {
    Emitter pile = burstOf(8192);
    pile.look = {
        .size = 2, .color = Color(1, 0.125F, 1.0F / 4096, 1), .sprite = SquareSprite{}, .blend = Blend::additive()};
    constexpr std::size_t middle = 64 * 128 + 64;
    const Drawn inFloats = drawIn(effectOf(pile), true, GL_RGBA16F, {});
    EXPECT_EQ(inFloats.dispatches, 1U);
    EXPECT_EQ(glm::vec3(inFloats.pixels[middle]), glm::vec3(8192, 1024, 2));
    EXPECT_EQ(drawIn(effectOf(pile), true, GL_RGBA8, {}).pixels[middle], glm::vec4(1, 1, 0, 1));
}

TEST_P(Splatting, AFullChannelSpillsIntoNoOther) {
    Emitter pile = burstOf(8192);
    pile.look = {.size = 2, .sprite = SquareSprite{}, .blend = {BlendFactor::One, BlendFactor::One, Premultiply::None}};
    constexpr std::size_t middle = 64 * 128 + 64;
    for (const glm::vec3& color : {glm::vec3(1, 0, 0), glm::vec3(0, 0.5F, 0), glm::vec3(0.004F, 0, 0.9F)}) {
        pile.look.color = Color(color, 1);
        const Drawn drawn = drawIn(effectOf(pile), true, GL_RGBA8, {});
        EXPECT_EQ(drawn.dispatches, 1U);
        EXPECT_EQ(glm::vec3(drawn.pixels[middle]), glm::ceil(color));
    }
}

TEST_P(Splatting, StepsAsideWhereItWouldBeSlowOrWrong) {
    const Effect effect = effectOf(crowdOf(DiscSprite{}));
    const auto enableSrgb = [] {
        if (GetParam() != Backend::Gles) glEnable(GL_FRAMEBUFFER_SRGB);
    };
    EXPECT_EQ(drawIn(effect, true, GL_RGBA8, {}, perspectiveView(0.25F)).dispatches, 0U) << "sprites near the eye";
    EXPECT_EQ(drawIn(effect, true, GL_SRGB8_ALPHA8, enableSrgb).dispatches, 0U) << "an sRGB target";
    EXPECT_EQ(drawIn(effect, true, GL_RGBA8, [] { glEnable(GL_STENCIL_TEST); }).dispatches, 0U) << "a stencil test";
}

TEST_P(Splatting, LeavesTheHostsStateAlone) {
    play(crowdOf(DiscSprite{}));
    advance(0);
    bindNewTarget(GL_RGBA8);
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        const RandomHostState host(seed);
        takeGlTraffic();
        must(engine().draw(flatView()));
        EXPECT_EQ(takeGlTraffic().dispatches, 1U);
        EXPECT_TRUE(host.isIntact()) << seed;
    }
}

}  // namespace
}  // namespace spindrift::test
