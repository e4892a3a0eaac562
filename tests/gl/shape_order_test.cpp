#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(ShapeOrder);

Emitter bornOn(const Shape& shape, std::uint32_t count, std::optional<std::uint32_t> places = {}) {
    Emitter emitter = burstOf(count);
    emitter.birth.shape = shape;
    emitter.birth.places = places;
    return emitter;
}

double turnsOf(const Particle& p) {
    return glm::fract(std::atan2(p.position.y, p.position.x) / (2 * pi));
}

dvec3 onUnitCircle(double turns) {
    return {std::cos(2 * pi * turns), std::sin(2 * pi * turns), 0};
}

TEST_P(ShapeOrder, AnArcIsFilledEvenly) {
    const Particles particles =
        simulate(bornOn(ArcShape{.radius = 2, .innerRadius = 1, .start = 45, .angle = 90}, 4000), 0);
    EXPECT_TRUE(areUniform(particles, {[](const Particle& p) { return fractionOf(turnsOf(p), 0.125, 0.375); },
                                       [](const Particle& p) { return (glm::dot(p.position, p.position) - 1) / 3; }}));
}

TEST_P(ShapeOrder, AHemisphereIsFilledEvenly) {
    const Particles particles = simulate(bornOn(HemisphereShape{.radius = 2, .axis = {0, 0, -3}}, 4000), 0);
    EXPECT_TRUE(areUniform(particles, {turnsOf, [](const Particle& p) { return -glm::normalize(p.position).z; },
                                       [](const Particle& p) { return std::pow(glm::length(p.position) / 2, 3); }}));
}

