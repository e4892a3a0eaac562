#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Spawning);

using Times = std::vector<double>;

Emitter scheduled(const Spawn& spawn) {
    Emitter emitter = streamOf(0);
    emitter.spawn = spawn;
    return emitter;
}

Times birthsOfRate(double rate, double seconds) {
    Times times;
    for (int k = 1; k / rate <= seconds; ++k) times.push_back(k / rate);
    return times;
}

TEST_P(Spawning, BirthKComesWhenTheRateHasAddedUpToK) {
    for (const double rate : {0.7, 7.3, 1013.7}) {
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(wereBornAt(simulate(streamOf(rate), 3, stepping), birthsOfRate(rate, 3), 3))
                << rate << ' ' << stepping;
        }
    }
}

TEST_P(Spawning, ManyBirthsMayShareATick) {
    constexpr double rate = 1000003;
    const Particles particles = simulate(streamOf(rate), 1.0 / 32, atFps(144));
    // Rounding to a tick decides whether the births of the last tick are in.
    EXPECT_NEAR(static_cast<double>(particles.size()), rate / 32, rate * tick);
    const Measure lateness = [](const Particle& p) { return 1.0 / 32 - p.age - static_cast<double>(p.id + 1) / rate; };
    EXPECT_TRUE(allHave(particles, lateness, 0, ageTolerance));
}

TEST_P(Spawning, BirthsStayOnTimeAtTheEndOfALongStep) {
    Emitter emitter = streamOf(3.7);
    emitter.birth.lifetime = Range(4000);
    EXPECT_TRUE(wereBornAt(simulate(emitter, 3601), birthsOfRate(3.7, 3601), 3601));
}

TEST_P(Spawning, IdsCountPastThirtyTwoBits) {
    Emitter emitter = streamOf(1 << 20);
    emitter.birth.lifetime = Range(1.0F / 1024);
    const Particles particles = simulate(emitter, 1 << 13, bySeeking);
    ASSERT_FALSE(particles.empty());
    EXPECT_NEAR(static_cast<double>(particles.back().id), std::ldexp(1, 33), 16);  // 16 births share a tick.
    EXPECT_NEAR(static_cast<double>(particles.size()), 1024, 16);
}

TEST_P(Spawning, SchedulesGiveTheirBirthsAtEveryStepping) {
    struct Case {
        const char* name;
        Spawn spawn;
        Times times;
    };
    const std::vector<Case> cases{
        {"nothing", {}, {}},
        {"duration", {.rate = 4, .duration = 0.9}, {0.25, 0.5, 0.75}},
        {"delay", {.rate = 2, .duration = 1.2, .bursts = {{0, 1}}, .delay = 0.7}, {0.7, 1.2, 1.7}},
        {"bursts out of order", {.bursts = {{1.3, 2}, {0, 1}, {0.4, 3}, {5, 9}}}, {0, 0.4, 0.4, 0.4, 1.3, 1.3}},
        {"a burst after the duration", {.rate = 2, .duration = 0.6, .bursts = {{2, 1}}}, {0.5, 2}},
        {"a repeating burst", {.bursts = {{.time = 0.2, .count = 2, .interval = 1.1}}}, {0.2, 0.2, 1.3, 1.3, 2.4, 2.4}},
        {"cycles", {.bursts = {{.time = 0, .count = 1, .interval = 0.3, .cycles = 3}}}, {0, 0.3, 0.6}},
        {"bursts among a rate",
         {.rate = 1.25, .bursts = {{1, 2}, {.time = 0.1, .count = 1, .interval = 1.4}}},
         {0.1, 0.8, 1, 1, 1.5, 1.6, 2.4, 2.9}},
        {"a loop", {.rate = 4, .duration = 0.5, .bursts = {{0, 1}}, .period = 1.6}, {0, 0.25, 0.5, 1.6, 1.85, 2.1}},
        {"a loop after one delay", {.bursts = {{0.1, 1}}, .delay = 0.5, .period = 1}, {0.6, 1.6, 2.6}},
        {"a loop that cuts off",
         {.bursts = {{.time = 0.1, .count = 1, .interval = 0.7}, {1.3, 5}}, .period = 1.2},
         {0.1, 0.8, 1.3, 2, 2.5}},
    };
    for (const auto& [name, spawn, times] : cases) {
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(wereBornAt(simulate(scheduled(spawn), 3, stepping), times, 3)) << name << ' ' << stepping;
        }
    }
}

TEST_P(Spawning, ALoopKeepsCountThroughAFarSeek) {
    Emitter emitter = scheduled({.rate = 4, .duration = 0.5, .bursts = {{0, 1}}, .period = 2});
    emitter.birth.lifetime = Range(1.5F);
    EXPECT_TRUE(wereBornAt(simulate(emitter, 1000001, bySeeking), {1e6, 1e6 + 0.25, 1e6 + 0.5}, 1000001, 1500000));
}

