// These tests use counts at which the engine splits a pass between programs, and a draw into portions.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LargeCounts);

TEST_P(LargeCounts, SurvivorsMoveAsTheyWouldInOneStep) {
    Emitter emitter = swarm();
    emitter.spawn.rate = 20000;
    for (const auto& [space, drag] :
         {std::pair(Space::World, Value(0.7F)), {Space::Local, Value(0.7F)}, {Space::Local, Value(0, 2)}}) {
        emitter.motion.drag = drag;
        const PlayOptions options{
            .worldFromLocal = glm::rotate(placedAt({1, 2, 3}), 1.0F, tilted), .seed = 1, .space = space};
        EXPECT_TRUE(areSame(simulate(emitter, 2.5, atFps(8), options), simulate(emitter, 2.5, inOneStep, options),
                            steppingTolerance));
    }
}

TEST_P(LargeCounts, SurvivorsMoveByTheirOwnInstancesParameters) {
    Emitter emitter = burstOf(20000);
    emitter.motion = {.wind = {3, 0, 0}, .drag = 0};
    emitter.bind = {{"drag", "motion.drag"}};
    const EffectId effect = load(emitter);
    const InstanceId still = play(effect);
    const InstanceId blown = play(effect);
    must(engine().setParameter(blown, "drag", 2.0F));
    advance(1, atFps(4));
    EXPECT_TRUE(lieAt(
        read(still), [](const Particle&) { return dvec3(0); }, 0));
    const dvec3 expected(3 * (1 - (1 - std::exp(-2.0)) / 2), 0, 0);
    EXPECT_TRUE(lieAt(
        read(blown), [&](const Particle&) { return expected; }, floatTolerance));
}

TEST_P(LargeCounts, ChildrenMoveOnAfterTheirParentsHaveGone) {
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
