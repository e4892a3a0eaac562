#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Attachment);

/// Makes one particle that is thrown along (2 t, 5 t - 2 t^2), for 2 s.
Effect thrownParent() {
    Emitter parent = launched({0, 0, 0}, {2, 5, 0});
    parent.motion.gravity = {0, -4, 0};
    parent.birth.lifetime = Range(2);
    return effectOf(parent);
}

dvec3 thrownParentAt(double t) {
    return {2 * t, 5 * t - 2 * t * t, 0};
}

TEST_P(Attachment, CarriesAChildAlongWithItsOwnMotion) {
    Effect effect = thrownParent();
    addChildren(effect, {.on = Trigger::Life, .rate = 7.3, .attached = true}, 5).birth.velocity = vec3(0, 0, 1);
    for (const Stepping& stepping : everyStepping) {
        for (const double time : {1.5, 3.0}) {
            const auto place = [&](const Particle& p) {
                return thrownParentAt(std::min(time, 2.0)) + dvec3(0, 0, p.age);
            };
            EXPECT_TRUE(lieAt(ofEmitter(simulate(effect, time, stepping), 1), place, steppingTolerance)) << stepping;
        }
    }
}

TEST_P(Attachment, ReachesGrandchildrenAndEndsWithTheParent) {
    Effect effect = thrownParent();
    addChildren(effect, {.on = Trigger::Birth, .count = 1, .attached = true, .diesWithParent = true}, 9);
    Effect onDeath = effect;
    addChildren(effect, {.on = Trigger::Life, .rate = 7.3}, 5);
    addChildren(onDeath, {.count = 1}, 5);
    const auto place = [](const Particle& p) { return thrownParentAt(3 - p.age); };
    for (const Stepping& stepping : everyStepping) {
        const Particles trail = simulate(effect, 3, stepping);
        EXPECT_EQ(trail.size(), 14U) << stepping;
        EXPECT_TRUE(lieAt(trail, place, steppingTolerance)) << stepping;
        EXPECT_TRUE(isNear(only(simulate(onDeath, 3, stepping)).position, thrownParentAt(2), steppingTolerance));
    }
}

TEST_P(Attachment, GivesAChildItsParentsSizeAndRotation) {
    for (const bool attached : {false, true}) {
        Effect effect = effectOf(burstOf(1));
        effect.emitters[0].look = {.size = fromTo(2.0F, 12.0F), .opacity = 0, .rotation = 30, .spin = 15};
        const SpawnFrom from{
            .on = Trigger::Birth, .count = 1, .attached = attached, .inheritSize = true, .inheritRotation = true};
        addChildren(effect, from, 9).look = {.size = 10, .sprite = SquareSprite{}};
        const double angle = glm::radians(attached ? 60.0 : 30.0);
        const dvec3 right = (attached ? 20.0 : 10.0) * dvec3(std::cos(angle), std::sin(angle), 0);
        EXPECT_TRUE(showsParallelogram(render(effect, 2), {0, 0, 0}, right, {-right.y, right.x, 0})) << attached;
    }
}

TEST_P(Attachment, AlignsChildrenWithTheNormalOrTheVelocity) {
    for (const Alignment align : {Alignment::Normal, Alignment::Velocity}) {
        Effect effect = effectOf(launched({-10, 0, 0}, {10, 0, 0}));
        effect.emitters[0].motion.colliders = {PlaneCollider{.normal = {-0.6F, 0.8F, 0}, .surface = {.bounce = 1}}};
        addChildren(effect, {.on = Trigger::Collision, .count = 1, .align = align}, 9).birth.speed = 2;
        const dvec3 up = align == Alignment::Normal ? dvec3(-0.6, 0.8, 0) : dvec3(0.28, 0.96, 0);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(
                isNear(only(ofEmitter(simulate(effect, 2, stepping), 1)).position, 2.0 * up, steppingTolerance));
        }
    }
}

TEST_P(Attachment, LaysAMarkFlatOnTheWallThatWasHit) {
    Effect effect = effectOf(launched({-10, 0, 10}, {10, 0, -10}));
    effect.emitters[0].motion.colliders = {
        PlaneCollider{.normal = {0, 0.8F, 0.6F}, .surface = {.response = Response::Die}}};
    addChildren(effect, {.on = Trigger::Collision, .count = 1, .align = Alignment::Normal}, 9).look = {
        .size = 40, .sprite = SquareSprite{}, .facing = FaceFree{.normal = {0, 1, 0}}};
    EXPECT_TRUE(showsParallelogram(render(effect, 2), {0, 0, 0}, {20, 0, 0}, {0, 12, 0}));
}

TEST_P(Attachment, LetsChildrenWait) {
    Effect effect = thrownParent();
    Emitter& children = addChildren(effect, {.count = 1}, 1);
    children.birth.delay = Delay{.time = 1.5F};
    children.birth.speed = 1;
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(simulate(effect, 3.4, stepping).empty()) << stepping;
        EXPECT_TRUE(isNear(only(simulate(effect, 4.25, stepping)).position, {4, 2.75, 0}, steppingTolerance));
    }
}

TEST_P(Attachment, GivesAllOfAParentsChildrenOrNoneByChance) {
    Effect effect = effectOf(burstOf(2000));
    effect.emitters[0].birth.lifetime = Range(0.5F, 1);
    addChildren(effect, {.count = 3, .chance = 0.25F}, 5);
    const std::size_t children = simulate(effect, 2).size();
    EXPECT_NEAR(static_cast<double>(children), 1500, 250);
    EXPECT_EQ(children % 3, 0U);
    EXPECT_EQ(simulate(effect, 2, atFps(24)).size(), children);
}

}  // namespace
}  // namespace spindrift::test
