#include "harness/harness.hpp"

#include <unordered_set>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Controls);

TEST_P(Controls, ATintMultipliesOneInstancesColorsWithoutAnUpdate) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.look.color = Color(1, 0.5F, 0.8F, 1);
    const EffectId effect = load(emitter);
    play(effect, {.worldFromLocal = placedAt({-20, 0, 0}), .tint = {0.5F, 1, 0, 1}});
    play(effect);
    const InstanceId late = play(effect, {placedAt({20, 0, 0})});
    advance(1);
    ASSERT_TRUE(engine().setTint(late, {1, 2, 1, 0.5F}));
    const Picture picture = draw();
    EXPECT_TRUE(isColor(picture.at(-20, 0), {0.5, 0.5, 0}));
    EXPECT_TRUE(isColor(picture.at(0, 0), {1, 0.5, 0.8}));
    EXPECT_TRUE(isColor(picture.at(20, 0), {0.5, 0.5, 0.4}));
}

TEST_P(Controls, ARestartWithASeedIsAFreshInstanceOfThatSeed) {
    const Particles expected = simulate(swarm(), 1, inOneStep, {.seed = 7});
    const InstanceId instance = play(swarm());
    advance(1);
    EXPECT_FALSE(areSame(read(instance), expected, 0.1));
    engine().stopEmitting(instance);
    ASSERT_TRUE(engine().restart(instance, 7));
    advance(1);
    EXPECT_TRUE(areSame(read(instance), expected));
}

TEST_P(Controls, KillingAllSparesOtherEffectsAndLeavesItsOwnLoaded) {
    const EffectId first = must(engine().load(effectOf(streamOf(2))));
    const EffectId second = must(engine().load(effectOf(streamOf(2))));
    const std::unordered_set<InstanceId> doomed{play(first), play(first)};
    const InstanceId spared = play(second);
    advance(1);
    EXPECT_FALSE(engine().killAll(EffectId{}));
    ASSERT_TRUE(engine().killAll(first));
    for (const InstanceId instance : doomed) EXPECT_FALSE(engine().exists(instance));
    EXPECT_TRUE(engine().exists(spared));

    ASSERT_TRUE(engine().killAll());
    EXPECT_EQ(engine().statistics().instances, 0U);
    const InstanceId later = play(first);
    advance(1);
    EXPECT_TRUE(wereBornAt(read(later), {0.5, 1}, 1));
}

TEST_P(Controls, AThrottleAtZeroDoesNotFinishAnInstance) {
    Emitter emitter = streamOf(2);
    emitter.spawn.duration = 3;
    emitter.birth.lifetime = 0.25F;
    emitter.bind = {{.parameter = "throttle", .key = "spawn.rate", .mode = BindMode::Multiply}};
    const InstanceId instance = play(emitter, {.killWhenFinished = true});
    must(engine().setParameter(instance, "throttle", 0.0F));
    advance(2, atFps(4));
    EXPECT_TRUE(engine().exists(instance));
    advance(2, atFps(4));
    EXPECT_FALSE(engine().exists(instance));
}

TEST_P(Controls, ARefusedParameterSaysWhy) {
    Emitter emitter = streamOf(2);
    emitter.bind = {{.parameter = "flow", .key = "spawn.rate"}};
    const InstanceId instance = play(emitter);
    EXPECT_EQ(engine().setParameter(instance, "flwo", 1.0F).message(), R"(nothing is bound to "flwo")");
    EXPECT_EQ(engine().setParameter(instance, "flow", -1.0F).message(),
              R"(emitters[0].spawn.rate: with the parameter "flow", must be at least 0)");
    EXPECT_EQ(engine().setParameter(instance, "flow", vec3(1)).message(),
              R"(emitters[0].spawn.rate: with the parameter "flow", takes a number, not a vector)");
}

TEST_P(Controls, TheRateScaleChangesLaterBirthsAlone) {
    const InstanceId instance = play(streamOf(2));
    for (const double scale : {1.0, 2.0, 0.0, 0.5}) {
        ASSERT_TRUE(engine().setRateScale(instance, scale));
        advance(1, atFps(7));
    }
    EXPECT_TRUE(wereBornAt(read(instance), {0.5, 1, 1.25, 1.5, 1.75, 2, 4}, 4));
}

