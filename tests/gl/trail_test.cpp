#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

class Trail : public EngineTest {
protected:
    /// Moves an instance along x at 40 units a second, for a second that ends at x = 20.
    InstanceId fly(const Emitter& emitter, double fps) {
        const InstanceId instance = play(emitter, {.worldFromLocal = placedAt({-20, 0, 0})});
        advance(0);
        for (const double step : stepsOver(1, atFps(fps))) {
            engine().setTransform(instance, placedAt({40 * (*engine().time(instance) + step) - 20, 0, 0}));
            advance(step);
        }
        return instance;
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(Trail);

Emitter nozzle() {
    Emitter emitter = spriteOf(SquareSprite{}, 0);
    emitter.space = Space::Local;
    emitter.birth.position = {0, 10, 0};
    emitter.look.blend = Blend::additive();
    emitter.look.ribbon = Ribbon{.duration = 0.5F, .width = 4};
    return emitter;
}

testing::AssertionResult showsBand(const Picture& picture, double from, double to) {
    return showsParallelogram(picture, {(from + to) / 2, 10, 0}, {(to - from) / 2, 0, 0}, {0, 2, 0});
}

TEST_P(Trail, FollowsAMovingInstanceAtAnyFrameRateAndRunsOutWhenItStops) {
    for (const double fps : {5, 60}) {
        const InstanceId instance = fly(nozzle(), fps);
        EXPECT_TRUE(showsBand(draw(), 0, 20)) << fps;
        EXPECT_LE(engine().bounds(instance)->min.x, 0);
        advance(0.25, atFps(fps));
        EXPECT_TRUE(showsBand(draw(), 10, 20)) << fps;
        advance(0.3, atFps(fps));
        EXPECT_EQ(draw().light(), 0);
        engine().kill(instance);
    }
}

TEST_P(Trail, StaysWhereItsParticleDied) {
    Emitter emitter = nozzle();
    emitter.birth.lifetime = Range(0.75F);
    fly(emitter, 60);
    EXPECT_TRUE(showsBand(draw(), 0, 10));
}

TEST_P(Trail, IsNotDrawnOverATeleportOrAnOriginShift) {
    const InstanceId instance = fly(nozzle(), 60);
    engine().teleport(instance, placedAt({1020, 0, 0}));
    advance(0.25, atFps(60));
    engine().shiftOrigin({-1030, 0, 0});
    EXPECT_TRUE(showsBand(draw(), -20, -10));
}

TEST_P(Trail, OfAParticleThatMovesGoesWithItsInstanceUnlessItsSpaceIsTheWorld) {
    Emitter emitter = nozzle();
    emitter.birth.velocity = vec3(8, 0, 0);
    const InstanceId carried = fly(emitter, 30);
    EXPECT_TRUE(showsBand(draw(), 24, 28));
    engine().kill(carried);
    emitter.look.ribbon->space = Space::World;
    fly(emitter, 30);
    EXPECT_TRUE(showsBand(draw(), 4, 28));
}

}  // namespace
}  // namespace spindrift::test
