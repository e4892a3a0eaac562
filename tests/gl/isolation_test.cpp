// An instance that passes a limit loses births, and no other instance notices.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

constexpr std::size_t tightMemoryLimit = 8 << 20;
/// Their records alone would take four times that limit.
constexpr std::uint32_t tooManyBirths = 1'000'000;
constexpr double isolationStep = 0.125;

/// Makes a stream that holds 100 particles from 1.25 s on.
Emitter steadyHundred() {
    Emitter emitter = swarm();
    emitter.spawn.rate = 80;
    emitter.birth.lifetime = Range(1.25F);
    return emitter;
}

/// Holds an engine with a memory limit, in which a suspect plays in the midst of ten bystanders: five of its own
/// effect, and five of other effects.
struct Neighbourhood {
    Engine engine;
    EffectId effect{};
    InstanceId suspect{};
    std::vector<InstanceId> ofTheSameEffect{};
    std::vector<InstanceId> ofOtherEffects{};

    Particles read(InstanceId instance) { return must(engine.readParticles(instance)); }
};

/// Each test provokes a failure in one neighbourhood, and compares it with an identical one that is left in peace.
class Isolation : public EngineTest {
protected:
    void populate(const Effect& effect) {
        for (Neighbourhood* each : {&provoked_, &peaceful_}) {
            Engine& engine = each->engine;
            each->effect = must(engine.load(effect));
            for (std::uint32_t seed = 0; seed < 5; ++seed) {
                if (seed == 2) each->suspect = must(engine.play(each->effect, seeded));
                each->ofTheSameEffect.push_back(must(engine.play(each->effect, {.seed = seed})));
                Emitter other = steadyHundred();
                other.motion.gravity.x = static_cast<float>(seed);
                each->ofOtherEffects.push_back(must(engine.play(must(engine.load(effectOf(other))), {.seed = seed})));
            }
        }
        stepUneventfully(2);
    }

    /// Updates both neighbourhoods, and gives the status of the provoked one.
    Status step() {
        must(peaceful_.engine.update(isolationStep));
        Status status = provoked_.engine.update(isolationStep);
        EXPECT_LE(provoked_.engine.statistics().gpuBytes, tightMemoryLimit);
        return status;
    }

    void stepUneventfully(double seconds) {
        for (int i = 0; i < seconds / isolationStep; ++i) must(step());
    }

    testing::AssertionResult bystandersAreUnharmed() {
        for (const auto group : {&Neighbourhood::ofTheSameEffect, &Neighbourhood::ofOtherEffects}) {
            for (std::size_t i = 0; i < (provoked_.*group).size(); ++i) {
                const Particles expected = peaceful_.read((peaceful_.*group)[i]);
                auto result = areSame(provoked_.read((provoked_.*group)[i]), expected, steppingTolerance);
                const char* whose = group == &Neighbourhood::ofOtherEffects ? "another" : "the same";
                if (!result) return result << ", in bystander " << i << " of " << whose << " effect";
            }
        }
        return testing::AssertionSuccess();
    }

    /// The suspect still has the particles that were born before the last step.
    testing::AssertionResult suspectKeptItsParticles() {
        const auto isOld = [](const Particle& p) { return p.age >= isolationStep; };
        return areSame(where(provoked_.read(provoked_.suspect), isOld), where(peaceful_.read(peaceful_.suspect), isOld),
                       steppingTolerance);
    }

    /// The next update fails for the suspect alone, and those after it succeed.
    void expectOneFailure() {
        EXPECT_TRUE(blames(step(), ErrorCode::OutOfMemory, {provoked_.suspect}));
        EXPECT_TRUE(suspectKeptItsParticles());
        EXPECT_TRUE(bystandersAreUnharmed());
        stepUneventfully(2);
        EXPECT_TRUE(bystandersAreUnharmed());
        EXPECT_EQ(provoked_.read(provoked_.suspect).size(), peaceful_.read(peaceful_.suspect).size());
    }

