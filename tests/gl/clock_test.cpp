#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Clock);

constexpr double week = 7 * 24 * 3600;

Emitter steppedSwarm() {
    Emitter emitter = swarm();
    emitter.motion.gravity = {3, 0, 0};
    return emitter;
}

TEST_P(Clock, EverySteppingGivesTheSameParticles) {
    const Particles expected = simulate(swarm(), 3, atFps(60));
    EXPECT_TRUE(areSame(simulate(swarm(), 3, atFps(60)), expected));
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(areSame(simulate(swarm(), 3, stepping), expected, steppingTolerance)) << stepping;
    }
}

TEST_P(Clock, StepsShorterThanATickAddUp) {
    const InstanceId instance = play(burstOf(1));
    advance(100 * tick, atFps(3.3 / tick));
    EXPECT_NEAR(only(read(instance)).age, 100 * tick, tick);
    EXPECT_NEAR(engine().time(instance).value(), 100 * tick, tick);
}

TEST_P(Clock, UpdatesOfLengthZeroChangeNothing) {
    Emitter emitter = steppedSwarm();
    emitter.motion.orbit.value().pulse = Pulse{0.4F, 0.7F};
    emitter.look.size = 6;
    const InstanceId instance = play(emitter);
    advance(1.5, atFps(30));
    const Particles particles = read(instance);
    const Picture picture = draw();
    for (int i = 0; i < 1000; ++i) advance(0);
    EXPECT_TRUE(areSame(read(instance), particles));
    EXPECT_TRUE(draw().matches(picture));
}

TEST_P(Clock, ABadStepIsRefusedAndTheNextIsUnaffected) {
    const Particles expected = simulate(swarm(), 1, atFps(2));
    const InstanceId instance = play(swarm());
    advance(0.5);
    for (const double step : {-1e-9, -1.0, infinity, -infinity, std::nan(""), 2 * limits::clockSeconds}) {
        EXPECT_FALSE(engine().update(step)) << step;
        EXPECT_FALSE(engine().seek(instance, step)) << step;
    }
    advance(0.5);
    EXPECT_TRUE(areSame(read(instance), expected));
}

TEST_P(Clock, AfterAWeekRatesLivesAndMotionAreAsAtTheStart) {
    Emitter emitter = streamOf(100);
    emitter.birth.lifetime = Range(0.995F);
    emitter.birth.velocity = vec3(1, 4, 0);
    emitter.birth.follow = FollowCircle{.radius = 2, .speed = 90};
    emitter.motion = {.gravity = {0, -9.8F, 0}, .drag = 0.5F, .orbit = Orbit{.speed = 50, .ramp = 0.5F}};
    Particles expected = simulate(emitter, 2, atFps(60));
    for (Particle& particle : expected) particle.id += static_cast<std::uint64_t>(100 * week);

    const InstanceId instance = play(emitter);
    ASSERT_TRUE(engine().seek(instance, week));
    advance(2, atFps(60));
    EXPECT_NEAR(engine().time(instance).value(), week + 2, tick);
    EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance));
}

TEST_P(Clock, ALongUpdateDoesBoundedWorkAndLeavesTheSteadyState) {
    for (Emitter emitter : {swarm(), steppedSwarm()}) {
        emitter.spawn.rate = 1000;
        emitter.birth.lifetime = Range(2);
        const InstanceId instance = play(emitter);
        advance(60);
        // It takes no more passes than playing one lifetime at 60 Hz would.
        EXPECT_LE(engine().statistics().passes, 2U * 60);
        EXPECT_LE(engine().statistics().records, 2000U + 1000 / 30 + 1);
        EXPECT_EQ(read(instance).size(), 2000U);
        EXPECT_TRUE(areUniform(read(instance), {[](const Particle& p) { return p.age / 2; }}));
        engine().kill(instance);
    }
}

TEST_P(Clock, SeekingBackReplaysWithoutBurstsOnDemand) {
    const Particles expected = simulate(swarm(), 1.25);
    const InstanceId instance = play(swarm());
    ASSERT_TRUE(engine().burst(instance, {.count = 30}));
    advance(3, atFps(30));
    ASSERT_TRUE(engine().seek(instance, 1));
    advance(0.25);
    EXPECT_EQ(engine().time(instance), 1.25);
    EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance));
}

TEST_P(Clock, SeekingForwardKeepsTheLivingAndMovesNoOtherInstance) {
    const Particles early = simulate(swarm(), 1);
    const Particles late = simulate(swarm(), 1.5);
    const EffectId effect = load(swarm());
    const InstanceId sought = play(effect);
    const InstanceId other = play(effect);
    advance(1, atFps(30));
    ASSERT_TRUE(engine().seek(sought, 1.5));
    advance(0);
    EXPECT_TRUE(areSame(read(sought), late, steppingTolerance));
    EXPECT_TRUE(areSame(read(other), early, steppingTolerance));
}

TEST_P(Clock, ARestartPlaysTheSameParticlesAgain) {
    const InstanceId instance = play(swarm());
    advance(1, atFps(30));
    const Particles first = read(instance);
    ASSERT_TRUE(engine().restart(instance));
    advance(1, atFps(30));
    EXPECT_EQ(engine().time(instance), 1);
    EXPECT_TRUE(areSame(read(instance), first));
}

TEST_P(Clock, FinishedWaitsForTheLastParticleAndComesTwiceAsLateAtHalfSpeed) {
    Emitter emitter = swarm();
    emitter.spawn = {.rate = 64, .duration = 0.5, .bursts = {{.time = 3, .count = 10}}};
    const auto framesToFinish = [&](double step) {
        const InstanceId instance = play(emitter);
        int frames = 0;
        for (; !engine().finished(instance) && frames < 1000; ++frames) advance(step);
        EXPECT_TRUE(read(instance).empty());
        return frames;
    };
    const int frames = framesToFinish(1.0 / 16);
    EXPECT_NEAR(frames, (3 + 2) * 16, 1);
    EXPECT_NEAR(framesToFinish(1.0 / 32), 2 * frames, 1);
}

TEST_P(Clock, ABurstOnDemandUndoesFinished) {
    const InstanceId instance = play(burstOf(1));
    advance(11);
    EXPECT_TRUE(engine().finished(instance));
    ASSERT_TRUE(engine().burst(instance, {.count = 1}));
    EXPECT_FALSE(engine().finished(instance));
    advance(1);
    EXPECT_FALSE(engine().finished(instance));
}

}  // namespace
}  // namespace spindrift::test
