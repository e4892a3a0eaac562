// An instance that loses its records is replayed with what the host did to it.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

class Replay : public EngineTest {
protected:
    /// Swings an instance and its pointer about, and stops, throttles, teleports and bursts it on the way.
    void direct(InstanceId instance, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            const auto time = static_cast<float>(frame) / 30;
            const glm::mat4 place = glm::rotate(placedAt({std::sin(time), time / 4, 0}), time, tilted);
            frame % 40 == 35 ? engine().teleport(instance, place) : engine().setTransform(instance, place);
            engine().setPointer(instance, {std::cos(time), 0, std::sin(time)});
            if (frame % 50 == 20) engine().stopEmitting(instance);
            if (frame % 50 == 30) engine().startEmitting(instance);
            if (frame % 45 == 10) engine().setRateScale(instance, 1 + frame % 4);
            if (frame % 25 == 5) engine().burst(instance, {.count = 3, .position = vec3(time, 1, 2)});
            advance(frame % 25 == 5 ? 0 : 1.0 / 30);
        }
    }

    static Effect directedEffect() {
        Effect effect = effectOf(swarm(), swarm());
        effect.emitters[0].spawn = {.rate = 31, .perDistance = 7};
        effect.emitters[0].birth.inheritVelocity = 0.5F;
        effect.emitters[1].spawn = {.rate = 43};
        effect.emitters[1].birth.follow = FollowPointer{};
        return effect;
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(Replay);

TEST_P(Replay, AfterALostContextHasTheRecentPathStopsAndBursts) {
    for (const int frames : {58, 700}) {
        const InstanceId instance = play(must(engine().load(directedEffect())));
        direct(instance, frames);
        const Particles before = read(instance);
        must(engine().restoreContext());
        advance(0);
        EXPECT_TRUE(areSame(read(instance), before, steppingTolerance)) << frames;
        const Bounds box = engine().bounds(instance).value();
        const auto inside = [&](const Particle& p) { return dvec3(glm::clamp(p.position, box.min, box.max)); };
        EXPECT_TRUE(lieAt(before, inside, steppingTolerance));
        engine().killAll();
    }
}

TEST_P(Replay, AfterAnEditOfTheLayoutHasThemToo) {
    Effect effect = directedEffect();
    const EffectId id = must(engine().load(effect));
    const InstanceId instance = play(id);
    direct(instance, 58);
    const Particles before = read(instance);
    effect.emitters[0].look.precompute = true;
    must(engine().edit(id, effect));
    advance(0);
    EXPECT_TRUE(areSame(read(instance), before, steppingTolerance));
}

TEST_P(Replay, KeepsTheLastParticlesOfAStoppedInstance) {
    const InstanceId instance = play(streamOf(10), {.killWhenFinished = true});
    advance(1.05);
    engine().stopEmitting(instance);
    advance(1);
    must(engine().restoreContext());
    EXPECT_FALSE(engine().finished(instance));
    advance(1);
    EXPECT_TRUE(wereBornAt(read(instance), birthsAtRate(10, 1.05), 3.05));
}

TEST_P(Replay, OfALongPathIsCloseThoughThePathIsThinned) {
    Emitter emitter = streamOf(20);
    emitter.birth.lifetime = Forever{};
    const InstanceId instance = play(emitter);
    for (int frame = 0; frame <= 2000; ++frame) {
        const double angle = frame / 300.0;
        engine().setTransform(instance, placedAt({std::cos(angle), std::sin(angle), 0}));
        advance(1.0 / 64);
    }
    const Particles before = read(instance);
    must(engine().restoreContext());
    advance(0);
    EXPECT_LT(engine().statistics().passes, 700U);
    EXPECT_TRUE(areSame(read(instance), before, steppedTolerance));
}

}  // namespace
}  // namespace spindrift::test
