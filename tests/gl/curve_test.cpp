#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Curves);

/// These are Penner's formulas, each written out by itself.
double penner(Easing easing, double t) {
    const double u = 1 - t;
    const auto growth = [](double x) { return (std::pow(1024, x) - 1) / 1023; };
    const auto back = [](double x) { return 2.70158 * x * x * x - 1.70158 * x * x; };
    const auto arch = [t](double middle, double base) { return 7.5625 * std::pow(t - middle / 2.75, 2) + base; };
    switch (easing) {
        case Easing::Linear:
            return t;
        case Easing::QuadraticIn:
            return t * t;
        case Easing::QuadraticOut:
            return 1 - u * u;
        case Easing::QuadraticInOut:
            return t < 0.5 ? 2 * t * t : 1 - 2 * u * u;
        case Easing::CubicIn:
            return t * t * t;
        case Easing::CubicOut:
            return 1 - u * u * u;
        case Easing::CubicInOut:
            return t < 0.5 ? 4 * t * t * t : 1 - 4 * u * u * u;
        case Easing::SineIn:
            return 1 - std::cos(pi * t / 2);
        case Easing::SineOut:
            return std::sin(pi * t / 2);
        case Easing::SineInOut:
            return (1 - std::cos(pi * t)) / 2;
        case Easing::ExponentialIn:
            return growth(t);
        case Easing::ExponentialOut:
            return 1 - growth(u);
        case Easing::ExponentialInOut:
            return t < 0.5 ? growth(2 * t) / 2 : 1 - growth(2 * u) / 2;
        case Easing::BackIn:
            return back(t);
        case Easing::BackOut:
            return 1 - back(u);
        case Easing::BackInOut:
            return t < 0.5 ? back(2 * t) / 2 : 1 - back(2 * u) / 2;
        case Easing::ElasticOut:
            return 1 - growth(u) * std::cos(2 * pi * t / 0.3);
        case Easing::BounceOut:
            if (t < 2 / 2.75) return t < 1 / 2.75 ? arch(0, 0) : arch(1.5, 0.75);
            return t < 2.5 / 2.75 ? arch(2.25, 0.9375) : arch(2.625, 0.984375);
        case Easing::Hold:
            return 0;
    }
    return infinity;
}

/// Makes a stream of particles that live for 1 s, and whose x is the value.
Emitter plotting(const Value& value) {
    Emitter emitter = streamOf(40.3);
    emitter.birth.lifetime = Range(1);
    emitter.motion.guide = Guide{.target = vec3(1, 0, 0), .progress = value};
    return emitter;
}

Modulation rampOf(Modulated key, Driver over, float from, float to, float length) {
    return {.key = key, .over = over, .range = {0, length}, .stops = {{0, from}, {1, to}}};
}

TEST_P(Curves, FollowEachNamedEasing) {
    for (int i = 0; i <= static_cast<int>(Easing::Hold); ++i) {
        const auto easing = static_cast<Easing>(i);
        const auto place = [&](const Particle& p) { return dvec3(penner(easing, p.age), 0, 0); };
        Value ends = fromTo(0.0F, 1.0F);
        ends.easing = easing;
        EXPECT_TRUE(lieAt(simulate(plotting(ends), 1.5), place, exactTolerance)) << i;
        Value stops;
        stops.overLife = {{0, 0}, {1, 1, easing}};
        EXPECT_TRUE(lieAt(simulate(plotting(stops), 1.5), place, exactTolerance)) << i;
        EXPECT_NEAR(curveValue(stops.overLife, 0.3F), penner(easing, 0.3), floatTolerance) << i;
    }
}

TEST_P(Curves, WithTangentsAreHermiteCubics) {
    // These are the values and slopes of 4 t^3 - t.
    Value value;
    value.overLife = {{.at = 0, .value = 0, .tangents = glm::vec2(9, -1)},
                      {.at = 0.5F, .value = 0, .tangents = glm::vec2(2, 2)},
                      {.at = 1, .value = 3, .tangents = glm::vec2(11, 9)}};
    const auto place = [](const Particle& p) { return dvec3(4 * std::pow(p.age, 3) - p.age, 0, 0); };
    EXPECT_TRUE(lieAt(simulate(plotting(value), 1.5), place, exactTolerance));
}

