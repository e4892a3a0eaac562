#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Lifetimes);

constexpr vec3 rocketVelocity{2, 11, 0};

Emitter rocket(const Motion& motion) {
    Emitter emitter = launched(vec3(0), rocketVelocity);
    emitter.birth.lifetime = Apex{};
    emitter.motion = motion;
    return emitter;
}

TEST_P(Lifetimes, AParticleLivesWhileItsAgeIsLess) {
    Emitter emitter = burstOf(1);
    emitter.birth.lifetime = Range(1.5F);
    const InstanceId instance = play(emitter);
    advance(1.5 - tick, atFps(60));
    EXPECT_EQ(only(read(instance)).age, 1.5 - tick);
    EXPECT_EQ(only(read(instance)).lifetime, 1.5);
    advance(tick);
    EXPECT_TRUE(read(instance).empty());
}

TEST_P(Lifetimes, AreDrawnEvenlyAndEachEndsOnTime) {
    Emitter emitter = burstOf(10000);
    emitter.birth.lifetime = Range(1, 3);
    const Particles born = simulate(emitter, 0);
    EXPECT_TRUE(areUniform(born, {[](const Particle& p) { return fractionOf(p.lifetime, 1, 3); }}));

    Particles survivors = where(born, [](const Particle& p) { return p.lifetime > 1.75; });
    for (Particle& particle : survivors) particle.age = 1.75;
    EXPECT_TRUE(areSame(simulate(emitter, 1.75, atFps(8)), survivors));
}

TEST_P(Lifetimes, ADrawOfZeroOrLessIsNeverSeen) {
    Emitter emitter = burstOf(10000);
    emitter.birth.lifetime = Range(-1, 1);
    const Particles born = simulate(emitter, 0);
    EXPECT_NEAR(static_cast<double>(born.size()), 5000, 250);  // This is five standard deviations.
    EXPECT_TRUE(where(born, [](const Particle& p) { return p.lifetime <= 0; }).empty());
}

TEST_P(Lifetimes, ZeroDrawsNothingAndSettingItBackRestoresTheEffect) {
    Emitter emitter = streamOf(64);
    emitter.birth.lifetime = Range(0);
    emitter.birth.velocity = vec3(1, 0, 0);
    emitter.look.size = fromTo(20.0F, 10.0F);
    const EffectId effect = load(emitter);
    const InstanceId instance = play(effect);
    advance(1, atFps(60));
    EXPECT_TRUE(read(instance).empty());
    EXPECT_EQ(draw().light(), 0);

    emitter.birth.lifetime = Range(0.5F);
    edit(effect, emitter);
    advance(1, atFps(60));
    EXPECT_EQ(read(instance).size(), 32U);
    EXPECT_TRUE(lieAt(
        read(instance), [](const Particle& p) { return dvec3(p.age, 0, 0); }, exactTolerance));
    EXPECT_TRUE(isColor(draw().at(0, 0), dvec3(1)));
}

TEST_P(Lifetimes, TheLongestEndsOnTime) {
    Emitter emitter = burstOf(1);
    emitter.birth.lifetime = Range(static_cast<float>(limits::lifetimeSeconds));
    const InstanceId instance = play(emitter);
    advance(limits::lifetimeSeconds - 0.25, atFps(0.001));
    EXPECT_EQ(only(read(instance)).age, limits::lifetimeSeconds - 0.25);
    advance(0.25);
    EXPECT_TRUE(read(instance).empty());
}

TEST_P(Lifetimes, AnImmortalStillMovesAfterAWeek) {
    Emitter emitter = launched({1, 0, 0}, vec3(0));
    emitter.birth.lifetime = Forever{};
    emitter.motion.orbit = Orbit{.speed = 90, .ramp = 2};
    const InstanceId instance = play(emitter);
    advance(7 * 24 * 3600, atFps(0.001));
    const Particle before = only(read(instance));
    EXPECT_EQ(before.lifetime, infinity);
    EXPECT_GE(before.age, limits::lifetimeSeconds);
    EXPECT_FALSE(engine().finished(instance));

    advance(1, atFps(60));
    EXPECT_TRUE(
        isNear(only(read(instance)).position, reference::turned(before.position, {0, 1, 0}, 90), exactTolerance));
}

TEST_P(Lifetimes, AnApexIsWhereTheRiseStops) {
    const vec3 down(0, -9.8F, 0);
    for (const Motion& motion :
         {Motion{.gravity = down}, Motion{.gravity = down, .drag = 1e-4F}, Motion{.gravity = down, .drag = 0.5F},
          Motion{.gravity = down, .drag = 30}, Motion{.gravity = {-4, -6, 1}, .wind = {3, 1, 0}, .drag = 0.8F}}) {
        SCOPED_TRACE(motion.drag.start.min);
        const double apex = reference::apexAge(rocketVelocity, motion);
        EXPECT_NEAR(only(simulate(rocket(motion), apex - 1e-3, atFps(60))).lifetime, apex, 1e-4);
        EXPECT_TRUE(simulate(rocket(motion), apex + 1e-3, atFps(60)).empty());
    }
}

TEST_P(Lifetimes, EachParticleHasAnApexOfItsOwn) {
    Emitter emitter = burstOf(500);
    emitter.birth.lifetime = Apex{};
    emitter.birth.spread = 180;
    emitter.birth.speed = {5, 12};
    emitter.motion = {.gravity = {0, -9.8F, 0}, .drag = 0.5F};
    const Particles born = simulate(emitter, 0);
    const Measure error = [&](const Particle& p) {
        return p.lifetime - reference::apexAge(p.velocity, emitter.motion);
    };
    EXPECT_TRUE(allHave(born, error, 0, 1e-4));
    EXPECT_TRUE(where(born, [](const Particle& p) { return p.velocity.y <= 0; }).empty());
    EXPECT_EQ(simulate(emitter, 0.5, atFps(60)).size(),
              where(born, [](const Particle& p) { return p.lifetime > 0.5; }).size());
}

TEST_P(Lifetimes, AnApexFollowsTheInstancesTransform) {
    const Motion motion{.gravity = {0, -9.8F, 0}};
    const PlayOptions doubled{.worldFromLocal = glm::scale(glm::mat4(1), vec3(2))};
    const double apex = reference::apexAge(2.0F * rocketVelocity, motion);
    EXPECT_NEAR(only(simulate(rocket(motion), apex - 0.01, atFps(60), doubled)).lifetime, apex, 1e-4);
}

TEST_P(Lifetimes, AnApexInAnUpdraughtNeedsACap) {
    Emitter emitter = rocket({.gravity = {0, -1, 0}, .wind = {0, 5, 0}, .drag = 1});
    EXPECT_FALSE(engine().load(effectOf(emitter)));

    emitter.birth.maxLifetime = 2;
    EXPECT_EQ(only(simulate(emitter, 1.99, atFps(60))).lifetime, 2);
    EXPECT_TRUE(simulate(emitter, 2, atFps(60)).empty());
}

TEST_P(Lifetimes, TheCapAppliesToEveryKind) {
    for (const Lifetime& lifetime : {Lifetime(Range(1, 3)), Lifetime(Forever{}), Lifetime(Apex{})}) {
        Emitter emitter = rocket({.gravity = {0, -9.8F, 0}});
        emitter.birth.lifetime = lifetime;
        emitter.birth.maxLifetime = 0.75F;
        EXPECT_EQ(only(simulate(emitter, 0.5)).lifetime, 0.75) << lifetime.index();
        EXPECT_TRUE(simulate(emitter, 0.75).empty()) << lifetime.index();
    }
}

}  // namespace
}  // namespace spindrift::test
