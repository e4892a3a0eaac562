#include "harness/drawing.hpp"
#include "harness/harness.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(SoftParticles);
SPINDRIFT_GPU_SUITE(DepthColliders);
SPINDRIFT_SUITE_ON(DepthCollidersInCpuMode, Backend::Cpu);

/// Makes a perspective view and an orthographic one, each with ordinary and then reversed Z.
std::array<View, 4> everyProjection(const glm::mat4& viewFromWorld) {
    View deep = perspectiveView(0);
    deep.viewFromWorld = viewFromWorld;
    View flat = deep;
    flat.clipFromView = glm::ortho(-8.0F, 8.0F, -8.0F, 8.0F, 0.1F, 100.0F);
    return {deep, withReversedZ(deep), flat, withReversedZ(flat)};
}

/// Gives the view the depth of a wall at z = 0.
View beforeAWall(View view) {
    const glm::vec4 clip = view.clipFromView * view.viewFromWorld[3];
    view.depthTexture = bindNewTarget(GL_RGBA8, view.depthZeroToOne ? clip.z / clip.w : 0.5F + 0.5F * clip.z / clip.w);
    return view;
}

Emitter softSquareAt(float z) {
    Emitter emitter = launched({1, 1, z}, {});
    emitter.look = {.size = 6, .sprite = SquareSprite{}, .softDistance = 2};
    return emitter;
}

TEST_P(SoftParticles, FadeWithTheGapToTheSceneInEveryProjection) {
    for (View view : everyProjection(placedAt({0, 0, -8}))) {
        for (const bool zeroToOne : {false, true}) {
            view.depthZeroToOne = zeroToOne;
            if (zeroToOne) view.clipFromView = glm::scale(placedAt({0, 0, 0.5F}), {1, 1, 0.5F}) * view.clipFromView;
            const Shot shot{beforeAWall(view)};
            for (const float z : {-1.0F, 0.5F, 1.5F, 3.0F}) {
                const Picture picture = render(softSquareAt(z), 0, shot);
                EXPECT_TRUE(isColor(picture.at(0, 0), dvec3(z / 2))) << z << ", " << zeroToOne;
                EXPECT_TRUE(isColor(picture.at(25, 25), dvec3(z / 2))) << z << ", " << zeroToOne;
            }
        }
    }
}

TEST_P(SoftParticles, AreWholeAgainstNothingAndWithoutADepthTexture) {
    View view = flatView();
    EXPECT_TRUE(isColor(render(softSquareAt(-99), 0, {view}).at(0, 0), dvec3(1)));
    view.depthTexture = bindNewTarget(GL_RGBA8, 1);
    EXPECT_TRUE(isColor(render(softSquareAt(-99), 0, {view}).at(0, 0), dvec3(1)));
    view.depthTexture = bindNewTarget(GL_RGBA8, 0);
    EXPECT_TRUE(isColor(render(softSquareAt(-99), 0, {withReversedZ(view)}).at(0, 0), dvec3(1)));
}

TEST_P(SoftParticles, FadeOnlyWhereTheSceneIsClose) {
    const View view = beforeAWall(flatView());
    glEnable(GL_SCISSOR_TEST);
    glScissor(64, 64, 64, 64);
    const float nothing = 1;
    glClearBufferfv(GL_DEPTH, 0, &nothing);
    glDisable(GL_SCISSOR_TEST);
    Emitter emitter = softSquareAt(0.5F);
    emitter.look.size = 200;
    const auto expected = [](dvec2 at) { return dvec3(at.x > 0 && at.y > 0 ? 1 : 0.25); };
    EXPECT_TRUE(render(emitter, 0, {view}).matches(expected, 1));
}

Emitter thrownAtTheScene() {
    Emitter emitter = launched({-1, 2, 0}, {1, -4, 0.5F});
    emitter.motion.colliders = {DepthCollider{.surface = {.bounce = 0.5F}}};
    return emitter;
}

TEST_P(DepthColliders, BounceOffADrawnFloorInEveryProjection) {
    Emitter ground = spriteOf(SquareSprite{}, 8);
    ground.look.facing = FaceFree{.normal = {0, 1, 0}};
    ground.look.depthWrite = true;
    Engine host = makeEngine();
    must(host.play(must(host.load(effectOf(ground)))));
    must(host.update(0));

    bool reversed = false;
    for (View view : everyProjection(glm::lookAt(vec3(1, 6, 6), vec3(0), vec3(0, 1, 0)))) {
        view.depthTexture = bindNewTarget(GL_RGBA8, reversed ? 0 : 1);
        glDepthFunc(reversed ? GL_GREATER : GL_LESS);
        must(host.draw(view));
        engine().setCollisionView(view);
        for (const Stepping& stepping : {atFps(60), inOneStep}) {
            const Particle particle = only(simulate(thrownAtTheScene(), 1, stepping));
            EXPECT_TRUE(hasState(particle, {{0, 1, 0.5}, {1, 2, 0.5}}, steppedTolerance)) << reversed << stepping;
        }
        Emitter beside = thrownAtTheScene();
        beside.birth.position.x = 5;
        EXPECT_TRUE(hasState(only(simulate(beside, 1)), {{6, -2, 0.5}, {1, -4, 0.5}}, exactTolerance));
        reversed = !reversed;
    }
    engine().setCollisionView({});
    EXPECT_TRUE(hasState(only(simulate(thrownAtTheScene(), 1)), {{0, -2, 0.5}, {1, -4, 0.5}}, exactTolerance));
}

TEST_P(DepthCollidersInCpuMode, AreRefusedByName) {
    EXPECT_TRUE(failsWith(engine().load(effectOf(thrownAtTheScene())), ErrorCode::Unsupported,
                          "emitters[0].motion.colliders[0]"));
}

}  // namespace
}  // namespace spindrift::test
