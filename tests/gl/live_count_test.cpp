#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LiveCount);

std::optional<std::size_t> countNow(Engine& engine) {
    must(engine.requestLiveCount());
    finishGpu();
    return engine.liveCount();
}

TEST_P(LiveCount, IsUnknownUntilAskedForAndZeroWhenEmpty) {
    EXPECT_EQ(engine().liveCount(), std::nullopt);
    EXPECT_EQ(countNow(engine()), 0U);
}

TEST_P(LiveCount, LeavesOutTheDeadThatAreStillQueued) {
    const EffectId effect = must(engine().load(effectOf(swarm(), burstOf(7))));
    const std::array instances{play(effect, {}), play(effect, {}), play(swarm(), {})};
    for (int second = 0; second < 3; ++second) {
        advance(1, atFps(8));
        std::size_t alive = 0;
        for (const InstanceId instance : instances) alive += read(instance).size();
        EXPECT_EQ(countNow(engine()), alive);
        EXPECT_GT(engine().statistics().records, alive);
    }
}

TEST_P(LiveCount, LeavesOutAKilledInstance) {
    const EffectId effect = load(burstOf(5));
    const InstanceId killed = play(effect);
    play(effect);
    advance(1);
    engine().kill(killed);
    EXPECT_EQ(countNow(engine()), 5U);
}

TEST_P(LiveCount, IsAsOfTheRequestAndDisturbsNothing) {
    const Particles expected = simulate(swarm(), 2, atFps(1));
    const InstanceId instance = play(swarm());
    advance(1);
    const std::size_t alive = read(instance).size();
    must(engine().requestLiveCount());
    advance(1);
    finishGpu();
    EXPECT_EQ(engine().liveCount(), alive);
    EXPECT_TRUE(areSame(read(instance), expected));
}

TEST_P(LiveCount, IsKnownForEachInstanceThatWasPlayingAtTheRequest) {
    const EffectId effect = must(engine().load(effectOf(swarm(), burstOf(7))));
    const std::array instances{play(effect, {}), play(effect, {}), play(effect, {.prewarm = 2})};
    engine().burst(instances[1], {.count = 1000});
    const InstanceId killed = play(effect);
    advance(1.5, atFps(2));
    countNow(engine());
    for (const InstanceId instance : instances) EXPECT_EQ(engine().liveCount(instance), read(instance).size());
    engine().kill(killed);
    EXPECT_EQ(engine().liveCount(play(effect)), std::nullopt);
}

}  // namespace
}  // namespace spindrift::test
