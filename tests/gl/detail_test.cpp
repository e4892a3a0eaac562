#include "harness/harness.hpp"
#include "harness/sub_emitters.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Quality);
SPINDRIFT_SUITE(Sleep);
SPINDRIFT_SUITE(Budget);

Emitter steadyStream(double population) {
    Emitter emitter = streamOf(population);
    emitter.birth.lifetime = Range(1);
    return emitter;
}

TEST_P(Quality, ThinsRatesBurstsAndChildrenAlikeAtAnyFrameRate) {
    EXPECT_FALSE(engine().setQuality(1.5F));
    EXPECT_TRUE(engine().setQuality(0.25F));
    for (const Stepping& stepping : {atFps(30), inOneStep, bySeeking}) {
        const Particles stream = simulate(streamOf(400), 1.001, stepping);
        std::vector<double> times;
        for (int i = 1; i <= 100; ++i) times.push_back(i / 100.0);
        EXPECT_TRUE(wereBornAt(stream, times, 1.001)) << stepping;

        // The children of a lone parent are thinned themselves, and those of many through their parents.
        for (const std::uint32_t parents : {1U, 2U, 40U}) {
            Effect effect = effectOf(burstOf(parents));
            effect.emitters[0].birth.lifetime = Range(0.5F);
            Effect alongLife = effect;
            addChildren(effect, {.count = 200}, 5);
            addChildren(alongLife, {.on = Trigger::Life, .rate = 401}, 5);
            EXPECT_EQ(simulate(effect, 1, stepping).size(), parents * 50) << parents << " " << stepping;
            EXPECT_EQ(simulate(alongLife, 1, stepping).size(), parents * 50) << parents << " " << stepping;
        }
    }
}

TEST_P(Quality, NeverRemovesAnEmittersOnlyParticle) {
    for (const float quality : {0.0F, 0.01F}) {
        engine().setQuality(quality);
        Effect flash = effectOf(burstOf(1));
        addChildren(flash, {.on = Trigger::Birth, .count = 1}, 5);
        EXPECT_EQ(simulate(flash, 1).size(), 2U);
        EXPECT_EQ(simulate(steadyStream(1), 3.5).size(), 1U);
        EXPECT_EQ(simulate(steadyStream(20), 3.5).size(), quality > 0 ? 1U : 0U);
    }
}

TEST_P(Quality, AffectsOnlyLaterBirthsAndAReplayKeepsThat) {
    const InstanceId instance = play(streamOf(100));
    advance(1, atFps(10));
    engine().setQuality(0.5F);
    engine().burst(instance, {.count = 20});
    advance(1.001, atFps(10));
    const Particles particles = read(instance);
    EXPECT_EQ(particles.size(), 160U);
    must(engine().restoreContext());
    advance(0);
    EXPECT_TRUE(areSame(read(instance), particles));
}

TEST_P(Quality, FallsWithTheDistanceFromTheCamera) {
    const EffectId effect = load(steadyStream(400));
    engine().setCamera(perspectiveView(0));
    for (const auto& [distance, share] : {std::pair(5, 1.0), {15, 0.75}, {20, 0.5}, {31, 0.0}}) {
        const InstanceId instance = play(effect, {.worldFromLocal = placedAt({0, distance, 0}), .detail = {10, 30}});
        advance(2, atFps(10));
        EXPECT_EQ(engine().birthShare(instance), share);
        EXPECT_NEAR(static_cast<double>(read(instance).size()), 400 * share, 1);
        EXPECT_FALSE(engine().setLevelOfDetail(instance, {30, 10}));
    }
}

TEST_P(Budget, IsMetByThinningTheLeastImportantFirst) {
    engine().setParticleBudget(1500);
    const EffectId effect = load(steadyStream(1000));
    const std::array instances{play(effect, {.detail = {.importance = -1}}),
                               play(effect, {.detail = {.importance = 5}}), play(effect), play(effect)};
    const auto expectAlive = [&](const std::array<double, 4>& counts) {
        advance(2, atFps(20));
        std::size_t total = 0;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            total += read(instances[i]).size();
            EXPECT_NEAR(static_cast<double>(read(instances[i]).size()), counts[i], 10) << i;
        }
        EXPECT_LE(total, engine().particleBudget().value_or(total));
    };
    expectAlive({0, 1000, 250, 250});
    engine().stopEmitting(instances[1]);
    advance(1, atFps(20));
    expectAlive({0, 0, 750, 750});
    engine().setParticleBudget({});
    expectAlive({1000, 0, 1000, 1000});
}

TEST_P(Budget, CountsOneShotsTheirChildrenAndImmortals) {
    engine().setParticleBudget(1000);
    Effect shell = effectOf(burstOf(10));
    shell.emitters[0].birth.lifetime = Range(0.3F);
    addChildren(shell, {.count = 29}, 5);
    const EffectId effect = must(engine().load(shell));
    Emitter pile = streamOf(100);
    pile.birth.lifetime = Forever{};
    std::vector<InstanceId> instances{play(pile)};
    for (int frame = 0; frame < 50; ++frame) {
        if (frame < 4) instances.push_back(play(effect));
        advance(0.1);
    }
    std::size_t total = 0;
    for (const InstanceId instance : instances) total += read(instance).size();
    EXPECT_EQ(read(instances[1]).size(), 290U);
    EXPECT_LE(total, 1000U);
    EXPECT_GT(total, 750U);  // The estimate counts the slots of thinned children, and a second of immortals to come.
}

TEST_P(Sleep, AnUnseenInstanceTakesNoStepsAndIsRightWhenItIsSeenAgain) {
    const EffectId effect = load(swarm());
    Shot away;
    away.view.viewFromWorld = placedAt({5000, 0, 0});
    for (const double seconds : {0.8, 30.0}) {
        const InstanceId sleeper = play(effect, {.seed = 1, .detail = {.sleepsUnseen = true}});
        engine().setCamera(away.view);
        advance(seconds, atFps(10));
        draw(away);
        advance(0.1);
        EXPECT_EQ(engine().statistics().sleepingInstances, 1U);
        EXPECT_EQ(engine().statistics().passes, 0U);

        // Either a draw or the camera wakes it.
        if (seconds < 1) draw();
        if (seconds > 1) engine().setCamera(flatView());
        advance(0.1);
        EXPECT_EQ(engine().statistics().sleepingInstances, 0U);
        const Particles woken = read(sleeper);
        engine().kill(sleeper);
        EXPECT_TRUE(areSame(woken, simulate(swarm(), seconds + 0.2), steppingTolerance)) << seconds;
    }
}

TEST_P(Sleep, DoesNotKeepAnInstanceFromFinishingOrFromItsEvents) {
    Emitter once = burstOf(5);
    once.birth.lifetime = Range(1);
    Emitter reporting = steadyStream(10);
    reporting.events = {EventKind::Birth};
    const PlayOptions unseen{.killWhenFinished = true, .detail = {.sleepsUnseen = true}};
    const std::array ending{play(once, unseen), play(steadyStream(10), unseen)};
    play(reporting, unseen);
    advance(1, atFps(10));
    engine().stopEmitting(ending[1]);
    advance(1.25, atFps(10));
    EXPECT_FALSE(engine().exists(ending[0]) || engine().exists(ending[1]));
    finishGpu();
    EXPECT_EQ(engine().takeEvents().size(), 22U);
}

}  // namespace
}  // namespace spindrift::test
