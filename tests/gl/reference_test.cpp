#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

TEST(Reference, IntegrationAgreesWithTheClosedFormOfABallisticPath) {
    const reference::State birth{{1, 2, 3}, {4, -5, 6}};
    for (const float drag : {0.0F, 1e-4F, 2.1F, 50.0F}) {
        const Motion motion{.gravity = {1, -9.8F, 2}, .wind = {3, 0, -1}, .drag = drag};
        const reference::State closed = reference::ballistic(birth, motion, 2);
        const reference::State stepped = reference::integrate(birth, motion, 2);
        EXPECT_TRUE(isNear(stepped.position, closed.position, 1e-8)) << drag;
        EXPECT_TRUE(isNear(stepped.velocity, closed.velocity, 1e-8)) << drag;
    }
}

TEST(Reference, AQuarterTurnAboutZTakesXToY) {
    const Motion motion{.orbit = Orbit{.axis = {0, 0, 3}, .speed = 90}};
    EXPECT_TRUE(isNear(reference::turned({1, 0, 5}, {0, 0, 3}, 90), {0, 1, 5}, 1e-12));
    EXPECT_TRUE(isNear(reference::integrate({.position = {1, 0, 5}}, motion, 1).position, {0, 1, 5}, 1e-9));
}

TEST(Reference, TheApexInAVacuumIsSpeedOverGravity) {
    EXPECT_NEAR(reference::apexAge({3, 12, 0}, {.gravity = {0, -8, 0}}), 1.5, 1e-8);
}

TEST(Reference, TheUniformityTestSeesBiasAndDependence) {
    Particles particles(10000);
    for (std::size_t i = 0; i < particles.size(); ++i) particles[i].age = static_cast<double>(i) / 10000;
    const Measure even = [](const Particle& p) { return p.age; };
    const Measure biased = [](const Particle& p) { return std::pow(p.age, 1.1); };
    EXPECT_TRUE(areUniform(particles, {even}));
    EXPECT_FALSE(areUniform(particles, {biased}));
    EXPECT_FALSE(areUniform(particles, {even, even}));
}

}  // namespace
}  // namespace spindrift::test
