#include "harness/harness.hpp"

#include <random>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Children);

constexpr std::array subEmitterSteppings{atFps(24), atFps(60), atFps(240), jittered, inOneStep, bySeeking};
constexpr double rocketRate = 3.1;

Effect rockets(const Lifetime& lifetime) {
    Emitter emitter = streamOf(rocketRate);
    emitter.birth = {.position = {1, 0, 0}, .velocity = vec3(1, 6, -2), .lifetime = lifetime};
    emitter.motion = {.gravity = {0, -9.8F, 0}, .drag = 0.5F};
    return effectOf(emitter);
}

/// Gives the root children at its birth, along its life and at its death.
Effect withEveryTrigger(Effect effect, float inheritVelocity = 0.5F) {
    addChildren(effect, {.on = Trigger::Birth, .count = 2, .inheritVelocity = inheritVelocity}, 0.83F);
    effect.emitters[1].birth.position = {0, 0, 1};
    effect.emitters.resize(4, effect.emitters[1]);
    effect.emitters[2].spawn.from->on = Trigger::Death;
    effect.emitters[3].spawn.from->on = Trigger::Life;
    effect.emitters[3].spawn.from->count = 0;
    effect.emitters[3].spawn.from->rate = 17.3;
    return effect;
}

/// Makes a trail that reuses its slots, whose particles burst into others with trails.
Effect fourGenerations() {
    Effect effect = rockets(Range(1.3F));
    addChildren(effect, {.on = Trigger::Life, .rate = 11.3}, 0.21F).birth.velocity = vec3(2, 0, 0);
    addChildren(effect, {.on = Trigger::Death, .count = 2}, 0.17F).birth.velocity = vec3(0, 0, 3);
    addChildren(effect, {.on = Trigger::Life, .rate = 29}, 0.11F);
    return effect;
}

