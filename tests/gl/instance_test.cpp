#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Instances);

/// Says what one instance of a crowd goes through. Frames are 1/8 s long.
struct Story {
    int start = 0;
    bool killed = false;
    std::uint32_t burst = 0;
    PlayOptions options;
};

constexpr int crowdFrames = 6;

Story storyOf(std::uint32_t index) {
    const glm::mat4 worldFromLocal =
        glm::rotate(placedAt(vec3(index % 10, 0, index % 7)), 0.1F * static_cast<float>(index), {0, 1, 0});
    return {.start = static_cast<int>(index % 4),
            .killed = index % 5 == 3,
            .burst = index % 100 == 1 ? 700 : index * index % 23,
            .options = {worldFromLocal, index}};
}

/// Does what is due before a frame's update. A kill comes a frame after the start, so that later starts reuse its slot.
void act(Engine& engine, EffectId effect, const Story& story, int frame, InstanceId& instance) {
    if (frame == story.start) instance = must(engine.play(effect, story.options));
    if (frame != story.start + 1) return;
    engine.burst(instance, {.count = story.burst});
    if (story.killed) engine.kill(instance);
}

TEST_P(Instances, EachOfAThousandIsAsItWouldBeAlone) {
    Emitter emitter = swarm();
    emitter.spawn.rate = 40;
    emitter.birth.lifetime = Range(0.2F, 0.45F);
    const EffectId effect = load(emitter);
    std::vector<InstanceId> crowd(1250);
    for (int frame = 0; frame < crowdFrames; ++frame) {
        for (std::uint32_t i = 0; i < crowd.size(); ++i) act(engine(), effect, storyOf(i), frame, crowd[i]);
        advance(0.125);
    }
    ASSERT_EQ(engine().statistics().instances, 1000U);
    std::vector<Particles> together(crowd.size());
    for (std::uint32_t i = 0; i < crowd.size(); ++i) {
        if (!storyOf(i).killed) together[i] = read(crowd[i]);
    }
    for (const InstanceId instance : crowd) engine().kill(instance);

    for (std::uint32_t i = 0; i < crowd.size(); ++i) {
        const Story story = storyOf(i);
        if (story.killed) continue;
        InstanceId alone;
        for (int frame = story.start; frame < crowdFrames; ++frame) {
            act(engine(), effect, story, frame, alone);
            advance(0.125);
        }
        ASSERT_TRUE(areSame(together[i], read(alone), floatTolerance)) << "instance " << i;
        engine().kill(alone);
    }
}

TEST_P(Instances, EachIsDrawnWithItsOwnSeed) {
    Emitter emitter = spriteOf(SquareSprite{}, 8);
    emitter.look.color = {Color(0.2F, 0, 1, 1), Color(1, 1, 0, 1)};
    const EffectId effect = load(emitter);
    const auto optionsOf = [](int i) {
        return PlayOptions{placedAt({i * 10 - 50, 0, 0}), static_cast<std::uint32_t>(i)};
    };
    std::vector<dvec3> alone;
    for (int i = 0; i < 10; ++i) {
        const InstanceId instance = play(effect, optionsOf(i));
        advance(0);
        alone.push_back(draw().at(i * 10 - 50, 0));
        engine().kill(instance);
    }
    for (int i = 0; i < 10; ++i) play(effect, optionsOf(i));
    advance(0);
    const Picture together = draw();
    for (int i = 0; i < 10; ++i) EXPECT_TRUE(isColor(together.at(i * 10 - 50, 0), alone[i], 0)) << i;
    EXPECT_NE(alone[0], alone[1]);
}

TEST_P(Instances, AKillTakesEffectWithoutAnUpdate) {
    const EffectId effect = load(spriteOf(SquareSprite{}, 10));
    play(effect, {placedAt({-20, 0, 0})});
    const InstanceId middle = play(effect);
    play(effect, {placedAt({20, 0, 0})});
    advance(0.5);
    ASSERT_TRUE(engine().kill(middle));
    play(effect, {placedAt({0, 30, 0})});
    const Picture picture = draw();
    EXPECT_NEAR(picture.light(), 200, 1);
    EXPECT_TRUE(isColor(picture.at(0, 0), dvec3(0)));
}