TEST_P(Controls, StoppingLetsTheLivingFinishAndStartingReleasesNoBacklog) {
    Emitter emitter = streamOf(2);
    emitter.spawn.bursts = {{.time = 3, .count = 5}, {.time = 61.75, .count = 1}};
    const InstanceId instance = play(emitter);
    advance(1);
    ASSERT_TRUE(engine().stopEmitting(instance));
    advance(5, atFps(2));
    EXPECT_TRUE(wereBornAt(read(instance), {0.5, 1}, 6));
    EXPECT_FALSE(engine().finished(instance));
    advance(55);
    EXPECT_TRUE(engine().finished(instance));
    ASSERT_TRUE(engine().startEmitting(instance));
    EXPECT_FALSE(engine().finished(instance));
    advance(1);
    EXPECT_TRUE(wereBornAt(read(instance), {61.5, 61.75, 62}, 62, 2));
}

TEST_P(Controls, APauseHoldsOneInstanceWhileTheOthersGoOn) {
    const EffectId effect = load(swarm());
    const InstanceId held = play(effect);
    const InstanceId running = play(effect);
    advance(1);
    const Particles atOne = read(held);
    ASSERT_TRUE(engine().setPaused(held, true));
    advance(1, atFps(4));
    EXPECT_TRUE(areSame(read(held), atOne, floatTolerance));
    EXPECT_EQ(engine().time(held), 1);
    const Particles atTwo = read(running);
    engine().setPaused(held, false);
    advance(1);
    EXPECT_TRUE(areSame(read(held), atTwo, steppingTolerance));
}

TEST_P(Controls, SpeedMultipliesTimeAndPrewarmAddsToIt) {
    const Particles expected = simulate(swarm(), 3);
    const EffectId effect = load(swarm());
    const InstanceId fast = play(effect);
    const InstanceId slow = play(effect, {.seed = 1, .prewarm = 2.5});
    const InstanceId still = play(effect, {.seed = 1, .prewarm = 3});
    ASSERT_TRUE(engine().setTimeScale(fast, 3) && engine().setTimeScale(slow, 0.5) && engine().setTimeScale(still, 0));
    advance(1, atFps(8));
    for (const InstanceId instance : {fast, slow, still}) {
        EXPECT_EQ(engine().time(instance), 3);
        EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance));
    }
}

TEST_P(Controls, AnInstanceKilledWhenFinishedGoesWithItsLastParticleAndLaterAtHalfSpeed) {
    const EffectId effect = load(burstOf(1));
    const InstanceId kept = play(effect);
    const InstanceId forgotten = play(effect, {.killWhenFinished = true});
    const InstanceId slow = play(effect, {.killWhenFinished = true});
    engine().setTimeScale(slow, 0.5);
    advance(9.99);
    EXPECT_EQ(engine().statistics().instances, 3U);
    advance(0.02);
    EXPECT_FALSE(engine().time(forgotten));
    EXPECT_TRUE(engine().time(kept) && engine().finished(kept));
    advance(9.98);
    EXPECT_FALSE(engine().finished(slow));
    advance(0.02);
    EXPECT_EQ(engine().statistics().instances, 1U);
}

TEST_P(Controls, AValueOutOfRangeIsRefusedAndChangesNothing) {
    const EffectId effect = load(streamOf(2));
    const InstanceId instance = play(effect);
    for (const double bad : {-1.0, infinity, std::nan("")}) {
        EXPECT_FALSE(engine().setTimeScale(instance, bad));
        EXPECT_FALSE(engine().setRateScale(instance, bad));
        EXPECT_TRUE(failsWith(engine().play(effect, {.prewarm = bad}), ErrorCode::InvalidValue, "prewarm"));
    }
    EXPECT_FALSE(engine().setTimeScale(instance, 1001));
    EXPECT_FALSE(engine().setTint(instance, Color(std::nanf(""))));
    EXPECT_TRUE(failsWith(engine().play(effect, {.tint = Color(std::nanf(""))}), ErrorCode::InvalidValue, "tint"));
    advance(1);
    EXPECT_TRUE(wereBornAt(read(instance), {0.5, 1}, 1));
}

}  // namespace
}  // namespace spindrift::test