class SubEmitters : public EngineTest {
protected:
    void expectTruth(const Effect& effect, double now, double tolerance = steppingTolerance) {
        const Particles truth = emitterTreeAt(effect, birthsAtRate(effect.emitters[0].spawn.rate, now), now);
        for (const Stepping& stepping : subEmitterSteppings) {
            EXPECT_TRUE(pairOff(simulate(effect, now, stepping), truth, tolerance)) << stepping;
        }
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(SubEmitters);

TEST_P(SubEmitters, AreExactAtEveryTrigger) {
    expectTruth(withEveryTrigger(rockets(Range(0.7F))), 2.03);
}

TEST_P(SubEmitters, AreExactForParentsThatLiveATenthOfASecond) {
    expectTruth(withEveryTrigger(rockets(Range(0.1F))), 1.03);
}

TEST_P(SubEmitters, AreExactForParentsThatAreBornAndDieWithinAStep) {
    Effect effect = withEveryTrigger(rockets(Range(0.003F)));
    effect.emitters[3].spawn.from->rate = 900;
    expectTruth(effect, 1.03);
}

TEST_P(SubEmitters, AreExactForParentsThatDieAtTheirApex) {
    expectTruth(withEveryTrigger(rockets(Apex{})), 1.53);
}

TEST_P(SubEmitters, AreExactUnderHighDrag) {
    Effect effect = withEveryTrigger(rockets(Range(0.4F)));
    effect.emitters[0].motion.drag = 25;
    expectTruth(effect, 1.03);
}

TEST_P(SubEmitters, AreExactForParentsThatOrbit) {
    Effect effect = withEveryTrigger(rockets(Range(0.7F)));
    effect.emitters[0].motion.orbit = Orbit{.speed = 400};
    expectTruth(effect, 1.23);
}

TEST_P(SubEmitters, AreExactForImmortalParents) {
    Effect effect = rockets(Forever{});
    addChildren(effect, {.on = Trigger::Life, .rate = 17.3, .inheritVelocity = 0.5F}, 0.31F);
    expectTruth(effect, 1.53);
}

TEST_P(SubEmitters, AreExactThroughFourGenerations) {
    expectTruth(fourGenerations(), 2.03);
}

TEST_P(Children, OfALongLifeComeOnceAtItsEnd) {
    Effect effect = effectOf(launched({0, 0, 0}, {0.5F, 0, 0}));
    effect.emitters[0].birth.lifetime = Range(20);
    addChildren(effect, {.count = 5}, 3);
    for (const Stepping& stepping : {atFps(24), inOneStep, bySeeking}) {
        EXPECT_TRUE(pairOff(simulate(effect, 21, stepping), emitterTreeAt(effect, {0}, 21))) << stepping;
    }
}

TEST_P(Children, MayBeListedBeforeTheirParents) {
    Effect effect = fourGenerations();
    std::reverse(effect.emitters.begin(), effect.emitters.end());
    EXPECT_TRUE(
        pairOff(simulate(effect, 1.53, atFps(24)), emitterTreeAt(effect, birthsAtRate(rocketRate, 1.53), 1.53)));
}

TEST_P(Children, AreRightAfterASeekFarAhead) {
    const Effect effect = fourGenerations();
    EXPECT_TRUE(
        pairOff(simulate(effect, 200.03, bySeeking), emitterTreeAt(effect, birthsAtRate(rocketRate, 200.03), 200.03)));
}

TEST_P(Children, HaveTheSameIdsAndDrawsUnderAnySplitOfTheTime) {
    Effect effect = fourGenerations();
    for (Emitter& emitter : effect.emitters) {
        const float longest = std::get<Range>(emitter.birth.lifetime).max;
        emitter.birth.lifetime = Range(0.1F * longest, longest);
        emitter.birth.spread = 180;
        emitter.birth.speed = {0, 2};
    }
    constexpr double end = 2.5;
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
        const Particles expected = simulate(effect, end, inOneStep, {.seed = seed});
        const InstanceId instance = play(must(engine().load(effect)), {.seed = seed});
        std::mt19937 random(seed);
        for (double left = end; left > 0;) {
            const double step = std::min(left, std::pow(static_cast<double>(random() % 100) / 110, 4));
            advance(step);
            left -= step;
        }
        EXPECT_TRUE(areSame(read(instance), expected, steppingTolerance)) << "seed " << seed;
        engine().kill(instance);
    }
}

TEST_P(Children, StayWithTheirOwnInstance) {
    const Effect effect = fourGenerations();
    const EffectId id = must(engine().load(effect));
    std::vector<InstanceId> instances;
    for (int i = 0; i < 12; ++i) {
        instances.push_back(play(id, {.worldFromLocal = placedAt({i, 0, 0})}));
        advance(0.13, atFps(24));
    }
    engine().kill(instances[4]);
    advance(0.5, atFps(24));
    for (int i = 0; i < 12; ++i) {
        if (i == 4) continue;
        const double now = 0.5 + 0.13 * (12 - i);
        Effect moved = effect;
        moved.emitters[0].birth.position += vec3(i, 0, 0);
        EXPECT_TRUE(pairOff(read(instances[i]), emitterTreeAt(moved, birthsAtRate(rocketRate, now), now))) << i;
    }
}

TEST_P(Children, FollowBurstsOnDemandOfTheirParent) {
    Effect effect = withEveryTrigger(rockets(Range(0.4F)));
    effect.emitters[0].spawn.rate = 0;
    const InstanceId instance = play(must(engine().load(effect)));
    EXPECT_FALSE(engine().burst(instance, {.emitter = 1, .count = 1}));
    EXPECT_TRUE(engine().burst(instance, {.count = 2}));
    advance(0.3);
    EXPECT_TRUE(pairOff(read(instance), emitterTreeAt(effect, {0.3, 0.3}, 0.3)));
    EXPECT_TRUE(engine().burst(instance, {.count = 1}));
    advance(0.2);
    advance(0.5, atFps(24));
    EXPECT_TRUE(pairOff(read(instance), emitterTreeAt(effect, {0.3, 0.3, 0.5}, 1)));
}

TEST_P(Children, UnderACapacityAreTheLatest) {
    Effect effect = rockets(Range(0.4F));
    addChildren(effect, {.count = 4}, 5);
    const Particles all = ofEmitter(simulate(effect, 2.2), 1);
    ASSERT_EQ(all.size(), 20U);
    effect.emitters[1].capacity = 6;
    for (const Stepping& stepping : everyStepping) {
        const Particles kept = ofEmitter(simulate(effect, 2.2, stepping), 1);
        EXPECT_TRUE(areSame(kept, {all.end() - 6, all.end()}, steppingTolerance)) << stepping;
    }
}

TEST_P(Children, OutliveAParentThatACapacityDisplaced) {
    Effect effect = rockets(Range(1));
    addChildren(effect, {.on = Trigger::Birth, .count = 2}, 5);
    const Particles all = ofEmitter(simulate(effect, 2.2), 1);
    effect.emitters[0].capacity = 2;
    for (const Stepping& stepping : everyStepping) {
        const Particles particles = simulate(effect, 2.2, stepping);
        EXPECT_EQ(ofEmitter(particles, 0).size(), 2U) << stepping;
        EXPECT_TRUE(areSame(ofEmitter(particles, 1), all, steppingTolerance)) << stepping;
    }
}

TEST_P(Children, AreKeptByAnEditThatChangesLaterBirths) {
    Effect effect = effectOf(launched({0, 0, 0}, {1, 0, 0}));
    addChildren(effect, {.on = Trigger::Life, .rate = 10}, 5);
    const EffectId id = must(engine().load(effect));
    const InstanceId instance = play(id);
    advance(0.55);
    effect.emitters[1].birth.position = {0, 1, 0};
    must(engine().edit(id, effect));
    advance(0.5);
    const Particles trail = ofEmitter(read(instance), 1);
    EXPECT_EQ(trail.size(), 10U);
    const auto place = [](const Particle& p) { return dvec3(1.05 - p.age, p.age < 0.5 ? 1 : 0, 0); };
    EXPECT_TRUE(lieAt(trail, place, steppingTolerance));
}

TEST_P(Children, AreReplayedByAnEditOfTheirNumber) {
    Effect effect = fourGenerations();
    const EffectId id = must(engine().load(effect));
    const InstanceId instance = play(id);
    advance(1);
    effect.emitters[2].spawn.from->count = 3;
    must(engine().edit(id, effect));
    advance(0.53, atFps(24));
    EXPECT_TRUE(pairOff(read(instance), emitterTreeAt(effect, birthsAtRate(rocketRate, 1.53), 1.53)));
}

TEST_P(Children, KeepTheirInstanceFromFinishing) {
    Effect effect = effectOf(burstOf(1));
    effect.emitters[0].birth.lifetime = Range(0.5F);
    addChildren(effect, {.count = 2}, 0.5F);
    addChildren(effect, {.count = 2}, 0.5F);
    const InstanceId instance = play(must(engine().load(effect)));
    for (int frame = 0; frame < 14; ++frame) {
        advance(0.1);
        EXPECT_FALSE(read(instance).empty());
        EXPECT_FALSE(engine().finished(instance));
    }
    advance(0.2);
    EXPECT_TRUE(engine().finished(instance));
}

TEST_P(Children, InheritTheColorThatTheirParentHadAtTheirBirth) {
    Effect effect = effectOf(launched({-50, 0, 0}, {100, 0, 0}));
    effect.emitters[0].birth.lifetime = Range(1);
    effect.emitters[0].look.color = fromTo(Color(1, 0, 0.5F, 1), Color(0, 1, 0.5F, 0));
    addChildren(effect, {.on = Trigger::Life, .rate = 5, .inheritColor = true}, 5).look = {
        .size = 8, .color = Color(1, 1, 0.5F, 1), .sprite = SquareSprite{}};
    const Picture picture = render(effect, 2);
    for (const double age : {0.2, 0.4, 0.6, 0.8}) {
        EXPECT_TRUE(isColor(picture.at(100 * age - 50, 0), {1 - age, age, 0.25}, 1.5)) << age;
    }
}

}  // namespace
}  // namespace spindrift::test
