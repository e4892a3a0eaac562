#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

// Each test maps its shape to coordinates in which an even filling is uniform on the unit cube.
SPINDRIFT_SUITE(Shapes);

Emitter filling(const Shape& shape) {
    Emitter emitter = burstOf(20000);
    emitter.birth.shape = shape;
    return emitter;
}

double radiusOf(const Particle& particle) {
    return glm::length(dvec3(particle.position));
}

Measure heightAlong(const dvec3& axis) {
    return [=](const Particle& p) { return glm::dot(dvec3(p.position), glm::normalize(axis)); };
}

Measure spanning(const dvec3& axis, double size) {
    return [=](const Particle& p) { return heightAlong(axis)(p) / size + 0.5; };
}

Measure azimuthAbout(const dvec3& axis) {
    return [=](const Particle& p) { return reference::azimuth(p.position, axis); };
}

/// Measures the fraction of the solid angle of a cone that lies nearer to its axis.
Measure capFraction(const dvec3& axis, double spread) {
    return [=](const Particle& p) {
        return fractionOf(heightAlong(axis)(p) / radiusOf(p), 1, std::cos(glm::radians(spread)));
    };
}

Measure radialFraction(double inner, double outer, int dimensions) {
    return [=](const Particle& p) {
        return fractionOf(std::pow(radiusOf(p), dimensions), std::pow(inner, dimensions), std::pow(outer, dimensions));
    };
}

TEST_P(Shapes, AShapeOfNoSizeIsThePosition) {
    for (const Shape& shape : std::vector<Shape>{PointShape{}, LineShape{}, RectangleShape{}, CircleShape{}, BoxShape{},
                                                 SphereShape{}, ConeShape{}}) {
        Emitter emitter = launched({1, 2, 3}, vec3(0));
        emitter.birth.shape = shape;
        EXPECT_TRUE(isNear(only(simulate(emitter, 0)).position, {1, 2, 3}, floatTolerance)) << shape.index();
    }
}

TEST_P(Shapes, ALineFillsEvenly) {
    const Particles particles = simulate(filling(LineShape{.from = {1, 0, -1}, .to = {3, 4, 0}}), 0);
    const Measure along = [](const Particle& p) { return p.position.y / 4; };
    const auto onLine = [&](const Particle& p) { return dvec3(1, 0, -1) + along(p) * dvec3(2, 4, 1); };
    EXPECT_TRUE(areUniform(particles, {along}));
    EXPECT_TRUE(lieAt(particles, onLine, floatTolerance));
}

TEST_P(Shapes, ARectangleFillsEvenlyAlongItsAxes) {
    const Particles upright = simulate(filling(RectangleShape{.size = {4, 1}}), 0);
    EXPECT_TRUE(areUniform(upright, {spanning({1, 0, 0}, 4), spanning({0, 1, 0}, 1)}));
    EXPECT_TRUE(allHave(upright, heightAlong({0, 0, 1}), 0, floatTolerance));

    const Particles flat = simulate(filling(RectangleShape{.size = {4, 1}, .normal = {0, 2, 0}}), 0);
    EXPECT_TRUE(areUniform(flat, {spanning({1, 0, 0}, 4), spanning({0, 0, 1}, 1)}));
    EXPECT_TRUE(allHave(flat, heightAlong({0, 1, 0}), 0, floatTolerance));
}

TEST_P(Shapes, ARectangleTakesItsFractionOfTheStage) {
    const InstanceId instance = play(filling(RectangleShape{.size = {1, 2}, .stageShare = {0.5F, 1}}));
    ASSERT_TRUE(engine().setStageSize(instance, {8, 6}));
    advance(0);
    EXPECT_TRUE(areUniform(read(instance), {spanning({1, 0, 0}, 5), spanning({0, 1, 0}, 8)}));
}

TEST_P(Shapes, ACircleFillsEvenlyByArea) {
    for (const CircleShape& circle : {CircleShape{2, 0, {0, 0, 1}}, {2, 1.5F, {0, 0, -1}}, {2, 0.5F, tilted}}) {
        const Particles particles = simulate(filling(circle), 0);
        EXPECT_TRUE(areUniform(particles, {radialFraction(circle.innerRadius, 2, 2), azimuthAbout(circle.normal)}));
        EXPECT_TRUE(allHave(particles, heightAlong(circle.normal), 0, floatTolerance));
    }
}

TEST_P(Shapes, ABoxFillsEvenly) {
    EXPECT_TRUE(areUniform(simulate(filling(BoxShape{{1, 2, 5}}), 0),
                           {spanning({1, 0, 0}, 1), spanning({0, 1, 0}, 2), spanning({0, 0, 1}, 5)}));
}

