// A handle is good only in the engine that gave it.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Handles);

struct GivenHandles {
    EffectId effect;
    InstanceId instance;
};

/// Makes the same calls in any engine, so that only the engine tells the handles apart.
GivenHandles playOneSquare(Engine& engine) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.bind = {{"size", "look.size"}};
    const EffectId effect = must(engine.load(effectOf(emitter)));
    const InstanceId instance = must(engine.play(effect));
    must(engine.update(1));
    must(engine.requestLiveCount());
    finishGpu();
    return {effect, instance};
}

void expectStaleIn(Engine& engine, const GivenHandles& foreign) {
    const InstanceId instance = foreign.instance;
    EXPECT_FALSE(engine.exists(instance));
    EXPECT_TRUE(engine.finished(instance));
    EXPECT_FALSE(engine.time(instance));
    EXPECT_FALSE(engine.bounds(instance));
    EXPECT_FALSE(engine.liveCount(instance));
    EXPECT_TRUE(failsWith(engine.readParticles(instance), ErrorCode::StaleHandle));
    EXPECT_TRUE(failsWith(engine.setParameter(instance, "size", 20.0F), ErrorCode::StaleHandle));
    EXPECT_FALSE(engine.setTransform(instance, placedAt(tilted)));
    EXPECT_FALSE(engine.setTint(instance, Color(0)));
    EXPECT_FALSE(engine.setPaused(instance, true));
    EXPECT_FALSE(engine.burst(instance, {.count = 1}));
    EXPECT_FALSE(engine.seek(instance, 5));
    EXPECT_FALSE(engine.restart(instance));
    EXPECT_FALSE(engine.kill(instance));

    EXPECT_FALSE(engine.recordBytes(foreign.effect, 0));
    EXPECT_TRUE(failsWith(engine.play(foreign.effect), ErrorCode::StaleHandle));
    EXPECT_TRUE(failsWith(engine.edit(foreign.effect, effectOf(swarm())), ErrorCode::StaleHandle));
    EXPECT_FALSE(engine.killAll(foreign.effect));
    EXPECT_FALSE(engine.unload(foreign.effect));
}

TEST_P(Handles, FromAnEngineThatMadeTheSameCallsAreStale) {
    Engine other = makeEngine();
    const GivenHandles own = playOneSquare(engine());
    const GivenHandles others = playOneSquare(other);
    expectStaleIn(engine(), others);
    expectStaleIn(other, own);

    advance(1);
    EXPECT_EQ(only(read(own.instance)).age, 2);
    EXPECT_NEAR(draw().light(), 100, 1);
    EXPECT_EQ(only(must(other.readParticles(others.instance))).age, 1);
}

TEST_P(Handles, FromADestroyedEngineAreStaleInItsSuccessor) {
    const GivenHandles old = playOneSquare(engine());
    destroyEngine();
    replaceEngine();
    const GivenHandles own = playOneSquare(engine());
    expectStaleIn(engine(), old);
    EXPECT_TRUE(engine().exists(own.instance));
}

TEST_P(Handles, FromAnotherEngineStayStaleHoweverOftenASlotIsReused) {
    Engine other = makeEngine();
    const std::array<Engine*, 2> engines{&engine(), &other};
    std::array handles{playOneSquare(engine()), playOneSquare(other)};
    for (std::size_t i = 0; i < engines.size(); ++i) {
        Engine& reusing = *engines[i];
        ASSERT_TRUE(reusing.killAll());
        for (int round = 0; round < 5000; ++round) {
            const InstanceId instance = must(reusing.play(handles[i].effect));
            ASSERT_FALSE(reusing.exists(handles[1 - i].instance)) << round;
            ASSERT_FALSE(engines[1 - i]->exists(instance)) << round;
            reusing.kill(instance);
        }
        handles[i].instance = must(reusing.play(handles[i].effect));
    }
}

TEST_P(Handles, StayGoodWhenTheirEngineIsMoved) {
    Engine other = makeEngine();
    const GivenHandles handles = playOneSquare(other);
    engine() = std::move(other);
    EXPECT_EQ(only(read(handles.instance)).age, 1);
    EXPECT_TRUE(engine().play(handles.effect));
}

}  // namespace
}  // namespace spindrift::test
