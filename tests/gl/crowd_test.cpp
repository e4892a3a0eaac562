#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Crowds);

/// Returns the middle of a pixel, on a grid of 100 by 100.
vec3 cellOf(int index) {
    return vec3(index % 100, index / 100 % 100, 0) - vec3(49.5F, 49.5F, 0);
}

TEST_P(Crowds, AThousandInstancesThatAllDifferTakeThePassesAndDrawsOfOne) {
    Emitter emitter = streamOf(100);
    emitter.bind = {{"speed", "birth.speed"}};
    const EffectId effect = load(emitter);
    const auto frameWith = [&](int more) {
        for (int i = 0; i < more; ++i) {
            const Space space = i % 2 == 0 ? Space::World : Space::Local;
            const InstanceId instance = play(effect, {placedAt(cellOf(i)), {}, space, Color(i % 3, 1, 1, 1)});
            must(engine().setParameter(instance, "speed", static_cast<float>(i % 7)));
        }
        advance(0.25, atFps(8));
        draw();
        return engine().statistics();
    };
    const Statistics one = frameWith(1);
    const Statistics thousand = frameWith(999);
    EXPECT_EQ(thousand.recordsDrawn, 50 + 999 * 25U);
    if (GetParam() == Backend::Gles) {
        EXPECT_EQ(thousand.passes, one.passes);
        EXPECT_EQ(thousand.drawCalls, one.drawCalls);
    } else {  // On llvmpipe, a lone instance is stepped in parts, and this many sprites are drawn in two portions.
        EXPECT_LE(thousand.passes, one.passes);
        EXPECT_LE(thousand.drawCalls, one.drawCalls + 1);
    }
}

TEST_P(Crowds, TenThousandInstancesAreEachDrawnAndCounted) {
    const EffectId effect = load(spriteOf(SquareSprite{}, 1));
    InstanceId last;
    for (int i = 0; i < 10000; ++i) {
        last = play(effect, {.worldFromLocal = placedAt(cellOf(i)), .tint = {i % 2, i / 100 % 2, 1, 1}});
    }
    advance(1, atFps(2));
    const auto expected = [](dvec2 point) {
        const glm::ivec2 cell(glm::floor(point) + 50.0);
        return std::max(std::abs(point.x), std::abs(point.y)) < 50 ? dvec3(cell % 2, 1) : dvec3(0);
    };
    EXPECT_TRUE(draw().matches(expected, 1));
    EXPECT_EQ(only(read(last)).position, cellOf(9999));
    must(engine().requestLiveCount());
    finishGpu();
    EXPECT_EQ(engine().liveCount(), 10000U);
    EXPECT_EQ(engine().liveCount(last), 1U);
}

}  // namespace
}  // namespace spindrift::test
