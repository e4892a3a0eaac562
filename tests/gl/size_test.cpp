#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Sizes);

TEST_P(Sizes, TheSizeIsTheFullWidth) {
    Emitter emitter = spriteOf(SquareSprite{}, 30);
    emitter.birth.position = {20, -11, 0};
    EXPECT_TRUE(render(emitter).matches(
        [](dvec2 point) { return dvec3(std::abs(point.x - 20) < 15 && std::abs(point.y + 11) < 15 ? 1 : 0); }, 0));
}

TEST_P(Sizes, ASpriteWiderThanAnyPointCoversItsFullSize) {
    const Shot wide{.view = flatView({4096, 8})};
    EXPECT_EQ(render(spriteOf(SquareSprite{}, 4000), 0, wide).extent(), dvec3(4000, 8, 0));
}

TEST_P(Sizes, ASpriteCentredOutsideAnyEdgeShowsItsPart) {
    for (const vec3& side : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0)}) {
        Emitter emitter = spriteOf(SquareSprite{}, 100);
        emitter.birth.position = side * (64.0F + 25);
        EXPECT_NEAR(render(emitter).light(), 25 * 100, 1) << side.x << ' ' << side.y;
    }
}

TEST_P(Sizes, BelowAPixelBrightnessKeepsFallingWithArea) {
    // Many sprites lie at random offsets within their pixels, so that the mean light of one is its area.
    for (const auto& [sprite, fill] : {std::pair<Sprite, double>{SquareSprite{}, 1}, {DiscSprite{}, pi / 4}}) {
        for (const float size : {1.5F, 1.0F, 0.7F, 0.5F, 0.3F}) {
            Emitter emitter = burstOf(1000);
            emitter.birth.shape = RectangleShape{.size = {250, 250}};
            emitter.look = {.size = size, .sprite = sprite, .blend = Blend::additive()};
            const double area = 1000 * fill * size * size;
            EXPECT_NEAR(render(emitter, 0, {.view = flatView({256, 256})}).light(), area, 0.1 * area)
                << "size " << size << " of sprite " << sprite.index();
        }
    }
}

TEST_P(Sizes, SmallSoftSpritesKeepTheLightThatTheirAreaGives) {
    const Gradient fade{{0, Color(1)}, {1, Color(1, 1, 1, 0)}};
    Emitter emitter = burstOf(500);
    emitter.birth.shape = RectangleShape{.size = {250, 250}};
    for (const float size : {4.0F, 2.0F, 1.0F}) {
        emitter.look = {.size = size, .sprite = GradientSprite{fade}, .blend = Blend::additive()};
        const double volume = 500 * pi * size * size / 12;
        EXPECT_NEAR(render(emitter, 0, {.view = flatView({256, 256})}).light(), volume, 0.1 * volume) << size;
    }
}

TEST_P(Sizes, ZeroOrLessDrawsNothing) {
    for (const Sprite& sprite : std::vector<Sprite>{DiscSprite{}, SquareSprite{}, RingSprite{}, GlowSprite{}}) {
        Emitter emitter = spriteOf(sprite, 0);
        emitter.birth.position = {0.5F, 0.5F, 0};
        EXPECT_EQ(render(emitter).light(), 0) << sprite.index();
        emitter.look.size = -10;
        EXPECT_EQ(render(emitter).light(), 0) << sprite.index();
    }
}

TEST_P(Sizes, AnEndBelowZeroCountsAsZero) {
    Emitter emitter = spriteOf(SquareSprite{}, 0);
    emitter.look.size = fromTo(12.0F, -30.0F);
    EXPECT_NEAR(render(emitter, 5).light(), 6 * 6, 1);
}

TEST_P(Sizes, RunFromStartToEndTimesTheirCurve) {
    Emitter emitter = spriteOf(SquareSprite{}, 0);
    emitter.look.size = fromTo(20.0F, 60.0F);
    emitter.look.size.overLife = {{0.2F, 2}, {0.4F, 1}, {0.8F, 0.5F}};
    for (const auto& [age, width] : {std::pair{1, 48}, {3, 48}, {5, 35}, {9, 28}}) {
        EXPECT_NEAR(render(emitter, age).extent().x, width, 1) << age;
    }
}

TEST_P(Sizes, AnInstancesScaleAppliesToWorldUnitsAlone) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    const EffectId effect = load(emitter);
    play(effect, {glm::scale(glm::mat4(1), vec3(3))});
    advance(0);
    EXPECT_EQ(draw().extent(), dvec3(30, 30, 0));
    emitter.look.sizeUnit = SizeUnit::Pixels;
    edit(effect, emitter);
    EXPECT_EQ(draw().extent(), dvec3(10, 10, 0));
}

}  // namespace
}  // namespace spindrift::test
