#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Editing);

TEST_P(Editing, AChangeOfRateLeavesTheLivingUntouched) {
    Emitter emitter = swarm();
    emitter.birth.lifetime = Range(5, 6);
    const Particles unedited = simulate(emitter, 2, atFps(8));
    const auto isOld = [](const Particle& p) { return p.age >= 1; };
    for (const double rate : {0.0, 10.0, 5000.0}) {
        Emitter edited = emitter;
        edited.spawn.rate = rate;
        const EffectId effect = load(emitter);
        const InstanceId instance = play(effect);
        advance(1, atFps(8));
        edit(effect, edited);
        advance(1, atFps(8));
        EXPECT_TRUE(areSame(where(read(instance), isOld), where(unedited, isOld), floatTolerance)) << rate;
        EXPECT_NEAR(static_cast<double>(where(read(instance), std::not_fn(isOld)).size()), rate, 1);
    }
}

TEST_P(Editing, AtRateZeroTheLivingFinishAndStartingAgainReleasesNoBacklog) {
    const EffectId effect = load(streamOf(4));
    const InstanceId instance = play(effect);
    advance(1);
    edit(effect, streamOf(0));
    advance(9.5, atFps(8));
    EXPECT_TRUE(wereBornAt(read(instance), {0.75, 1}, 10.5, 2));
    advance(60, atFps(1));
    edit(effect, streamOf(4));
    advance(0.625);
    EXPECT_TRUE(wereBornAt(read(instance), {0.25, 0.5}, 0.625, 4));
}

TEST_P(Editing, AnEditInEveryFrameKeepsTheIntegralOfTheRate) {
    const EffectId effect = load(streamOf(0));
    const InstanceId instance = play(effect);
    for (int frame = 0; frame < 64; ++frame) {
        edit(effect, streamOf(frame % 2 == 0 ? 2 : 9));
        advance(1.0 / 32);
    }
    EXPECT_NEAR(static_cast<double>(read(instance).size()), 11, 1);
}

TEST_P(Editing, ABurstThatHasFiredDoesNotFireAgain) {
    Emitter emitter = burstOf(2);
    const EffectId effect = load(emitter);
    const InstanceId instance = play(effect);
    advance(1);
    emitter.spawn.bursts = {{0, 50}, {1.5, 1}};
    edit(effect, emitter);
    advance(1);
    EXPECT_TRUE(wereBornAt(read(instance), {0, 0, 1.5}, 2));
}

TEST_P(Editing, BirthValuesReachOnlyLaterBirths) {
    std::vector<Emitter> versions(4, swarm());
    versions[0].birth.lifetime = Range(3, 4);
    versions[1].birth.lifetime = Range(0.1F, 0.9F);
    versions[1].birth.position = {5, 0, 0};
    versions[2].birth.lifetime = Range(0.5F, 8);
    versions[2].birth.speed = {7, 9};
    versions[3].birth.shape = BoxShape{vec3(2)};
    Particles expected;
    for (std::size_t i = 0; i < versions.size(); ++i) {
        const auto bornInItsTurn = [&](const Particle& p) { return static_cast<std::size_t>((2 - p.age) * 2) == i; };
        const Particles part = where(simulate(versions[i], 2, atFps(8)), bornInItsTurn);
        expected.insert(expected.end(), part.begin(), part.end());
    }

    const EffectId effect = load(versions[0]);
    const InstanceId instance = play(effect);
    for (const Emitter& version : versions) {
        edit(effect, version);
        advance(0.5, atFps(8));
    }
    EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance));
}

TEST_P(Editing, ANewLifetimeDoesNotChangeHowTheLivingLook) {
    Emitter emitter = spriteOf(SquareSprite{}, 0);
    emitter.look.size = fromTo(40.0F, 0.0F);
    const EffectId effect = load(emitter);
    play(effect);
    advance(2.5);
    emitter.birth.lifetime = Range(1);
    edit(effect, emitter);
    EXPECT_NEAR(draw().light(), 30 * 30, 1);
    advance(2.5);
    EXPECT_NEAR(draw().light(), 20 * 20, 1);
}

TEST_P(Editing, MotionAndLookReachTheLivingFromThenOn) {
    Emitter emitter = launched(vec3(0), {3, 4, 0});
    emitter.motion = {.gravity = {0, -2, 0}, .drag = 0.1F};
    emitter.look = {.size = 10, .color = Color(1, 0, 0, 1)};
    const reference::State atEdit = reference::ballistic({.velocity = {3, 4, 0}}, emitter.motion, 1);
    const EffectId effect = load(emitter);
    const InstanceId instance = play(effect);
    advance(1);
    emitter.motion = {.gravity = {5, 0, 0}, .drag = 2};
    emitter.look.color = Color(0, 1, 0, 1);
    edit(effect, emitter);
    advance(1);
    const reference::State truth = reference::ballistic(atEdit, emitter.motion, 1);
    EXPECT_TRUE(hasState(only(read(instance)), truth, exactTolerance));
    EXPECT_TRUE(isColor(draw().at(truth.position.x, truth.position.y), {0, 1, 0}));
}

TEST_P(Editing, ANewRecordLayoutIsReplayed) {
    Emitter edited = swarm();
    edited.motion.orbit.value().radius = 3;
    const Particles expected = simulate(edited, 1.5);
    const EffectId effect = load(swarm());
    const InstanceId instance = play(effect);
    advance(1.25);
    const std::optional<std::size_t> bytesBefore = engine().recordBytes(effect, 0);
    edit(effect, edited);
    advance(0.25);
    ASSERT_NE(engine().recordBytes(effect, 0), bytesBefore) << "this edit no longer changes the layout";
    EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance));
}

TEST_P(Editing, EmittersComeAndGo) {
    const Particles expected = simulate(swarm(), 2, atFps(2));
    const EffectId effect = load(swarm());
    const InstanceId instance = play(effect);
    advance(1, atFps(2));
    must(engine().edit(effect, effectOf(swarm(), streamOf(4))));
    advance(0.5);
    EXPECT_FALSE(where(read(instance), [](const Particle& p) { return p.emitter == 1; }).empty());
    edit(effect, swarm());
    advance(0.5);
    EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance));
}

TEST_P(Editing, AFailureChangesNothing) {
    const Particles expected = simulate(swarm(), 2, atFps(1));
    const EffectId effect = load(swarm());
    const InstanceId instance = play(effect);
    advance(1);
    EXPECT_TRUE(failsWith(engine().edit(effect, effectOf(burstOf(5), streamOf(-1))), ErrorCode::InvalidValue,
                          "emitters[1].spawn.rate"));
    advance(1);
    EXPECT_TRUE(areSame(read(instance), expected));
}

}  // namespace
}  // namespace spindrift::test
