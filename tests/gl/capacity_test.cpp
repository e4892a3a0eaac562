#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Capacity);

TEST_P(Capacity, OnlyTheLastBirthsLiveAndTheRestAreCounted) {
    Emitter emitter = swarm();
    emitter.spawn.rate = 100.2;
    emitter.birth.lifetime = Range(10);
    const Particles last = where(simulate(emitter, 2), [](const Particle& p) { return p.id >= 170; });
    emitter.capacity = 30;
    for (const Stepping& stepping : everyStepping) {
        const std::uint64_t before = engine().statistics().displaced;
        EXPECT_TRUE(areSame(simulate(emitter, 2, stepping), last, steppingTolerance)) << stepping;
        EXPECT_EQ(engine().statistics().displaced - before, 170U) << stepping;
    }
}

TEST_P(Capacity, ThoseThatDiedFirstAreNotCounted) {
    Emitter emitter = streamOf(64);
    emitter.birth.lifetime = Range(0.25F);
    emitter.capacity = 20;
    for (const Stepping& stepping : everyStepping) {
        EXPECT_EQ(simulate(emitter, 2, stepping).size(), 16U) << stepping;
        EXPECT_EQ(engine().statistics().displaced, 0U) << stepping;
    }
}

TEST_P(Capacity, ABurstThatIsTooLargeKeepsItsEnd) {
    Emitter emitter = burstOf(1000);
    emitter.capacity = 3;
    EXPECT_TRUE(wereBornAt(simulate(emitter, 1), {0, 0, 0}, 1, 997));
    EXPECT_EQ(engine().statistics().displaced, 997U);
}

TEST_P(Capacity, ANewBurstReplacesTheOldestImmortals) {
    Emitter emitter = burstOf(4);
    emitter.birth.lifetime = Forever{};
    emitter.capacity = 5;
    const InstanceId instance = play(emitter);
    advance(100);
    engine().burst(instance, {.count = 3});
    advance(1);
    EXPECT_TRUE(wereBornAt(read(instance), {0, 0, 101, 101, 101}, 101, 2));
    EXPECT_EQ(engine().statistics().displaced, 2U);
}

TEST_P(Capacity, BelongsToEachInstance) {
    Emitter emitter = burstOf(8);
    emitter.capacity = 10;
    const EffectId effect = load(emitter);
    const InstanceId crowded = play(effect);
    const InstanceId other = play(effect);
    engine().burst(crowded, {.count = 50});
    advance(1);
    EXPECT_EQ(read(crowded).size(), 10U);
    EXPECT_EQ(read(other).size(), 8U);
}

TEST_P(Capacity, WithoutOneThePoolGrowsAndKeepsItsParticles) {
    Emitter emitter = swarm();
    emitter.spawn.rate = 0;
    emitter.spawn.bursts = {{0, 10}, {0.25, 1000}, {0.5, 70000}};
    emitter.birth.lifetime = Forever{};
    const Particles grown = simulate(emitter, 1, atFps(8));
    EXPECT_EQ(grown.size(), 71010U);
    EXPECT_TRUE(areSame(grown, simulate(emitter, 1), steppingTolerance));
    EXPECT_EQ(engine().statistics().displaced, 0U);
}

TEST_P(Capacity, TheInstanceThatTakesAnEmitterPastTheLimitAloneLosesBirthsAndRecovers) {
    const EffectId effect = load(streamOf(4));
    const InstanceId ofAnotherEffect = play(burstOf(1));
    const InstanceId greedy = play(effect);
    const InstanceId ofTheSameEffect = play(effect);
    advance(1);
    // With its own four particles this would just fit, but the limit is for all instances together.
    ASSERT_TRUE(engine().burst(greedy, {.count = limits::particlesPerEmitter - 4}));
    const Status status = engine().update(0);
    EXPECT_TRUE(failsWith(status, ErrorCode::LimitExceeded, "emitters[0]"));
    EXPECT_TRUE(blames(status, ErrorCode::LimitExceeded, {greedy}));
    EXPECT_TRUE(wereBornAt(read(greedy), birthsAtRate(4, 1), 1));

    advance(1);
    EXPECT_EQ(read(greedy).size(), 8U);
    EXPECT_TRUE(wereBornAt(read(ofTheSameEffect), birthsAtRate(4, 2), 2));
    EXPECT_EQ(only(read(ofAnotherEffect)).age, 2);
}

TEST_P(Capacity, TheLimitCountsTheRibbonPointsOfAllInstances) {
    constexpr std::uint32_t pointsOfRibbon = 259;
    Emitter emitter = burstOf(1);
    emitter.look.ribbon = Ribbon{.segments = 256};
    const EffectId effect = load(emitter);
    const InstanceId greedy = play(effect);
    play(effect);
    advance(0);
    ASSERT_TRUE(engine().burst(greedy, {.count = limits::particlesPerEmitter / pointsOfRibbon - 1}));
    EXPECT_TRUE(blames(engine().update(0), ErrorCode::LimitExceeded, {greedy}));
}

}  // namespace
}  // namespace spindrift::test