TEST_P(Curves, OnTheRateGiveItsIntegralAtAnyFrameRate) {
    Emitter emitter = streamOf(1000.1);
    emitter.curves = {rampOf(Modulated::Rate, Driver::Time, 0, 2, 2)};
    const Particles whole = simulate(emitter, 2);
    for (const double time : {0.5, 1.0, 1.5, 2.0}) {
        const Particles born = where(whole, [&](const Particle& p) { return 2 - p.age <= time; });
        EXPECT_NEAR(static_cast<double>(born.size()), 1000.1 * time * time / 2, 1) << time;
    }
    for (const Stepping& stepping : everyStepping) {
        const Particles particles = simulate(emitter, 2, stepping);
        ASSERT_EQ(particles.size(), whole.size()) << stepping;
        for (std::size_t i = 0; i < whole.size(); ++i) ASSERT_NEAR(particles[i].age, whole[i].age, ageTolerance);
    }
}

TEST_P(Curves, OnTheRateStartAgainWithEachPeriod) {
    Emitter emitter = streamOf(100.1);
    emitter.spawn.delay = 0.5;
    emitter.spawn.period = 1;
    emitter.curves = {rampOf(Modulated::Rate, Driver::Time, 2, 0, 1)};
    EXPECT_NEAR(static_cast<double>(simulate(emitter, 3, atFps(24)).size()), 275, 3);
}

TEST_P(Curves, OnBirthValuesFollowTheEmittersTime) {
    Emitter emitter = streamOf(30.3);
    emitter.spawn.delay = 0.25;
    emitter.birth.shape = LineShape{.from = {0, 0, 1}, .to = {0, 0, 1}};
    emitter.birth.speed = 2;
    emitter.curves = {rampOf(Modulated::BirthSpeed, Driver::Time, 1, 3, 2),
                      rampOf(Modulated::BirthShape, Driver::Time, 4, 0, 2),
                      rampOf(Modulated::BirthLifetime, Driver::Time, 0.5F, 1.5F, 2)};
    const auto born = [](const Particle& p) { return 1.75 - p.age; };
    for (const Stepping& stepping : everyStepping) {
        const Particles particles = simulate(emitter, 2, stepping);
        const auto place = [&](const Particle& p) { return dvec3(0, 2 * (1 + born(p)) * p.age, 4 - 2 * born(p)); };
        EXPECT_TRUE(lieAt(particles, place, steppingTolerance)) << stepping;
        EXPECT_TRUE(allHave(
            particles, [&](const Particle& p) { return p.lifetime - 5 * born(p); }, 5, 1e-3));
    }
}

TEST_P(Curves, OnTheSpreadOpenTheCone) {
    Emitter emitter = streamOf(4000);
    emitter.birth.speed = 1;
    emitter.birth.spread = 90;
    emitter.curves = {rampOf(Modulated::BirthSpread, Driver::Time, 0.5F, 1, 1)};
    const auto share = [](const Particle& p) { return (1 - p.velocity.y) / (1 - std::cos(pi / 4 * (2 - p.age))); };
    EXPECT_TRUE(areUniform(simulate(emitter, 1), {share}));
}

TEST_P(Curves, OnOneForceLeaveTheOthersAlone) {
    Emitter emitter = launched({0, 0, 0}, {0, 0, 0});
    emitter.motion.forces = {AttractorForce{.position = {0, 1e5, 0}, .strength = 2},
                             AttractorForce{.position = {1e5, 0, 0}, .strength = 3}};
    emitter.curves = {rampOf(Modulated::Forces, Driver::Time, 0, 2, 2)};
    emitter.curves[0].force = 1;
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), {{4, 4, 0}, {6, 4, 0}}, steppedTolerance))
            << stepping;
    }
}

TEST_P(Curves, OnTheSpeedStopAParticleAndLetItGoOn) {
    Emitter emitter = launched({0, 0, 0}, {4, 0, 0});
    emitter.birth.lifetime = Range(4);
    emitter.curves = {
        {.key = Modulated::Speed, .over = Driver::Life, .stops = {{0, 1}, {0.25F, 0}, {0.5F, 0}, {1, 2}}}};
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 1.5, stepping)), {{2, 0, 0}, {0, 0, 0}}, 1e-3)) << stepping;
        EXPECT_TRUE(hasState(only(simulate(emitter, 3, stepping)), {{4, 0, 0}, {4, 0, 0}}, 1e-3)) << stepping;
    }
}

