#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/sub_emitters.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(BurstStyle);

/// Makes an emitter that waits for bursts, whose particles start one unit up and rise at 2 a second.
Emitter riser() {
    Emitter emitter = streamOf(0);
    emitter.birth.position = {0, 1, 0};
    emitter.birth.speed = 2;
    return emitter;
}

TEST_P(BurstStyle, EachBurstHasItsOwnDirectionVelocityAndScaleInEitherSpace) {
    const glm::mat4 turned = glm::rotate(placedAt({7, 0, 0}), 1.0F, tilted);
    const EffectId effect = load(riser());
    for (const Space space : {Space::World, Space::Local}) {
        const InstanceId instance = play(effect, {.worldFromLocal = turned, .space = space});
        const vec3 place(1, 2, 3);
        EXPECT_TRUE(engine().burst(instance, {.count = 1, .position = place, .direction = vec3(5, 0, 0), .scale = 3}));
        EXPECT_TRUE(engine().burst(instance, {.count = 1}));
        EXPECT_TRUE(engine().burst(instance, {.count = 1, .direction = vec3(0, -1, 0), .velocity = {0, 0, 40}}));
        advance(0);
        advance(1);
        const Particles particles = read(instance);
        ASSERT_EQ(particles.size(), 3U);
        EXPECT_TRUE(isNear(particles[0].position, place + vec3(9, 0, 0), 1e-4));
        EXPECT_TRUE(isNear(particles[1].position, turned * glm::vec4(0, 3, 0, 1), 1e-4));
        EXPECT_TRUE(isNear(particles[2].position, {7, -3, 40}, 1e-4));
        const Bounds box = engine().bounds(instance).value();
        for (const Particle& p : particles) EXPECT_EQ(glm::clamp(p.position, box.min, box.max), p.position);
    }
}

TEST_P(BurstStyle, ColourAndScaleStayWithTheirBurstAndItsChildrenThroughAReplay) {
    Effect effect = effectOf(streamOf(0));
    effect.emitters[0].birth.lifetime = Range(0.5F);
    Emitter& child = addChildren(effect, {.count = 2}, 5);
    child.birth.position = {0, 10, 0};
    child.look = {.size = 4, .sprite = SquareSprite{}};
    const EffectId id = must(engine().load(effect));
    EXPECT_EQ(engine().recordBytes(load(riser()), 0), 32U);
    const InstanceId instance = play(id);
    engine().burst(instance, {.count = 1, .position = vec3(-30, 0, 0), .color = {0, 1, 0, 1}});
    advance(0.1);
    engine().burst(instance, {.count = 2});
    engine().burst(instance, {.count = 1, .direction = vec3(1, 0, 0), .color = {0, 0, 1, 1}, .scale = 3});
    advance(1, atFps(30));
    const auto expected = [](dvec2 point) {
        const auto isIn = [&](dvec2 center, double half) {
            return glm::all(glm::lessThan(glm::abs(point - center), dvec2(half)));
        };
        return isIn({-30, 10}, 2) ? dvec3(0, 1, 0)
               : isIn({0, 10}, 2) ? dvec3(1)
               : isIn({30, 0}, 6) ? dvec3(0, 0, 1)
                                  : dvec3(0);
    };
    EXPECT_TRUE(draw().matches(expected, 0));
    must(engine().restoreContext());
    advance(0);
    EXPECT_TRUE(draw().matches(expected, 0));
}

TEST_P(BurstStyle, AMarkLiesFlatOnTheWallThatItsBurstNames) {
    Emitter mark = streamOf(0);
    mark.look = {.size = 20, .sprite = SquareSprite{}, .facing = FaceFree{.normal = {0, 1, 0}}};
    const InstanceId instance = play(mark);
    engine().burst(instance, {.count = 1, .direction = vec3(0, 0, 1)});
    advance(0);
    EXPECT_TRUE(showsParallelogram(draw(), dvec3(0), {10, 0, 0}, {0, 10, 0}));
}

TEST_P(BurstStyle, AnApexComesAsLateAsTheBurstMakesIt) {
    Emitter rocket = riser();
    rocket.birth.lifetime = Apex{};
    rocket.motion.gravity = {0, -10, 0};
    const InstanceId instance = play(rocket);
    engine().burst(instance, {.count = 1, .velocity = {0, 14, 0}, .scale = 3});
    advance(0);
    advance(1.5, atFps(30));
    EXPECT_NEAR(only(read(instance)).lifetime, 2, 1e-3);
}

TEST_P(BurstStyle, UnusableValuesAreRefused) {
    const InstanceId instance = play(riser());
    EXPECT_FALSE(engine().burst(instance, {.count = 1, .direction = vec3(0)}));
    EXPECT_FALSE(engine().burst(instance, {.count = 1, .velocity = vec3(NAN)}));
    EXPECT_FALSE(engine().burst(instance, {.count = 1, .scale = 0}));
    advance(0);
    EXPECT_TRUE(read(instance).empty());
}

}  // namespace
}  // namespace spindrift::test
