#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Forms);

Emitter shapedAs(const Primitive& primitive) {
    Emitter emitter = spriteOf(ImageSprite{.file = uvImage()}, 100);
    emitter.look.primitive = primitive;
    return emitter;
}

/// Compares the pixels to which a function gives a u and a v, away from the texture's edges.
testing::AssertionResult showsUvs(const Picture& picture, const std::function<dvec2(dvec2)>& uvAt) {
    return picture.matches(
        [&](dvec2 point) -> std::optional<dvec3> {
            const dvec2 uv = uvAt(point);
            const double outside = std::max(std::abs(uv.x - 0.5), std::abs(uv.y - 0.5)) - 0.5;
            if (std::abs(outside) < 0.05 || std::isnan(outside)) return std::nullopt;
            return outside < 0 ? dvec3(uv, 0) : dvec3(0);
        },
        4);
}

TEST_P(Forms, HaveAWidthAndAHeightThatChangeOverLife) {
    for (const Facing& facing : {Facing(FaceCamera{}), Facing(FaceAxis{}), Facing(FaceFree{})}) {
        Emitter emitter = spriteOf(SquareSprite{}, 10);
        emitter.look.facing = facing;
        emitter.look.width = fromTo(1.0F, 11.0F);
        emitter.look.height = 2;
        EXPECT_TRUE(showsParallelogram(render(emitter, 5), {0, 0, 0}, {30, 0, 0}, {0, 10, 0})) << facing.index();
    }
}

TEST_P(Forms, TurnAboutTheirPivot) {
    for (const bool isMesh : {false, true}) {
        for (const Facing& facing : {Facing(FaceCamera{}), Facing(FaceFree{})}) {
            Emitter emitter = spriteOf(SquareSprite{}, 20);
            if (isMesh) emitter.look.mesh = ParticleMesh{texturedSquare()};
            emitter.look.facing = facing;
            emitter.look.height = 2;
            emitter.look.pivot = {0, -0.5F, 0};
            emitter.look.rotation = 90;
            EXPECT_TRUE(showsParallelogram(render(emitter), {-20, 0, 0}, {20, 0, 0}, {0, 10, 0})) << isMesh;
        }
    }
}

TEST_P(Forms, LetAStretchedSparkTrailBehindItsPosition) {
    Emitter emitter = spriteOf(SquareSprite{}, 4);
    emitter.birth.velocity = vec3(20, 0, 0);
    emitter.look.facing = FaceVelocity{.stretch = 2};
    emitter.look.pivot = {0, 0.5F, 0};
    EXPECT_TRUE(showsParallelogram(render(emitter, 1), {-2, 0, 0}, {22, 0, 0}, {0, 2, 0}));
}

TEST_P(Forms, AreSeenWhenOnlyTheirFarEndIsInView) {
    Emitter emitter = spriteOf(SquareSprite{}, 20);
    emitter.birth.position = {-200, 0, 0};
    emitter.look.width = 10;
    emitter.look.pivot = {-0.5F, 0, 0};
    EXPECT_TRUE(showsParallelogram(render(emitter), {-100, 0, 0}, {100, 0, 0}, {0, 10, 0}));
}

TEST_P(Forms, GiveAMeshItsOwnDepth) {
    Emitter emitter = spriteOf(SquareSprite{}, 20);
    emitter.look.primitive = CylinderMesh{};
    emitter.look.depth = 3;
    emitter.look.facing = FaceFree{.rotation = vec3(0, 90, 0)};
    EXPECT_TRUE(showsParallelogram(render(emitter), {0, 0, 0}, {30, 0, 0}, {0, 10, 0}));
}

TEST_P(Forms, ARingsTextureRunsRoundItAndInward) {
    EXPECT_TRUE(showsUvs(render(shapedAs(RingMesh{.inner = 0.4F, .segments = 128})), [](dvec2 at) {
        return dvec2(glm::fract(std::atan2(at.y, at.x) / (2 * pi)), (50 - glm::length(at)) / 30);
    }));
}

TEST_P(Forms, AnArcIsCentredOnItsTop) {
    EXPECT_TRUE(showsUvs(render(shapedAs(ArcMesh{.inner = 0.4F, .angle = 120, .segments = 64})), [](dvec2 at) {
        return dvec2(0.5 - std::atan2(at.x, at.y) / (2 * pi / 3), (50 - glm::length(at)) / 30);
    }));
}

TEST_P(Forms, ASphereShowsItsNearSide) {
    Emitter emitter = shapedAs(SphereMesh{.segments = 64});
    emitter.look.facing = FaceFree{.rotation = vec3(0, 180, 0)};
    EXPECT_TRUE(showsUvs(render(emitter), [](dvec2 at) {
        if (glm::length(at) > 46) return dvec2(glm::length(at) > 51 ? infinity : 0);
        const double z = std::sqrt(2500 - glm::dot(at, at));
        return dvec2(0.5 + std::atan2(at.x, z) / (2 * pi), std::acos(at.y / 50) / pi);
    }));
}

TEST_P(Forms, ACylinderTapersAndIsOpen) {
    Emitter emitter = spriteOf(SquareSprite{}, 80);
    emitter.look.primitive = CylinderMesh{.top = 0.5F};
    EXPECT_NEAR(render(emitter).light(), 80 * 60, 20);
    emitter.look.facing = FaceFree{.rotation = vec3(90, 0, 0)};
    EXPECT_TRUE(isColor(render(emitter).at(0, 0), dvec3(0)));
    EXPECT_TRUE(isColor(render(emitter).at(30, 0), dvec3(1)));
}

TEST_P(Forms, ShowTheFarSideOfAClosedMeshOnlyIfTwoSided) {
    Emitter emitter = spriteOf(SquareSprite{}, 80);
    emitter.look.primitive = SphereMesh{};
    emitter.look.opacity = 0.5F;
    EXPECT_TRUE(isColor(render(emitter).at(5, 5), dvec3(0.5)));
    emitter.look.twoSided = true;
    EXPECT_TRUE(isColor(render(emitter).at(5, 5), dvec3(0.75)));
}

TEST_P(Forms, LightATexturedMeshByTheNormalsOfItsFile) {
    Mesh mesh = *texturedSquare().data;
    mesh.cornerNormals.assign(6, vec3(0.6F, 0, 0.8F));
    Emitter emitter = spriteOf(ImageSprite{.file = whiteImage(2)}, 40);
    emitter.look.mesh = ParticleMesh{{.data = std::make_shared<const Mesh>(mesh)}};
    emitter.look.lighting = 1;
    Shot shot;
    shot.view.light = {.direction = {-1, 0, 0}, .color = vec3(1), .ambient = vec3(0)};
    EXPECT_TRUE(isColor(render(emitter, 0, shot).at(0, 0), dvec3(0.6)));
}

}  // namespace
}  // namespace spindrift::test
