#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Visibility);

Shot shotAt(const vec3& center) {
    Shot shot;
    shot.view.viewFromWorld = placedAt(-center);
    return shot;
}

TEST_P(Visibility, InstancesOutOfViewAreSkippedAndThePictureIsTheSame) {
    const EffectId effect = load(spriteOf(SquareSprite{}, 10));
    play(effect, {placedAt({0, 0, -3})});
    for (const vec3& far : {vec3(500, 0, 0), vec3(-500, 0, 0), vec3(0, 500, 0), vec3(0, -500, 0)}) {
        play(effect, {placedAt(far)});
    }
    play(effect, {placedAt({0, 0, 90})});
    advance(1);
    EXPECT_NEAR(draw({perspectiveView(29)}).light(), 400, 1);
    EXPECT_EQ(engine().statistics().recordsDrawn, 1U);
    EXPECT_EQ(engine().statistics().records, 6U);
}

TEST_P(Visibility, ASpriteThatOnlyReachesIntoTheViewIsDrawn) {
    for (const SizeUnit unit : {SizeUnit::World, SizeUnit::Pixels}) {
        Emitter emitter = spriteOf(SquareSprite{}, 10);
        emitter.look.sizeUnit = unit;
        emitter.bind = {{"size", "look.size"}};
        const EffectId effect = load(emitter);
        for (const vec3& place : {vec3(89, 0, 0), vec3(-89, 0, 0), vec3(0, 89, 0), vec3(0, -89, 0)}) {
            const InstanceId instance = play(effect, {placedAt(place)});
            must(engine().setParameter(instance, "size", 100.0F));
            advance(0);
            EXPECT_NEAR(draw().light(), 2500, 1);
            engine().kill(instance);
        }
    }
}

TEST_P(Visibility, WorldParticlesStayWhenTheirInstanceLeavesTheView) {
    const InstanceId instance = play(spriteOf(SquareSprite{}, 10));
    advance(1);
    engine().teleport(instance, placedAt({5000, 0, 0}));
    for (int second = 0; second < 8; ++second) {
        advance(1);
        EXPECT_NEAR(draw().light(), 100, 1);
    }
}

TEST_P(Visibility, SeveralViewsCostOneSimulation) {
    Emitter emitter = launched({0, 0, 0}, {10, 0, 0});
    emitter.look = {.size = 10, .sprite = SquareSprite{}};
    const EffectId effect = load(emitter);
    play(effect);
    play(effect, {placedAt({1000, 20, 0})});
    advance(1);
    takeGlTraffic();
    const Picture first = draw();
    EXPECT_TRUE(isNear(first.centroid(), {10, 0, 0}, 0.01));
    EXPECT_TRUE(isNear(draw(shotAt({1000, 0, 0})).centroid(), {10, 20, 0}, 0.01));
    EXPECT_TRUE(draw().matches(first));
    EXPECT_EQ(takeGlTraffic().passes, 0U);
    EXPECT_EQ(engine().statistics().recordsDrawn, 3U);
}

}  // namespace
}  // namespace spindrift::test
