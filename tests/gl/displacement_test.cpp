// A parent that a capacity displaces dies at that instant.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Displacement);

/// Makes five places for parents that move along x, and are born 48 times a second for 2 s.
Effect crowdedParents() {
    Emitter parents = launched(vec3(0), {1, 0, 0});
    parents.spawn = {.rate = 48, .duration = 2};
    parents.birth.lifetime = Range(0.95F);
    parents.capacity = 5;
    return effectOf(parents);
}

TEST_P(Displacement, EndsTheChildrenAlongALifeAtAnyFrameRate) {
    Effect effect = crowdedParents();
    addChildren(effect, {.on = Trigger::Life, .rate = 10}, 10);
    Particles expected;
    for (int parent = 1; parent <= 96; ++parent) {
        for (int child = 1; child <= (parent <= 91 ? 1 : 9); ++child) {
            expected.push_back(
                {.emitter = 1, .age = 3 - parent / 48.0 - child / 10.0, .position = {child / 10.0, 0, 0}});
        }
    }
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(pairOff(simulate(effect, 3, stepping), expected)) << stepping;
    }
}

TEST_P(Displacement, IsADeathThatHasChildren) {
    Effect effect = crowdedParents();
    addChildren(effect, {.on = Trigger::Death, .count = 1}, 10);
    Particles expected;
    for (int parent = 1; parent <= 96; ++parent) {
        const double lived = parent <= 91 ? 5 / 48.0 : 0.95;
        expected.push_back({.emitter = 1, .age = 3 - parent / 48.0 - lived, .position = {lived, 0, 0}});
    }
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(pairOff(simulate(effect, 3, stepping), expected)) << stepping;
    }
}

TEST_P(Displacement, ByABurstOnDemandNeedsNoTimeToPass) {
    Effect effect = effectOf(launched(vec3(0), {1, 0, 0}));
    effect.emitters[0].capacity = 1;
    addChildren(effect, {.on = Trigger::Death, .count = 1}, 10);
    const InstanceId instance = play(must(engine().load(effect)));
    advance(2);
    engine().burst(instance, {.count = 1});
    advance(0);
    advance(1);
    EXPECT_TRUE(pairOff(ofEmitter(read(instance), 1), {{.emitter = 1, .age = 1, .position = {2, 0, 0}}}));
}

TEST_P(Displacement, OfASubEmittersSlotsGivesTheSameGrandchildrenAtAnyFrameRate) {
    Effect effect = crowdedParents();
    effect.emitters[0].capacity.reset();
    effect.emitters[0].birth.lifetime = Range(0.25F);
    addChildren(effect, {.on = Trigger::Death, .count = 2}, 1).capacity = 9;
    addChildren(effect, {.on = Trigger::Life, .rate = 25}, 10);
    const Particles fine = simulate(effect, 3, atFps(1000));
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(areSame(simulate(effect, 3, stepping), fine, steppingTolerance)) << stepping;
    }
}

TEST_P(Displacement, ASeekCostsOnlyWhatIsLeftOfThem) {
    Emitter emitter = burstOf(1);
    emitter.spawn.bursts[0].interval = 0.001;
    emitter.birth.lifetime = Range(limits::lifetimeSeconds);
    emitter.capacity = 10;
    emitter.look.ribbon = Ribbon{};
    const InstanceId instance = play(emitter);
    engine().seek(instance, 40'000);
    advance(0);
    EXPECT_EQ(read(instance).size(), 10U);
    EXPECT_LT(engine().statistics().passes, 100U);
    EXPECT_LT(engine().statistics().gpuBytes, 8U << 20U);
}

}  // namespace
}  // namespace spindrift::test
