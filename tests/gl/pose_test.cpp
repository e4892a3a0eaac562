// How a particle is turned, and which of its sides shows.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Pose);

Emitter diagonalArrow() {
    Emitter emitter = spriteOf(SquareSprite{}, 30);
    emitter.birth.position = {-20, -20, 0};
    emitter.birth.velocity = {vec3(40, 40, 0)};
    emitter.look.facing = FaceVelocity{};
    return emitter;
}

TEST_P(Pose, AParticleKeepsItsHeadingWhenItSticksOrDragStopsIt) {
    const auto isDiagonal = [](const Picture& picture) {
        return showsParallelogram(picture, dvec3(0), dvec3(15, -15, 0) / std::sqrt(2.0),
                                  dvec3(15, 15, 0) / std::sqrt(2.0));
    };
    Emitter stuck = diagonalArrow();
    stuck.motion.colliders = {PlaneCollider{vec3(0), {-1, 0, 0}, {.response = Response::Stick}}};
    EXPECT_TRUE(isDiagonal(render(stuck, 2)));

    Emitter dragged = diagonalArrow();
    dragged.motion.drag = 2;
    dragged.birth.lifetime = Range(100);
    EXPECT_TRUE(isDiagonal(render(dragged, 90)));
    play(dragged);
    advance(90, atFps(4));
    EXPECT_TRUE(isDiagonal(draw()));
}

TEST_P(Pose, WhatHasStuckOrComeToRestStopsTurning) {
    for (const Surface& floor : {Surface{.response = Response::Stick}, Surface{.friction = 1}}) {
        for (const bool isFree : {false, true}) {
            Emitter emitter = spriteOf(SquareSprite{}, 40);
            emitter.birth.position = {0, 5, 0};
            emitter.motion = {.gravity = {0, -10, 0}, .colliders = {PlaneCollider{.surface = floor}}};
            if (isFree) emitter.look.facing = FaceFree{.spin = {vec3(0, 0, 30)}};
            if (!isFree) emitter.look.spin = Range(30);
            const auto turned = [](const dvec3& v) { return reference::turned(v, {0, 0, 1}, 30); };
            for (const double time : {1.5, 3.3}) {
                EXPECT_TRUE(showsParallelogram(render(emitter, time), dvec3(0), turned({20, 0, 0}), turned({0, 20, 0})))
                    << isFree << " at " << time;
            }
        }
    }
}

TEST_P(Pose, FreeAndAxisFacingTurnWithTheInstanceAtBirth) {
    Emitter emitter = spriteOf(SquareSprite{}, 40);
    emitter.look.facing = FaceFree{};
    const auto turnedAbout = [](const vec3& axis) { return glm::rotate(glm::mat4(1), glm::radians(60.0F), axis); };
    const InstanceId instance = play(emitter, {.worldFromLocal = turnedAbout({0, 1, 0})});
    advance(0);
    engine().setTransform(instance, glm::mat4(1));
    advance(1);
    EXPECT_TRUE(showsParallelogram(draw(), dvec3(0), {10, 0, 0}, {0, 20, 0}));
    engine().kill(instance);

    emitter.look.facing = FaceAxis{};
    play(emitter, {.worldFromLocal = turnedAbout({1, 0, 0})});
    advance(0);
    EXPECT_TRUE(showsParallelogram(draw(), dvec3(0), {20, 0, 0}, {0, 10, 0}));
}

TEST_P(Pose, AClosedMeshShowsOnlyItsFrontAndAnOpenOneBothSides) {
    // A white face looks at the camera. The other three meet behind it, at a red corner, and are drawn later.
    const Mesh closed{.positions = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}, {0, 0, -1}},
                      .triangles = {{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}},
                      .colors = {vec3(1), vec3(1), vec3(1), {1, 0, 0}}};
    const auto greenOf = [&](const Mesh& mesh, const vec3& scale) {
        Emitter emitter = burstOf(1);
        emitter.look.size = 50;
        emitter.look.mesh = ParticleMesh{.file = {.data = std::make_shared<const Mesh>(mesh)}, .colors = true};
        const InstanceId instance = play(emitter, {.worldFromLocal = glm::scale(glm::mat4(1), scale)});
        advance(0);
        const dvec3 color = draw().at(0, 0);
        engine().kill(instance);
        EXPECT_EQ(color.r, 1);
        return color.g;
    };
    EXPECT_EQ(greenOf(closed, vec3(1)), 1);
    EXPECT_EQ(greenOf(closed, {-1, 1, 1}), 1);
    Mesh changed = closed;
    for (glm::uvec3& triangle : changed.triangles) std::swap(triangle.x, triangle.y);
    EXPECT_EQ(greenOf(changed, vec3(1)), 1);
    changed = closed;
    changed.triangles.erase(changed.triangles.begin());
    EXPECT_LT(greenOf(changed, vec3(1)), 0.1);
}

}  // namespace
}  // namespace spindrift::test
