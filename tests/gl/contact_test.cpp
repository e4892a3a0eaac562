#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Contacts);

Emitter droppedFrom(float height) {
    Emitter emitter = launched({0, height, 0}, {0, 0, 0});
    emitter.motion.gravity = {0, -10, 0};
    emitter.motion.colliders = {PlaneCollider{.surface = {.friction = 1}}};
    return emitter;
}

TEST_P(Contacts, HoldEachParticleOffByItsOwnRadius) {
    Emitter emitter = droppedFrom(6);
    emitter.motion.colliders = {PlaneCollider{.surface = {.bounce = 0.5F}}};
    emitter.motion.collisionRadius = 0.5F;
    emitter.look.size = 2;
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 1.5, stepping)), {{0, 2.25, 0}, {0, 0, 0}}, 1e-3)) << stepping;
    }
    emitter.spawn.bursts[0].count = 1000;
    emitter.look.size = Value(2, 4);
    EXPECT_TRUE(areUniform(simulate(emitter, 8), {[](const Particle& p) { return p.position.y - 1; }}));
}

TEST_P(Contacts, FollowASizeThatChanges) {
    for (const float end : {0.0F, 4.0F}) {
        Emitter emitter = droppedFrom(3);
        emitter.motion.collisionRadius = 0.5F;
        emitter.look.size = fromTo(2.0F, end);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_NEAR(only(simulate(emitter, 5, stepping)).position.y, (2 + end) / 4, 0.01) << stepping;
        }
    }
}

TEST_P(Contacts, BringAFlatThingToLieFlat) {
    // The ground faces the camera, so a square that lies on it shows its whole area.
    Emitter emitter = spriteOf(SquareSprite{}, 40);
    emitter.birth.position = {0, 0, 5};
    emitter.motion.gravity = {0, 0, -10};
    emitter.motion.colliders = {PlaneCollider{.normal = {0, 0, 1}, .surface = {.friction = 1}}};
    emitter.look.facing = FaceFree{.spin = vec3(60, 0, 0), .settle = 2};
    EXPECT_NEAR(render(emitter, 1).light(), 800, 45);
    EXPECT_NEAR(render(emitter, 2).light(), 1600 * std::cos(pi / 6), 45);
    EXPECT_TRUE(showsParallelogram(render(emitter, 3.1), {0, 0, 0}, {20, 0, 0}, {0, 20, 0}));
}

}  // namespace
}  // namespace spindrift::test
