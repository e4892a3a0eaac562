// An instance that seeks or prewarms catches up alone.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

constexpr int playingInstances = 150;
constexpr double catchUpSeconds = 4;
constexpr double catchUpFrame = 1.0 / 64;

/// Forces and a collider have no closed form, so these particles must be stepped through the time that is skipped.
Effect steppedEffect(float attraction) {
    Emitter emitter = streamOf(16);
    emitter.birth = {.position = {0, 1, 0}, .spread = 40, .speed = {1, 2}, .lifetime = Range(4)};
    emitter.motion = {.gravity = {0, -2, 0},
                      .forces = {AttractorForce{.position = {3, 3, 0}, .strength = attraction}},
                      .colliders = {PlaneCollider{.surface = {.bounce = 0.5F}}}};
    return effectOf(emitter);
}

Effect steppedEffectWithChildren(float attraction) {
    Effect effect = steppedEffect(attraction);
    effect.emitters[0].spawn.rate = 4;
    addChildren(effect, {.on = Trigger::Life, .rate = 4, .inheritVelocity = 0.5F}, 0.5F);
    return effect;
}

enum class Jump { None, Prewarm, SeekForward, SeekBack };

class CatchingUp : public EngineTest {
protected:
    struct Outcome {
        std::size_t vertices = 0;  ///< These were processed in the frame of the jump.
        Particles ofTheJumper;
        std::vector<Particles> ofTheOthers;
    };

    /// Makes one instance jump, while others play its effect and two more effects.
    Outcome run(Effect (*makeEffect)(float), int others, Jump jump) {
        std::vector<EffectId> effects;
        for (const float attraction : {1.0F, 0.5F, 0.25F})
            effects.push_back(must(engine().load(makeEffect(attraction))));
        std::vector<InstanceId> crowd;
        InstanceId jumper;
        for (int i = 0; i <= others; ++i) {
            if (i == others / 2 && jump != Jump::Prewarm) jumper = play(effects[0]);
            if (i < others) crowd.push_back(play(effects[i % effects.size()], {.seed = i}));
        }
        advance(catchUpSeconds + 1, atFps(4));
        advance(catchUpFrame);

        if (jump == Jump::Prewarm) jumper = play(effects[0], {.seed = 1, .prewarm = catchUpSeconds});
        if (jump == Jump::SeekForward) engine().seek(jumper, engine().time(jumper).value() + catchUpSeconds);
        if (jump == Jump::SeekBack) engine().seek(jumper, catchUpSeconds);
        takeGlTraffic();
        advance(catchUpFrame);
        Outcome outcome;
        outcome.vertices = takeGlTraffic().feedbackVertices;

        advance(4 * catchUpFrame, atFps(1 / catchUpFrame));
        outcome.ofTheJumper = read(jumper);
        for (const InstanceId instance : crowd) outcome.ofTheOthers.push_back(read(instance));
        for (const EffectId effect : effects) engine().unload(effect);
        return outcome;
    }

    void expectToCatchUpAlone(Effect (*makeEffect)(float)) {
        const Outcome undisturbed = run(makeEffect, playingInstances, Jump::None);
        for (const auto& [jump, name] : {std::pair{Jump::Prewarm, "prewarm"},
                                         {Jump::SeekForward, "seek forward"},
                                         {Jump::SeekBack, "seek back"}}) {
            SCOPED_TRACE(name);
            const Outcome alone = run(makeEffect, 0, jump);
            const Outcome inCrowd = run(makeEffect, playingInstances, jump);
            if (GetParam() != Backend::Cpu) {
                EXPECT_GT(alone.vertices, 0U);
                // The crowd takes its usual frame, and may be copied once more when the jumper joins it.
                EXPECT_LE(inCrowd.vertices, alone.vertices + 2 * undisturbed.vertices);
            }
            EXPECT_TRUE(areSame(inCrowd.ofTheJumper, alone.ofTheJumper, steppingTolerance));
            for (std::size_t i = 0; i < undisturbed.ofTheOthers.size(); ++i) {
                ASSERT_TRUE(areSame(inCrowd.ofTheOthers[i], undisturbed.ofTheOthers[i], floatTolerance)) << i;
            }
        }
    }
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(CatchingUp);

TEST_P(CatchingUp, CostsOneInstancesWorkAndLeavesTheOthersAsTheyWere) {
    expectToCatchUpAlone(steppedEffect);
}

TEST_P(CatchingUp, WithChildrenCostsOneInstancesWorkAndLeavesTheOthersAsTheyWere) {
    expectToCatchUpAlone(steppedEffectWithChildren);
}

}  // namespace
}  // namespace spindrift::test