TEST_P(Curves, OnTheLookFollowEachDriver) {
    // At 1.5 s the particle is 1 s old, has lived a tenth of its life, and has a speed of 8.
    const std::map<Driver, float> drivers{
        {Driver::Time, 1.5F}, {Driver::BirthTime, 0.5F}, {Driver::Life, 0.1F}, {Driver::Speed, 8.0F}};
    for (const auto& [driver, value] : drivers) {
        Emitter emitter = spriteOf(SquareSprite{}, 10);
        emitter.spawn.bursts[0].time = 0.5;
        emitter.birth.velocity = vec3(8, 0, 0);
        emitter.curves = {rampOf(Modulated::Size, driver, 0, 8, 2 * value),
                          rampOf(Modulated::Opacity, driver, 1, 0, 4 * value),
                          {.key = Modulated::Tint,
                           .over = driver,
                           .range = {0, 2 * value},
                           .colors = {{0, Color(1, 0, 0, 1)}, {1, Color(1, 1, 0, 1)}}}};
        const Picture picture = render(emitter, 1.5);
        EXPECT_TRUE(isNear(picture.extent(), {40, 40, 0}, 0)) << value;
        EXPECT_TRUE(isColor(picture.at(8, 0), {0.75, 0.375, 0})) << value;
    }
}

TEST_P(Curves, OnTheRotationScaleIt) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.look.width = 4;
    emitter.look.rotation = 180;
    emitter.curves = {rampOf(Modulated::Rotation, Driver::Time, 0, 1, 2)};
    EXPECT_TRUE(isNear(render(emitter, 1).extent(), {10, 40, 0}, 0));
}

TEST_P(Curves, OnTheLookLeaveTheMotionAlone) {
    Emitter emitter = streamOf(10);
    emitter.birth.speed = 1;
    const InstanceId plain = play(emitter);
    emitter.curves = {rampOf(Modulated::Size, Driver::BirthTime, 0, 1, 1),
                      rampOf(Modulated::Rate, Driver::Time, 1, 1, 1)};
    const InstanceId curved = play(emitter);
    advance(1.05);
    EXPECT_TRUE(areSame(read(curved), read(plain)));
}

TEST_P(Curves, RandomBurstCountsCoverTheirRangeAtAnyFrameRate) {
    Emitter emitter = burstOf(2);
    emitter.spawn.bursts = {{.count = 2, .interval = 1.0 / 32, .extra = 3}};
    const Particles whole = simulate(emitter, 9.01);
    std::map<float, int> countByAge;
    for (const Particle& p : whole) ++countByAge[static_cast<float>(p.age)];
    std::map<int, int> timesByCount;
    for (const auto& [age, count] : countByAge) ++timesByCount[count];
    EXPECT_EQ(timesByCount.size(), 4U);
    for (const int count : {2, 3, 4, 5}) EXPECT_NEAR(timesByCount[count], 289.0 / 4, 30) << count;
    EXPECT_EQ(simulate(emitter, 9.01, atFps(24)).size(), whole.size());
    std::map<float, int> withAnotherSeed;
    for (const Particle& p : simulate(emitter, 9.01, inOneStep, {.seed = 2}))
        ++withAnotherSeed[static_cast<float>(p.age)];
    EXPECT_NE(withAnotherSeed, countByAge);
}

TEST_P(Curves, AnEmitterThatIsSwitchedOffHasNoBirths) {
    Effect effect = effectOf(streamOf(10), burstOf(3));
    effect.emitters[1].enabled = false;
    addChildren(effect, {.on = Trigger::Birth, .count = 2}, 5);
    const InstanceId instance = play(must(engine().load(effect)));
    EXPECT_TRUE(engine().burst(instance, {.emitter = 1, .count = 4}));
    advance(0.55);
    EXPECT_TRUE(areSame(read(instance), ofEmitter(read(instance), 0)));
}

}  // namespace
}  // namespace spindrift::test
