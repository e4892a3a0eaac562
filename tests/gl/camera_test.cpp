#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Cameras);

Emitter squareAt(const vec3& position, float size, SizeUnit unit = SizeUnit::World) {
    Emitter emitter = spriteOf(SquareSprite{}, size);
    emitter.birth.position = position;
    emitter.look.sizeUnit = unit;
    return emitter;
}

TEST_P(Cameras, InPerspectiveWorldSizesShrinkWithDistance) {
    for (const double distance : {2.0, 4.0, 16.0}) {
        const Picture picture = render(squareAt({1, -0.5, 3 - distance}, 1), 0, {.view = perspectiveView(3)});
        EXPECT_EQ(picture.extent(), dvec3(64, 64, 0) / distance);
        EXPECT_TRUE(isNear(picture.centroid(), dvec3(64, -32, 0) / distance, 0.01));
    }
}

TEST_P(Cameras, InAnOrthographicViewOnlyTheZoomMatters) {
    Shot shot{.view = flatView({200, 100})};
    shot.view.clipFromView = glm::scale(shot.view.clipFromView, {4, 4, 1});
    shot.view.pixelRatio = 2;
    for (const float z : {-50.0F, 50.0F}) EXPECT_EQ(render(squareAt({0, 0, z}, 5), 0, shot).extent(), dvec3(20, 20, 0));
}

TEST_P(Cameras, PixelSizesFollowThePixelRatioAlone) {
    View zoomed = flatView({200, 100});
    zoomed.clipFromView = glm::scale(zoomed.clipFromView, {4, 4, 1});
    for (View view : {zoomed, perspectiveView(2), perspectiveView(50)}) {
        for (const float ratio : {1.0F, 1.5F}) {
            view.pixelRatio = ratio;
            EXPECT_EQ(render(squareAt(vec3(0), 12, SizeUnit::Pixels), 0, {view}).extent(),
                      dvec3(12 * ratio, 12 * ratio, 0));
        }
    }
}

TEST_P(Cameras, SpritesFaceTheCameraFromAnySide) {
    for (const vec3& eye : {vec3(4, 0, 0), vec3(0, 0, -4), tilted * (4.0F / 3)}) {
        Shot shot{.view = perspectiveView(0)};
        shot.view.viewFromWorld = glm::lookAt(eye, vec3(0), vec3(0, 1, 0));
        const Picture picture = render(squareAt(vec3(0), 2), 0, shot);
        EXPECT_EQ(picture.extent(), dvec3(32, 32, 0));
        EXPECT_NEAR(picture.light(), 32 * 32, 1);
    }
}

TEST_P(Cameras, NothingBehindTheCameraIsDrawn) {
    for (const SizeUnit unit : {SizeUnit::World, SizeUnit::Pixels}) {
        for (const float z : {3.0F, 5.0F}) {
            EXPECT_EQ(render(squareAt({0, 0, z}, 10, unit), 0, {.view = perspectiveView(3)}).light(), 0) << z;
        }
    }
}

TEST_P(Cameras, AMirroredInstanceIsVisibleWithTheHostsCullingOn) {
    play(squareAt({20, 10, 0}, 10), {glm::scale(glm::mat4(1), {-1, 1, 1})});
    advance(0);
    for (const GLenum face : {GL_BACK, GL_FRONT}) {
        const Picture picture = draw({}, [&] {
            glEnable(GL_CULL_FACE);
            glCullFace(face);
        });
        EXPECT_NEAR(picture.light(), 100, 1);
        EXPECT_TRUE(isNear(picture.centroid(), {-20, 10, 0}, 0.01));
    }
}

}  // namespace
}  // namespace spindrift::test