TEST_P(Instances, ARestartRemovesTheParticlesWithoutAnUpdate) {
    const InstanceId instance = play(spriteOf(SquareSprite{}, 10));
    advance(0.5);
    ASSERT_TRUE(engine().restart(instance));
    EXPECT_TRUE(read(instance).empty());
    EXPECT_EQ(draw().light(), 0);
}

TEST_P(Instances, AStaleHandleDoesNothingEvenWhenItsSlotIsReused) {
    Emitter emitter = burstOf(1);
    emitter.bind = {{"place", "birth.position"}};
    const EffectId effect = load(emitter);
    const InstanceId killed = play(effect);
    engine().kill(killed);
    const InstanceId successor = play(effect);
    for (const InstanceId stale : {killed, InstanceId{}, InstanceId{.slot = 99999, .generation = 1}}) {
        EXPECT_FALSE(engine().kill(stale));
        EXPECT_FALSE(engine().setTransform(stale, placedAt(tilted)));
        EXPECT_FALSE(engine().teleport(stale, placedAt(tilted)));
        EXPECT_FALSE(engine().setPointer(stale, tilted));
        EXPECT_FALSE(engine().setStageSize(stale, {1, 1}));
        EXPECT_FALSE(engine().burst(stale, {.count = 1}));
        EXPECT_FALSE(engine().seek(stale, 5));
        EXPECT_FALSE(engine().restart(stale));
        EXPECT_FALSE(engine().setTint(stale, Color(0)));
        EXPECT_FALSE(engine().setParameter(stale, "place", tilted));
        EXPECT_FALSE(engine().setRateScale(stale, 2));
        EXPECT_FALSE(engine().setTimeScale(stale, 2));
        EXPECT_FALSE(engine().setPaused(stale, true));
        EXPECT_FALSE(engine().stopEmitting(stale));
        EXPECT_FALSE(engine().startEmitting(stale));
        EXPECT_FALSE(engine().setMorphProgress(stale, 1));
        EXPECT_FALSE(engine().bounds(stale));
        EXPECT_FALSE(engine().liveCount(stale));
        EXPECT_FALSE(engine().time(stale));
        EXPECT_TRUE(engine().finished(stale));
        EXPECT_TRUE(failsWith(engine().readParticles(stale), ErrorCode::StaleHandle));
    }
    advance(1);
    EXPECT_EQ(only(read(successor)).age, 1);
    EXPECT_EQ(only(read(successor)).position, vec3(0));
}

TEST_P(Instances, UnloadingFreesAnEffectAndLeavesTheOthers) {
    const InstanceId kept = play(burstOf(1));
    advance(1);
    const std::size_t bytesBefore = engine().statistics().gpuBytes;
    const EffectId effect = load(burstOf(10000));
    const InstanceId instance = play(effect);
    advance(0);
    EXPECT_GE(engine().statistics().gpuBytes, bytesBefore + 10000 * 32);

    ASSERT_TRUE(engine().unload(effect));
    EXPECT_LT(engine().statistics().gpuBytes, bytesBefore + 10000);
    EXPECT_EQ(engine().statistics().instances, 1U);
    EXPECT_FALSE(engine().time(instance));
    EXPECT_FALSE(engine().unload(effect));
    EXPECT_FALSE(engine().recordBytes(effect, 0));
    EXPECT_TRUE(failsWith(engine().play(effect), ErrorCode::StaleHandle));
    EXPECT_TRUE(failsWith(engine().edit(effect, effectOf(swarm())), ErrorCode::StaleHandle));
    advance(1);
    EXPECT_EQ(only(read(kept)).age, 2);
}

}  // namespace
}  // namespace spindrift::test
