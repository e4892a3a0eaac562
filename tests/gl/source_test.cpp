#include "harness/harness.hpp"

#include <set>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Sources);

Emitter burstFrom(const Shape& shape, std::uint32_t count) {
    Emitter emitter = burstOf(count);
    emitter.birth.shape = shape;
    return emitter;
}

TEST_P(Sources, ASurfaceIsCoveredEvenlyByArea) {
    const Particles particles = simulate(burstFrom(twoTriangles(), 10000), 0);
    EXPECT_TRUE(allHave(
        particles, [](const Particle& p) { return std::abs(p.position.z); }, 1, floatTolerance));
    // This is the fraction of the whole area that comes before a point: the small triangle has the first fifth.
    const auto swept = [](const Particle& p) {
        const double area = std::pow(p.position.x + p.position.y, 2) / 5;
        return p.position.z > 0 ? area : 0.2 + area;
    };
    const auto sideways = [](const Particle& p) { return p.position.x / (p.position.x + p.position.y); };
    EXPECT_TRUE(areUniform(particles, {swept, sideways}));
}

TEST_P(Sources, OutwardIsAlongTheNormal) {
    Emitter emitter = burstFrom(twoTriangles(), 100);
    emitter.birth.outward = true;
    emitter.birth.speed = 3;
    const auto error = [](const Particle& p) { return glm::distance(p.velocity, vec3(0, 0, 3 * p.position.z)); };
    EXPECT_TRUE(allHave(simulate(emitter, 0), error, 0, floatTolerance));
}

TEST_P(Sources, AnyRunOfBirthsTakesEachVertexOnce) {
    MeshShape corners = twoTriangles();
    corners.part = MeshPart::Vertices;
    for (const MeshShape& shape : {rowOfPoints(37), corners}) {
        const std::vector<vec3>& vertices = shape.file.data->positions;
        const Particles particles = simulate(burstFrom(shape, 100), 0);
        ASSERT_EQ(particles.size(), 100U);
        const Particles run(particles.end() - std::ssize(vertices), particles.end());
        for (const vec3& vertex : vertices) {
            EXPECT_EQ(where(run, [&](const Particle& p) { return p.position == vertex; }).size(), 1U);
        }
    }
}

TEST_P(Sources, ASizeCentresAndScalesAMesh) {
    MeshShape shape = rowOfPoints(3, 7);
    shape.size = 8;
    shape.offset = {1, 2, 3};
    std::set<float> places;
    for (const Particle& p : simulate(burstFrom(shape, 3), 0)) {
        EXPECT_TRUE(isNear(p.position, {p.position.x, 2, 3}, floatTolerance));
        places.insert(p.position.x);
    }
    EXPECT_EQ(places, (std::set<float>{-3, 1, 5}));
}

TEST_P(Sources, VertexColorsAreBlendedOverATriangle) {
    MeshShape shape = shapeOf({.positions = {{0, 0, 0}, {50, 0, 0}, {0, 50, 0}},
                               .triangles = {{0, 1, 2}},
                               .colors = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}});
    shape.colors = true;
    Emitter emitter = spriteOf(SquareSprite{}, 8);
    emitter.birth.shape = shape;
    const dvec3 at = only(simulate(emitter, 0)).position;
    EXPECT_TRUE(isColor(render(emitter).at(at.x, at.y), dvec3(at.x, at.y, 50 - at.x - at.y) / 50.0, 1.5));
}

TEST_P(Sources, AnImageFillsItsOpaquePixelsEvenly) {
    const Particles particles = simulate(burstFrom(threePixels(), 3000), 0);
    for (const dvec2 corner : {dvec2(-30, 0), dvec2(10, 0), dvec2(-10, -20)}) {
        const Measure x = [&](const Particle& p) { return (p.position.x - corner.x) / 20; };
        const Measure y = [&](const Particle& p) { return (p.position.y - corner.y) / 20; };
        const Particles inside =
            where(particles, [&](const Particle& p) { return x(p) >= 0 && x(p) <= 1 && y(p) >= 0 && y(p) <= 1; });
        EXPECT_EQ(inside.size(), 1000U);
        EXPECT_TRUE(areUniform(inside, {x, y}));
    }
}

TEST_P(Sources, ALargeImageTakesBoundedMemoryAndIsStillFilledEvenly) {
    const Emitter emitter = burstFrom(ImageShape{.file = whiteImage(4096), .size = 2}, 3000);
    const InstanceId instance = play(emitter);
    advance(0);
    EXPECT_LT(engine().statistics().gpuBytes, 140U << 20U);
    EXPECT_TRUE(areUniform(read(instance), {[](const Particle& p) { return fractionOf(p.position.x, -1, 1); },
                                            [](const Particle& p) { return fractionOf(p.position.y, -1, 1); }}));
}

TEST_P(Sources, AnImageGivesItsColors) {
    Emitter emitter = burstFrom(threePixels(), 600);
    emitter.look = {.size = 8, .sprite = SquareSprite{}};
    const Picture picture = render(emitter);
    EXPECT_TRUE(isColor(picture.at(-20, 10), {1, 0, 0}));
    EXPECT_TRUE(isColor(picture.at(20, 10), {0, 128 * level, 0}));
    EXPECT_TRUE(isColor(picture.at(0, -10), {0, 0, 64 * level}));
    EXPECT_TRUE(isColor(picture.at(-20, -10), dvec3(0)));
}

}  // namespace
}  // namespace spindrift::test