TEST_P(Spawning, ADurationOfZeroEnds) {
    const InstanceId instance = play(scheduled({.rate = 100, .duration = 0}));
    advance(0.25);
    EXPECT_TRUE(read(instance).empty());
    EXPECT_TRUE(engine().finished(instance));
}

TEST_P(Spawning, ADurationThatAStepLandsOnEnds) {
    const InstanceId instance = play(scheduled({.rate = 4, .duration = 1}));
    advance(2, atFps(4));
    EXPECT_TRUE(wereBornAt(read(instance), {0.25, 0.5, 0.75, 1}, 2));
    advance(9.25, atFps(4));
    EXPECT_TRUE(engine().finished(instance));
}

TEST_P(Spawning, ABurstAtZeroExistsAtTimeZeroAndFiresOnce) {
    const InstanceId instance = play(burstOf(3));
    for (int i = 0; i < 2; ++i) {
        advance(0);
        EXPECT_TRUE(wereBornAt(read(instance), {0, 0, 0}, 0));
    }
}

TEST_P(Spawning, ABurstOnDemandBeforeTheFirstUpdateIsComplete) {
    const InstanceId instance = play(streamOf(0));
    ASSERT_TRUE(engine().burst(instance, {.count = 5000}));
    advance(0.125);
    EXPECT_TRUE(wereBornAt(read(instance), Times(5000, 0.125), 0.125));
}

TEST_P(Spawning, ABurstOnAnyFrameIsCompleteAndLeavesEarlierOnesAlone) {
    Emitter emitter = streamOf(0);
    emitter.birth.velocity = vec3(0, 1, 0);
    const InstanceId instance = play(emitter);
    Times times;
    for (std::uint32_t frame = 1; frame <= 40; ++frame) {
        const std::uint32_t count = frame * frame % 7 * frame;
        if (count > 0) engine().burst(instance, {.count = count, .position = vec3(frame, 0, 0)});
        times.insert(times.end(), count, frame / 60.0);
        advance(1 / 60.0);
        ASSERT_TRUE(wereBornAt(read(instance), times, frame / 60.0)) << frame;
    }
    const auto aboveItsBurst = [&](const Particle& p) { return dvec3(60 * times.at(p.id), p.age, 0); };
    EXPECT_TRUE(lieAt(read(instance), aboveItsBurst, exactTolerance));
}

TEST_P(Spawning, BurstsOnDemandFollowTheStepsOwnBirthsInTheOrderAsked) {
    Emitter emitter = streamOf(2);
    emitter.birth.position = {0, 0, 1};
    const InstanceId instance = play(emitter, {.worldFromLocal = placedAt({0, 9, 0})});
    engine().burst(instance, {.count = 1, .position = vec3(5, 0, 0)});
    engine().burst(instance, {.count = 2});
    advance(0.75);
    advance(0.5);
    EXPECT_TRUE(wereBornAt(read(instance), {0.5, 0.75, 0.75, 0.75, 1}, 1.25));
    const auto place = [](const Particle& p) { return p.id == 1 ? dvec3(5, 0, 1) : dvec3(0, 9, 1); };
    EXPECT_TRUE(lieAt(read(instance), place, floatTolerance));
}

TEST_P(Spawning, ABurstOnDemandReachesOnlyItsEmitter) {
    const InstanceId instance = play(must(engine().load(effectOf(streamOf(0), streamOf(0)))));
    EXPECT_FALSE(engine().burst(instance, {.emitter = 2, .count = 1}));
    EXPECT_TRUE(engine().burst(instance, {.emitter = 1, .count = 1}));
    advance(0);
    EXPECT_EQ(only(read(instance)).emitter, 1U);
}

TEST_P(Spawning, ABurstOnDemandTakesWhatItLeavesOutFromTheEffect) {
    const Effect effect = effectOf(scheduled({.bursts = {{.time = 9, .count = 2}, {.time = 8, .count = 7}}}),
                                   streamOf(0), scheduled({.bursts = {{.time = 9, .count = 3}}}));
    const InstanceId instance = play(must(engine().load(effect)));
    const auto countsAfter = [&](const BurstRequest& request) {
        EXPECT_TRUE(engine().restart(instance) && engine().burst(instance, request));
        advance(0);
        std::vector<int> counts(3);
        for (const Particle& particle : read(instance)) ++counts[particle.emitter];
        return counts;
    };
    EXPECT_EQ(countsAfter({}), (std::vector{2, 0, 3}));
    EXPECT_EQ(countsAfter({.emitter = 2}), (std::vector{0, 0, 3}));
    EXPECT_EQ(countsAfter({.count = 4}), (std::vector{4, 4, 4}));
    EXPECT_FALSE(engine().burst(instance, {.emitter = 1}));
}

}  // namespace
}  // namespace spindrift::test