TEST_P(Shapes, ASphereFillsEvenlyByVolume) {
    for (const float inner : {0.0F, 1.5F}) {
        EXPECT_TRUE(areUniform(simulate(filling(SphereShape{2, inner}), 0),
                               {radialFraction(inner, 2, 3), capFraction(tilted, 180), azimuthAbout(tilted)}));
    }
}

TEST_P(Shapes, AnInnerRadiusEqualToTheOuterLeavesTheRim) {
    const Particles ring = simulate(filling(CircleShape{2, 2, tilted}), 0);
    EXPECT_TRUE(allHave(ring, radiusOf, 2, exactTolerance));
    EXPECT_TRUE(areUniform(ring, {azimuthAbout(tilted)}));

    const Particles shell = simulate(filling(SphereShape{2, 2}), 0);
    EXPECT_TRUE(allHave(shell, radiusOf, 2, exactTolerance));
    EXPECT_TRUE(areUniform(shell, {capFraction(tilted, 180), azimuthAbout(tilted)}));
}

TEST_P(Shapes, AConeFillsEvenlyByVolume) {
    const Measure height = heightAlong(tilted);
    const Measure volumeBelow = [&](const Particle& p) { return std::pow(height(p) / 3, 3); };
    const Measure areaWithin = [&](const Particle& p) {
        return std::pow(glm::length(reference::across(p.position, tilted)) / (height(p) * 2 / 3), 2);
    };
    EXPECT_TRUE(areUniform(simulate(filling(ConeShape{.radius = 2, .height = 3, .axis = tilted}), 0),
                           {volumeBelow, areaWithin, azimuthAbout(tilted)}));
}

TEST_P(Shapes, ClustersShareTheBirthsByWeight) {
    const Cluster heavy{.weight = 6, .direction = tilted, .spread = 20, .radius = {1, 2}};
    const Cluster unused{.weight = 0, .radius = 9};
    const Cluster light{.weight = 2, .direction = {-1, 0, 0}, .spread = 50, .radius = {3, 4}};
    const Particles particles = simulate(filling(ClustersShape{.clusters = {heavy, unused, light}}), 0);
    const Particles inner = where(particles, [](const Particle& p) { return radiusOf(p) < 2.5; });
    const Particles outer = where(particles, [](const Particle& p) { return radiusOf(p) >= 2.5; });
    EXPECT_NEAR(static_cast<double>(inner.size()), 15000, 5 * std::sqrt(20000 * 0.75 * 0.25));
    EXPECT_TRUE(areUniform(inner, {radialFraction(1, 2, 1), capFraction(tilted, 20), azimuthAbout(tilted)}));
    EXPECT_TRUE(areUniform(outer, {radialFraction(3, 4, 1), capFraction({-1, 0, 0}, 50), azimuthAbout({-1, 0, 0})}));
}

TEST_P(Shapes, FlatClustersSpreadEvenlyByAngle) {
    const Cluster cluster{.direction = {1, 0, 0}, .spread = 40, .radius = {1, 2}};
    const Particles particles = simulate(filling(ClustersShape{.clusters = {cluster}, .normal = vec3(0, 0, 1)}), 0);
    const Measure angle = [](const Particle& p) {
        return fractionOf(glm::degrees(std::atan2(p.position.y, p.position.x)), -40, 40);
    };
    EXPECT_TRUE(areUniform(particles, {angle, radialFraction(1, 2, 1)}));
    EXPECT_TRUE(allHave(particles, heightAlong({0, 0, 1}), 0, floatTolerance));
}

TEST_P(Shapes, ClustersWobbleOnTheWayRound) {
    const Cluster round{.spread = 180, .radius = 2};
    const Particles particles =
        simulate(filling(ClustersShape{.clusters = {round}, .normal = vec3(0, 0, 1), .wobble = 0.25F, .lobes = 5}), 0);
    // The phase is the engine's choice, so take it from the fifth harmonic of the outline.
    const auto angleOf = [](const Particle& p) { return 5.0 * std::atan2(p.position.y, p.position.x); };
    dvec2 harmonic(0);
    for (const Particle& p : particles)
        harmonic += (radiusOf(p) - 2) * dvec2(std::cos(angleOf(p)), std::sin(angleOf(p)));
    const double phase = std::atan2(harmonic.y, harmonic.x);
    const Measure unwobbled = [&](const Particle& p) {
        return radiusOf(p) / (1 + 0.25 * std::cos(angleOf(p) - phase));
    };
    EXPECT_TRUE(allHave(particles, unwobbled, 2, 0.02));  // The phase of 20,000 samples is good to 0.03 radians.
}

}  // namespace
}  // namespace spindrift::test
