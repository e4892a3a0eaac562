#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Bands);

Emitter beamOf(const Beam& beam, float width) {
    Emitter emitter = spriteOf(SquareSprite{}, width);
    emitter.birth.position = {-50, 0, 0};
    emitter.look.beam = beam;
    return emitter;
}

/// Returns the middle of the light in one column of pixels.
double heightAt(const Picture& picture, double x) {
    dvec2 sum(0);
    for (int y = -64; y < 64; ++y) sum += picture.at(x, y).x * dvec2(y + 0.5, 1);
    return sum.x / sum.y;
}

TEST_P(Bands, AStripJoinsParticlesInOrderOfBirth) {
    Emitter emitter = spriteOf(ImageSprite{.file = uvImage()}, 64);
    emitter.spawn.bursts[0].count = 5;
    emitter.birth.shape = LineShape{.from = {-40, 0, 0}, .to = {40, 0, 0}};
    emitter.birth.places = 5;
    emitter.look.strip = Strip{};
    const auto expected = [](dvec2 at) {
        return std::abs(at.x) < 40 && std::abs(at.y) < 32 ? dvec3(0.5 + at.x / 80, 0.5 - at.y / 64, 0) : dvec3(0);
    };
    EXPECT_TRUE(render(emitter, 1).matches(expected, 3));
}

TEST_P(Bands, AStripEndsAtItsLivingParticlesAndKeepsToItsInstance) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.spawn = streamOf(10).spawn;
    emitter.birth.lifetime = Range(1);
    emitter.birth.velocity = vec3(-60, 0, 0);
    emitter.look.strip = Strip{};
    const EffectId effect = load(emitter);
    play(effect, {.worldFromLocal = placedAt({0, 30, 0})});
    play(effect, {.worldFromLocal = placedAt({0, -30, 0})});
    advance(2.05, atFps(60));
    EXPECT_TRUE(draw().matches(
        [](dvec2 at) { return dvec3(std::abs(at.x + 30) < 27 && std::abs(std::abs(at.y) - 30) < 5 ? 1 : 0); }, 0));
}

TEST_P(Bands, ABeamEndsAtAPointThatTheHostMoves) {
    Emitter emitter = beamOf({.space = Space::World}, 10);
    emitter.bind = {{"target", "look.beam.to"}};
    const InstanceId instance = play(emitter, {.worldFromLocal = placedAt({10, -30, 0})});
    must(engine().setParameter(instance, "target", vec3(40, 30, 0)));
    advance(0.1);
    EXPECT_TRUE(showsParallelogram(draw(), {0, 0, 0}, {40, 30, 0}, {-3, 4, 0}));
}

TEST_P(Bands, ABeamCoversAPartOfItsLineAndTapers) {
    EXPECT_TRUE(showsParallelogram(render(beamOf({.to = {50, 0, 0}, .start = 0.2F, .length = 0.5F}, 10)), {-5, 0, 0},
                                   {25, 0, 0}, {0, 5, 0}));
    EXPECT_NEAR(render(beamOf({.to = {50, 0, 0}, .taper = 1}, 20)).light(), 1000, 10);
}

TEST_P(Bands, ABeamsNoiseIsBoundedPinnedAndChangesAtItsRate) {
    const Emitter emitter = beamOf({.to = {50, 0, 0}, .noise = 20, .rate = 2}, 3);
    const Picture first = render(emitter, 0.1);
    double farthest = 0;
    for (int x = -49; x < 49; ++x) farthest = std::max(farthest, std::abs(heightAt(first, x)));
    EXPECT_GT(farthest, 3);
    EXPECT_LT(farthest, 21);
    EXPECT_NEAR(heightAt(first, -50), 0, 1.5);
    EXPECT_NEAR(heightAt(first, 49), 0, 1.5);
    EXPECT_TRUE(render(emitter, 0.4).matches(first));
    EXPECT_FALSE(render(emitter, 0.6).matches(first, 100));
}

TEST_P(Bands, LieFlatOrFaceTheCamera) {
    const Beam flat{.to = {50, 0, 0}, .strip = {.normal = vec3(0, 0.8F, 0.6F)}};
    EXPECT_TRUE(showsParallelogram(render(beamOf(flat, 20)), {0, 0, 0}, {50, 0, 0}, {0, 6, 0}));
}

TEST_P(Bands, TileABeamByLengthAndARibbonByTime) {
    Emitter beam = beamOf({.to = {50, 0, 0}, .strip = {.fit = TextureFit::Tile}}, 20);
    beam.look.sprite = ImageSprite{.file = uvImage()};
    beam.look.material.mapping.tiling.x = 1.0F / 40;

    Emitter ribbon = beam;
    ribbon.look.beam.reset();
    ribbon.look.size = 0;
    ribbon.birth.velocity = vec3(80, 0, 0);
    ribbon.look.material.mapping.tiling.x = 2;
    ribbon.look.ribbon = Ribbon{.duration = 2, .width = 20, .strip = Strip{.fit = TextureFit::Tile}};
    for (const Emitter& emitter : {beam, ribbon}) {
        const Picture picture = render(emitter, 1.2);
        for (const double x : {-40.5, -20.5, 0.5, 40.5}) {
            EXPECT_NEAR(picture.at(x, 0).x, glm::fract((x + 50) / 40), 2 * level) << x;
        }
    }
}

TEST_P(Bands, HaveTheSpritesProfileAcrossThem) {
    Emitter emitter = beamOf({.to = {50, 0, 0}}, 40);
    emitter.look.sprite = GlowSprite{.falloff = GlowFalloff::Linear, .peak = 1};
    const auto expected = [](dvec2 at) {
        return dvec3(std::abs(at.x) < 50 ? std::max(1 - std::abs(at.y) / 20, 0.0) : 0);
    };
    EXPECT_TRUE(render(emitter).matches(expected, 1));
}

}  // namespace
}  // namespace spindrift::test
