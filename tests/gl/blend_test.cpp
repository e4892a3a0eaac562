#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Blending);

constexpr Color paint(0.9F, 0.5F, 0.2F, 0.6F);
constexpr Color canvas(0.2F, 0.4F, 0.8F, 0.8F);
constexpr std::array presets{Blend::alpha(), Blend::additive(), Blend::multiply()};

/// Applies the paint through a sprite that is half clear all over.
Emitter painted(const Blend& blend) {
    Emitter emitter = spriteOf(GradientSprite{{{0, Color(1, 1, 1, 0.5F)}, {1, Color(1, 1, 1, 0.5F)}}}, 20);
    emitter.look.color = paint;
    emitter.look.blend = blend;
    return emitter;
}

constexpr double coverage = 0.5 * paint.w;

TEST_P(Blending, ThePresetsCoverAddAndMultiply) {
    const auto blended = [&](const Blend& blend) { return render(painted(blend), 0, {.background = canvas}).at(0, 0); };
    EXPECT_TRUE(isColor(blended(Blend::alpha()), glm::mix(dvec3(canvas), dvec3(paint), coverage)));
    EXPECT_TRUE(isColor(blended(Blend::additive()), dvec3(canvas) + dvec3(paint) * coverage));
    EXPECT_TRUE(isColor(blended(Blend::multiply()), dvec3(canvas) * glm::mix(dvec3(1), dvec3(paint), coverage)));
}

TEST_P(Blending, PremultiplyChoosesTheAlphasThatDimTheColor) {
    for (const auto& [premultiply, dimming] :
         {std::pair{Premultiply::Both, coverage}, {Premultiply::SpriteOnly, 0.5}, {Premultiply::None, 1}}) {
        const Picture picture =
            render(painted({BlendFactor::One, BlendFactor::Zero, premultiply}), 0, {.background = canvas});
        EXPECT_TRUE(isColor(picture.at(0, 0), dvec3(paint) * dimming)) << dimming;
    }
}

TEST_P(Blending, EveryFactorIsGls) {
    const std::vector<std::pair<BlendFactor, dvec3>> factors{
        {BlendFactor::Zero, dvec3(0)},
        {BlendFactor::One, dvec3(1)},
        {BlendFactor::SourceColor, dvec3(paint)},
        {BlendFactor::OneMinusSourceColor, 1.0 - dvec3(paint)},
        {BlendFactor::SourceAlpha, dvec3(coverage)},
        {BlendFactor::OneMinusSourceAlpha, dvec3(1 - coverage)},
        {BlendFactor::DestinationAlpha, dvec3(canvas.a)},
        {BlendFactor::OneMinusDestinationAlpha, dvec3(1 - canvas.a)},
        {BlendFactor::DestinationColor, dvec3(canvas)},
        {BlendFactor::OneMinusDestinationColor, 1.0 - dvec3(canvas)},
        {BlendFactor::SourceAlphaSaturate, dvec3(std::min(coverage, 1.0 - canvas.a))},
    };
    for (const auto& [factor, weight] : factors) {
        const Picture picture =
            render(painted({factor, BlendFactor::Zero, Premultiply::None}), 0, {.background = canvas});
        EXPECT_TRUE(isColor(picture.at(0, 0), dvec3(paint) * weight)) << static_cast<int>(factor);
    }
}

TEST_P(Blending, ABlendThatReplacesReachesNoFurtherThanTheSprite) {
    Emitter emitter = spriteOf(SquareSprite{}, 2);
    emitter.look.blend = {BlendFactor::One, BlendFactor::Zero};
    EXPECT_TRUE(render(emitter, 0, {.background = Color(1)}).matches([](dvec2) { return dvec3(1); }, 0));
}

TEST_P(Blending, ASoftWhiteSpriteDarkensNothingOnWhite) {
    const GradientSprite soft{{{0, Color(1)}, {1, Color(1, 1, 1, 0)}}};
    for (const Sprite& sprite : std::vector<Sprite>{DiscSprite{}, RingSprite{}, GlowSprite{}, soft}) {
        for (const Blend& blend : presets) {
            Emitter emitter = spriteOf(sprite, 100);
            emitter.look.blend = blend;
            EXPECT_TRUE(render(emitter, 0, {.background = Color(1)}).matches([](dvec2) { return dvec3(1); }, 1))
                << sprite.index();
        }
    }
}

TEST_P(Blending, AlphaZeroChangesNothing) {
    for (const Blend& blend : presets) {
        Emitter emitter = painted(blend);
        emitter.look.color = Color(1, 0.5F, 4, 0);
        EXPECT_TRUE(render(emitter, 0, {.background = canvas}).matches([](dvec2) { return dvec3(canvas); }, 0));
    }
}

TEST_P(Blending, TheOldestIsDrawnFirstWhateverItsDepth) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.spawn = {.rate = 1};
    emitter.birth.velocity = vec3(0, 0, 1);
    emitter.look.color = fromTo(Color(1, 0, 0, 1), Color(0, 1, 0, 1));
    EXPECT_TRUE(isColor(render(emitter, 8.5).at(0, 0), {0.95, 0.05, 0}));
}

TEST_P(Blending, EmittersAreDrawnInTheirOrder) {
    Emitter under = spriteOf(SquareSprite{}, 20);
    under.birth.position = {0, 0, 5};
    Emitter over = spriteOf(SquareSprite{}, 10);
    over.look = {.size = 10, .color = Color(0, 0.5F, 1, 1), .blend = Blend::multiply()};
    const Picture picture = render(effectOf(under, over));
    EXPECT_TRUE(isColor(picture.at(0, 0), {0, 0.5, 1}));
    EXPECT_TRUE(isColor(picture.at(8, 0), dvec3(1)));
}

}  // namespace
}  // namespace spindrift::test
