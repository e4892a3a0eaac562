// These tests seek far, play for months, and wake from a sleep.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LongTimes);

constexpr double month = 30 * 86400;

/// Makes an immortal that goes up at 1 unit a second. Its speed limit denies it a closed form.
Emitter steppedRiser(std::uint32_t count = 1) {
    Emitter emitter = launched(vec3(0), {0, 1, 0});
    emitter.spawn.bursts[0].count = count;
    emitter.birth.lifetime = Forever{};
    emitter.motion.maxSpeed = 5.0F;
    return emitter;
}

TEST_P(LongTimes, ASeekOrAPrewarmFollowsSteppedMotionAllTheWay) {
    EXPECT_TRUE(hasState(only(simulate(steppedRiser(), 400, bySeeking)), {{0, 400, 0}, {0, 1, 0}}, steppedTolerance));
    const Particle prewarmed = only(simulate(steppedRiser(), 0, inOneStep, {.prewarm = 400}));
    EXPECT_TRUE(hasState(prewarmed, {{0, 400, 0}, {0, 1, 0}}, steppedTolerance));
}

TEST_P(LongTimes, AfterASleepInstancesLagAndCatchUpWithinABudget) {
    const EffectId effect = load(steppedRiser(500));
    std::vector<InstanceId> sleepers(50);
    for (InstanceId& instance : sleepers) instance = play(effect);
    const InstanceId exact = play(launched(vec3(0), {0, 1, 0}));
    advance(0);
    advance(8);
    EXPECT_LT(engine().statistics().passes, 8 * 30U);
    EXPECT_EQ(engine().lag(exact), 0);
    EXPECT_EQ(engine().time(sleepers[0]), 8);
    EXPECT_GT(engine().lag(sleepers[0]), 0);

    for (int frame = 0; frame < 100 && engine().lag(sleepers[0]) > 0.0; ++frame) {
        const double lag = engine().lag(sleepers[0]).value();
        const Particle particle = read(sleepers[0]).at(0);
        EXPECT_NEAR(particle.position.y, engine().time(sleepers[0]).value() - lag, steppingTolerance);
        EXPECT_FALSE(engine().finished(sleepers[0]));
        advance(1.0 / 60);
        EXPECT_LT(engine().lag(sleepers[0]), lag);
        EXPECT_LT(engine().statistics().passes, 30U);
    }
    EXPECT_EQ(engine().lag(sleepers[0]), 0);
    EXPECT_NEAR(read(sleepers[0]).at(0).position.y, engine().time(sleepers[0]).value(), steppingTolerance);
}

TEST_P(LongTimes, ASeekCatchesUpAtOnceAndABurstWaitsForItsTime) {
    const InstanceId instance = play(steppedRiser(20'000));
    advance(0);
    engine().burst(instance, {.count = 1});
    advance(12);
    ASSERT_GT(engine().lag(instance), 0);
    EXPECT_EQ(read(instance).size(), 20'000U);
    engine().seek(instance, 13);
    advance(0);
    EXPECT_EQ(engine().lag(instance), 0);
    EXPECT_NEAR(read(instance).back().position.y, 1, steppingTolerance);
    EXPECT_NEAR(read(instance).front().position.y, 13, steppingTolerance);
}

TEST_P(LongTimes, AnImmortalAgesAndHasChildrenAfterAMonth) {
    Effect effect = effectOf(burstOf(1));
    effect.emitters[0].birth.lifetime = Forever{};
    addChildren(effect, {.on = Trigger::Life, .rate = 10}, 1);
    const InstanceId instance = play(must(engine().load(effect)));
    // The last of these times crosses from one epoch into the next.
    for (const double time : {86400.0, month, 200 * 16384.0 - 1}) {
        engine().seek(instance, time + 0.05);
        advance(2, atFps(30));
        Particles expected{{.age = time + 2.05}};
        for (int i = 0; i < 10; ++i) expected.push_back({.emitter = 1, .age = 0.05 + 0.1 * i});
        EXPECT_TRUE(pairOff(read(instance), expected)) << time;
    }
}

TEST_P(LongTimes, AnImmortalSpinsPulsesAndDrawsItsRibbonAfterAMonth) {
    Emitter emitter = spriteOf(SquareSprite{}, 20);
    emitter.birth.position = {30, 0, 0};
    emitter.birth.lifetime = Forever{};
    emitter.look.spin = Range(45);
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .pulse = Pulse{.amount = 0.5F, .period = 2}};
    const auto after = [&](double time) {
        const InstanceId instance = play(emitter, {.seed = 1, .prewarm = time});
        advance(0);
        std::pair result(only(read(instance)).position, draw());
        engine().kill(instance);
        return result;
    };
    const auto [position, picture] = after(8.75);
    EXPECT_TRUE(isNear(after(month + 0.75).first, position, 30 * exactTolerance));
    EXPECT_NEAR(after(month + 0.75).second.extent().x, picture.extent().x, 1);
    EXPECT_GT(picture.extent().x, 25);

    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = 90};
    emitter.look.size = 0;
    emitter.look.ribbon = Ribbon{.duration = 1, .width = 4};
    EXPECT_NEAR(after(month).second.light(), 4 * 30 * pi / 2, 8);
}

}  // namespace
}  // namespace spindrift::test
