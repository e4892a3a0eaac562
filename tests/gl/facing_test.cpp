#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Facings);
SPINDRIFT_SUITE(MeshParticles);

Emitter squareFacing(const Facing& facing, float size) {
    Emitter emitter = spriteOf(SquareSprite{}, size);
    emitter.look.facing = facing;
    return emitter;
}

TEST_P(Facings, VelocityTurnsAndStretchesASprite) {
    Emitter emitter = squareFacing(FaceVelocity{.stretch = 0.5F}, 10);
    EXPECT_TRUE(showsParallelogram(render(emitter), {}, {5, 0, 0}, {0, 5, 0})) << "at rest";
    emitter.birth.velocity = vec3(30, 40, 20);
    EXPECT_TRUE(showsParallelogram(render(emitter, 0.5), {15, 20, 0}, {4, -3, 0}, dvec3(0.6, 0.8, 0) * 17.5));
}

TEST_P(Facings, VelocityFollowsPerspective) {
    Emitter emitter = squareFacing(FaceVelocity{.stretch = 1}, 0.5F);
    emitter.birth.position = {2, 0, 0};
    emitter.birth.velocity = vec3(0, 0, 3);
    // On screen it is at 64 x / d, which changes by 64 * 2 * 3 / 4^2 = 24 pixels a second.
    EXPECT_TRUE(showsParallelogram(render(emitter, 0, {perspectiveView(4)}), {32, 0, 0}, {0, 4, 0}, {16, 0, 0}));
}

TEST_P(Facings, VelocityIncludesAnOrbit) {
    Emitter emitter = squareFacing(FaceVelocity{.stretch = 0.5F}, 6);
    emitter.birth.position = {40, 0, 0};
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .center = {10, 0, 0}, .speed = 60};
    const dvec3 outward = reference::turned({1, 0, 0}, {0, 0, 1}, 60);
    const dvec3 onward = reference::turned(outward, {0, 0, 1}, 90);
    const double height = 6 + 0.5 * 30 * pi / 3;
    EXPECT_TRUE(
        showsParallelogram(render(emitter, 1), dvec3(10, 0, 0) + 30.0 * outward, 3.0 * outward, height / 2 * onward));
}

TEST_P(Facings, AnAxisIsKeptWhileTheSpriteTurnsToEachCamera) {
    play(squareFacing(FaceAxis{tilted}, 60));
    advance(0);
    for (const float degrees : {0.0F, 70.0F, 200.0F}) {
        Shot shot;
        shot.view.viewFromWorld = glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 1, 0});
        const dvec3 top = reference::turned(glm::normalize(tilted), {0, 1, 0}, degrees);
        const dvec3 right = glm::normalize(glm::cross(top, {0, 0, 1}));
        EXPECT_TRUE(showsParallelogram(draw(shot), {}, 30.0 * right, 30.0 * top)) << degrees;
    }
}

TEST_P(Facings, AFreeSpriteSpinsAboutXThenYThenZ) {
    const Emitter emitter = squareFacing(FaceFree{.rotation = vec3(10, -20, 5), .spin = vec3(15, 30, 35)}, 60);
    const auto turn = [](const dvec3& vector) {
        using reference::turned;
        return turned(turned(turned(vector, {1, 0, 0}, 40), {0, 1, 0}, 40), {0, 0, 1}, 75);
    };
    EXPECT_TRUE(showsParallelogram(render(emitter, 2), {}, turn({30, 0, 0}), turn({0, 30, 0})));
}

TEST_P(Facings, AFreeSpriteLiesAcrossItsNormal) {
    const Emitter emitter = squareFacing(FaceFree{.normal = {0, 4, 3}}, 60);
    EXPECT_TRUE(showsParallelogram(render(emitter), {}, {30, 0, 0}, {0, 18, 0}));
}

/// Makes a red triangle that is listed first, in front of a green one twice as large.
Emitter solidTriangles(const vec3& rotation) {
    Mesh mesh = *twoTriangles().file.data;
    mesh.colors = {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}};
    Emitter emitter = burstOf(1);
    emitter.look = {.size = 20,
                    .facing = FaceFree{.rotation = rotation},
                    .mesh = ParticleMesh{.file = shapeOf(mesh).file, .colors = true},
                    .depthWrite = true};
    return emitter;
}

TEST_P(MeshParticles, AreScaledTurnedAndHideTheirOwnFarSide) {
    for (const double side : {1, -1}) {
        const auto expected = [&](dvec2 point) -> std::optional<dvec3> {
            const double sum = side * point.x + point.y;
            if (side * point.x < 0 || point.y < 0 || sum > 40) return dvec3(0);
            if (sum == 20 || sum == 40) return std::nullopt;
            return sum < 20 && side > 0 ? dvec3(1, 0, 0) : dvec3(0, 1, 0);
        };
        EXPECT_TRUE(render(solidTriangles({0, 90 - 90 * side, 0})).matches(expected, 0)) << side;
    }
}

TEST_P(MeshParticles, HideWhatIsDrawnLaterUnlessUnderHalfOpaque) {
    Effect effect = effectOf(solidTriangles({}), spriteOf(SquareSprite{}, 100));
    const Picture solid = render(effect);
    EXPECT_TRUE(isColor(solid.at(5, 5), {1, 0, 0}));
    EXPECT_TRUE(isColor(solid.at(25, 5), dvec3(1)));
    effect.emitters[0].look.opacity = 0.4F;
    EXPECT_TRUE(isColor(render(effect).at(5, 5), dvec3(1)));
}

}  // namespace
}  // namespace spindrift::test