    Neighbourhood provoked_{makeEngine({.memoryLimit = tightMemoryLimit})};
    Neighbourhood peaceful_{makeEngine({.memoryLimit = tightMemoryLimit})};
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(Isolation);

TEST_P(Isolation, ABurstPastTheMemoryLimitCostsOnlyItsOwnBirths) {
    populate(effectOf(steadyHundred()));
    ASSERT_EQ(provoked_.read(provoked_.ofTheSameEffect[0]).size(), 100U);
    ASSERT_TRUE(provoked_.engine.burst(provoked_.suspect, {.count = tooManyBirths}));
    expectOneFailure();
}

TEST_P(Isolation, ABurstThatTheDriverHasNoRoomForCostsOnlyItsOwnBirths) {
    populate(effectOf(steadyHundred()));
    // These are within the memory limit, so only the driver stands in their way.
    ASSERT_TRUE(provoked_.engine.burst(provoked_.suspect, {.count = 40'000}));
    const DriverOutOfMemory outOfMemory(0);
    expectOneFailure();
}

TEST_P(Isolation, ParentsThatFitWithChildrenThatDoNotCostOnlyTheirOwnBirths) {
    constexpr std::uint32_t childrenEach = 100;
    Effect effect = effectOf(steadyHundred());
    effect.emitters[0].spawn.rate = 4;
    effect.emitters[0].birth.lifetime = Range(0.5F);
    addChildren(effect, {.on = Trigger::Birth, .count = childrenEach}, 0.5F).birth.speed = {1, 2};
    populate(effect);
    ASSERT_TRUE(provoked_.engine.burst(provoked_.suspect, {.emitter = 0, .count = tooManyBirths / childrenEach}));
    expectOneFailure();
}

TEST_P(Isolation, TwoOffendersAreBothNamed) {
    populate(effectOf(steadyHundred()));
    const InstanceId accomplice = must(provoked_.engine.play(must(provoked_.engine.load(effectOf(streamOf(1))))));
    for (const InstanceId offender : {provoked_.suspect, accomplice}) {
        ASSERT_TRUE(provoked_.engine.burst(offender, {.count = tooManyBirths}));
    }
    EXPECT_TRUE(blames(step(), ErrorCode::OutOfMemory, {provoked_.suspect, accomplice}));
    EXPECT_TRUE(suspectKeptItsParticles());
    EXPECT_TRUE(bystandersAreUnharmed());
}

TEST_P(Isolation, ANewcomerWhosePrewarmIsTooLargeHarmsNobody) {
    populate(effectOf(steadyHundred()));
    const InstanceId newcomer = must(provoked_.engine.play(provoked_.effect, {.prewarm = 2}));
    ASSERT_TRUE(provoked_.engine.setRateScale(newcomer, tooManyBirths / 100.0));
    EXPECT_TRUE(blames(step(), ErrorCode::OutOfMemory, {newcomer}));
    EXPECT_TRUE(bystandersAreUnharmed());
    ASSERT_TRUE(provoked_.engine.kill(newcomer));
    stepUneventfully(1);
    EXPECT_TRUE(bystandersAreUnharmed());
}

TEST_P(Isolation, AnEndlessEmitterOfImmortalsStopsAtTheLimitAndKeepsThem) {
    Emitter immortals = streamOf(50);
    immortals.birth = {.spread = 180, .speed = {1, 2}, .lifetime = Forever{}};
    populate(effectOf(immortals));
    // The bystanders of this effect stop at 100 particles, since they too would reach any limit in the end.
    for (Neighbourhood* each : {&provoked_, &peaceful_}) {
        for (const InstanceId bystander : each->ofTheSameEffect) each->engine.stopEmitting(bystander);
    }
    constexpr double birthsAStep = 10'000;
    ASSERT_TRUE(provoked_.engine.setRateScale(provoked_.suspect, birthsAStep / isolationStep / immortals.spawn.rate));

    int failures = 0;
    std::size_t heldAtFirstFailure = 0;
    int successes = 0;
    for (int i = 0; i < tooManyBirths / birthsAStep && failures < 12; ++i) {
        const Status status = step();
        if (status) {
            ++successes;
            continue;
        }
        EXPECT_TRUE(blames(status, ErrorCode::OutOfMemory, {provoked_.suspect})) << "in step " << i;
        EXPECT_TRUE(bystandersAreUnharmed()) << "in step " << i;
        if (failures++ == 0) heldAtFirstFailure = provoked_.read(provoked_.suspect).size();
        if (HasFailure()) break;
    }
    EXPECT_GT(failures, 0);
    EXPECT_GT(successes, 0);

    const Particles kept = provoked_.read(provoked_.suspect);
    EXPECT_GE(static_cast<double>(kept.size()), 100 + successes * birthsAStep);
    EXPECT_GE(kept.size(), heldAtFirstFailure);
    const auto isOfTheFirstHundred = [](const Particle& p) { return p.id < 100; };
    EXPECT_TRUE(areSame(where(kept, isOfTheFirstHundred), where(peaceful_.read(peaceful_.suspect), isOfTheFirstHundred),
                        steppingTolerance));
}

}  // namespace
}  // namespace spindrift::test
