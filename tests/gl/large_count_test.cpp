// Counts at which the engine splits a pass between two programs, and a draw into portions.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LargeCounts);

TEST_P(LargeCounts, SurvivorsFlyAsTheyWouldInOneStep) {
    Emitter emitter = swarm();
    emitter.spawn.rate = 20000;
    for (const Space space : {Space::World, Space::Local}) {
        const PlayOptions options{
            .worldFromLocal = glm::rotate(placedAt({1, 2, 3}), 1.0F, tilted), .seed = 1, .space = space};
        EXPECT_TRUE(areSame(simulate(emitter, 2.5, atFps(8), options), simulate(emitter, 2.5, inOneStep, options),
                            steppingTolerance));
    }
}

TEST_P(LargeCounts, ChildrenFlyOnAfterTheirParentsHaveGone) {
    Emitter shells = streamOf(8);
    shells.birth = {.velocity = vec3(1, 6, -2), .lifetime = Range(0.3F)};
    Effect effect = effectOf(shells);
    Emitter& stars = addChildren(effect, {.on = Trigger::Death, .count = 3000}, 1.1F);
    stars.birth.speed = {1, 4};
    stars.motion = {.gravity = {0, -9.8F, 0}, .drag = 0.5F};
    const Particles stepped = simulate(effect, 2.03, atFps(8));
    EXPECT_GT(stepped.size(), 20000U);
    EXPECT_TRUE(areSame(stepped, simulate(effect, 2.03), steppingTolerance));
}

TEST_P(LargeCounts, EverySpriteIsDrawnOnce) {
    for (const std::uint32_t instances : {1U, 7U, 500U}) {
        Emitter emitter = burstOf(35000 / instances);
        emitter.birth.shape = BoxShape{.size = {120, 120, 0}};
        emitter.look = {
            .size = 1, .color = Color(dvec3(2 * level), 1), .sprite = SquareSprite{}, .blend = Blend::additive()};
        replaceEngine();
        const EffectId effect = load(emitter);
        for (std::uint32_t seed = 0; seed < instances; ++seed) play(effect, {.seed = seed});
        advance(1);
        // A square's edge can pass through the middle of a pixel.
        EXPECT_NEAR(draw().light() / (2 * level), 35000, 200) << instances;
    }
}

}  // namespace
}  // namespace spindrift::test