TEST_P(ShapeOrder, ATorusIsFilledEvenly) {
    const Particles particles = simulate(bornOn(TorusShape{.radius = 2, .tube = 1.5F}, 20'000), 0);
    const auto inTube = [](const Particle& p) {
        return dvec2(std::hypot(p.position.x, p.position.y) - 2, p.position.z);
    };
    EXPECT_TRUE(
        areUniform(particles, {turnsOf, [&](const Particle& p) { return glm::dot(inTube(p), inTube(p)) / 2.25; }}));
    // The outer half has more volume, which moves the mean outward by tube^2 / (4 radius).
    double sum = 0;
    for (const Particle& p : particles) sum += inTube(p).x;
    EXPECT_NEAR(sum / 20'000, 2.25 / 8, 0.025);
}

TEST_P(ShapeOrder, APathIsFilledEvenlyByLength) {
    const PathShape path{.points = {{0, 0, 0}, {1, 0, 0}, {1, 3, 0}}, .smooth = false};
    const Particles particles = simulate(bornOn(path, 4000), 0);
    EXPECT_TRUE(areUniform(particles, {[](const Particle& p) { return (p.position.x + p.position.y) / 4; }}));
    EXPECT_TRUE(allHave(
        particles, [](const Particle& p) { return (1 - p.position.x) * p.position.y; }, 0, 1e-3));
}

TEST_P(ShapeOrder, BirthsTakeEvenPlacesInTurn) {
    const auto nth = [](const Particle& p) { return static_cast<double>(p.id % 5); };
    const auto births = [&](const Shape& shape) {
        Emitter emitter = bornOn(shape, 0, 5);
        emitter.spawn.rate = 12.5;
        return simulate(emitter, 1, jittered);
    };
    EXPECT_TRUE(lieAt(
        births(CircleShape{.radius = 1, .innerRadius = 1, .normal = {0, 0, 1}}),
        [&](const Particle& p) { return onUnitCircle(nth(p) / 5); }, floatTolerance));
    EXPECT_TRUE(lieAt(
        births(ArcShape{.radius = 1, .innerRadius = 1}), [&](const Particle& p) { return onUnitCircle(nth(p) / 8); },
        floatTolerance));
    EXPECT_TRUE(lieAt(
        births(PathShape{.points = {{0, 0, 0}, {1, 0, 0}, {8, 0, 0}}, .smooth = false}),
        [&](const Particle& p) { return dvec3(2 * nth(p), 0, 0); }, floatTolerance));
}

TEST_P(ShapeOrder, PlacesOnASphereKeepApart) {
    const Particles particles = simulate(bornOn(SphereShape{.radius = 1, .innerRadius = 1}, 100, 100), 0);
    for (const Particle& a : particles) {
        for (const Particle& b : particles) ASSERT_TRUE(a.id == b.id || glm::distance(a.position, b.position) > 0.3);
    }
}

TEST_P(ShapeOrder, ADelayByPositionMakesAWipe) {
    Emitter emitter = bornOn(LineShape{.from = {-2, 0, 0}, .to = {2, 0, 0}}, 41, 41);
    emitter.birth.velocity = vec3(0, 3, 0);
    emitter.birth.lifetime = Range(1);
    emitter.birth.delay = Delay{.time = 0.125F, .along = {0.5F, 0, 0}};
    const auto lived = [](const Particle& p) { return 1.5 - 0.125 - 0.5 * (p.position.x + 2); };
    for (const Stepping& stepping : everyStepping) {
        const Particles particles = simulate(emitter, 1.5, stepping);
        EXPECT_EQ(particles.size(), 20U) << stepping;
        EXPECT_TRUE(allHave(
            particles, [&](const Particle& p) { return p.age - lived(p); }, 0, ageTolerance));
        EXPECT_TRUE(allHave(
            particles, [](const Particle& p) { return p.position.y - 3 * p.age; }, 0, 1e-4));
    }
}

TEST_P(ShapeOrder, AParticleIsSeenWhileItWaitsOnlyIfAsked) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.birth.shape = LineShape{.from = {20, 0, 0}, .to = {20, 0, 0}};
    emitter.birth.velocity = vec3(0, 10, 0);
    emitter.birth.delay = Delay{.outward = 0.1F};
    EXPECT_EQ(render(emitter, 1.9).light(), 0);
    emitter.birth.delay->visible = true;
    EXPECT_TRUE(isNear(render(emitter, 1.9).centroid(), {20, 0, 0}, 0.01));
    EXPECT_TRUE(isNear(render(emitter, 3).centroid(), {20, 10, 0}, 0.01));
}

TEST_P(ShapeOrder, AnInstanceLastsUntilItsLastDelayedParticleHasLived) {
    Emitter emitter = burstOf(1);
    emitter.birth.lifetime = Range(1);
    emitter.birth.delay = Delay{.time = 3};
    const InstanceId instance = play(emitter, {.killWhenFinished = true});
    advance(3.5, atFps(10));
    EXPECT_NEAR(only(read(instance)).age, 0.5, ageTolerance);
}

TEST_P(ShapeOrder, TheHostMovesTheVerticesOfOneInstancesMesh) {
    MeshShape shape = twoTriangles();
    shape.animated = true;
    Emitter emitter = streamOf(100);
    emitter.birth.shape = shape;
    emitter.birth.outward = true;
    emitter.birth.speed = 1;
    const EffectId effect = load(emitter);
    const InstanceId moved = play(effect);
    const InstanceId resting = play(effect);
    advance(0.505);

    const auto pose = [](const vec3& at) { return vec3(at.z, at.y + 50, -at.x); };
    std::vector<vec3> positions = shape.file.data->positions;
    std::transform(positions.begin(), positions.end(), positions.begin(), pose);
    must(engine().setShapeVertices(moved, 0, positions));
    advance(0.5);
    const Particles others = read(resting);
    const auto place = [&](const Particle& p) {
        const vec3 atRest = others.at(p.id - others[0].id).position;
        return dvec3(p.age < 0.5 ? pose(atRest) : atRest);
    };
    EXPECT_TRUE(lieAt(read(moved), place, 1e-4));
    EXPECT_GT(engine().bounds(moved).value().max.y, 50);

    positions.pop_back();
    EXPECT_FALSE(engine().setShapeVertices(moved, 0, positions));
    EXPECT_FALSE(engine().setShapeVertices(play(streamOf(1)), 0, positions));
}

}  // namespace
}  // namespace spindrift::test
