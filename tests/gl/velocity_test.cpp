#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Velocities);

Emitter aimed(const vec3& direction, float spread) {
    Emitter emitter = burstOf(20000);
    emitter.birth.direction = direction;
    emitter.birth.spread = spread;
    emitter.birth.speed = {2, 5};
    return emitter;
}

double speedFraction(const Particle& particle) {
    return fractionOf(glm::length(dvec3(particle.velocity)), 2, 5);
}

/// Returns one minus the cosine of the angle between two vectors, and stays precise when they are close.
double versine(const dvec3& a, const dvec3& b) {
    return std::pow(glm::distance(glm::normalize(a), glm::normalize(b)), 2) / 2;
}

double solidAngleFraction(const Particle& particle, const dvec3& aim, double spread) {
    return versine(particle.velocity, aim) / (1 - std::cos(glm::radians(spread)));
}

TEST_P(Velocities, WithNoSpreadFollowTheNormalisedDirection) {
    for (const vec3& direction : {vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, -1e-3F), vec3(500, 0, 0), tilted}) {
        Emitter emitter = burstOf(1);
        emitter.birth.direction = direction;
        emitter.birth.speed = 3;
        EXPECT_TRUE(isNear(only(simulate(emitter, 0)).velocity, 3.0F * glm::normalize(direction), floatTolerance));
    }
}

TEST_P(Velocities, FillAConeEvenlyBySolidAngle) {
    for (const float spread : {5.0F, 90.0F, 140.0F, 180.0F}) {
        const Measure inCone = [&](const Particle& p) { return solidAngleFraction(p, tilted, spread); };
        const Measure around = [](const Particle& p) { return reference::azimuth(p.velocity, tilted); };
        EXPECT_TRUE(areUniform(simulate(aimed(tilted, spread), 0), {inCone, around, speedFraction})) << spread;
    }
}

TEST_P(Velocities, FillAFanEvenlyByAngle) {
    const dvec3 aim = glm::normalize(dvec3(2, 1, 2));
    const dvec3 side = reference::turned(aim, tilted, 90);
    for (const float spread : {30.0F, 180.0F}) {
        Emitter emitter = aimed(aim, spread);
        emitter.birth.fanNormal = tilted;
        const Particles particles = simulate(emitter, 0);
        const Measure angle = [&](const Particle& p) {
            const dvec3 velocity = p.velocity;
            return fractionOf(glm::degrees(std::atan2(glm::dot(velocity, side), glm::dot(velocity, aim))), -spread,
                              spread);
        };
        EXPECT_TRUE(areUniform(particles, {angle, speedFraction})) << spread;
        EXPECT_TRUE(allHave(
            particles, [](const Particle& p) { return glm::dot(p.velocity, tilted); }, 0, exactTolerance));
    }
}

TEST_P(Velocities, OutwardAimsAwayFromTheShapesOrigin) {
    Emitter emitter = aimed({0, 1, 0}, 0);
    emitter.birth.position = {3, 0, 0};
    emitter.birth.shape = SphereShape{2, 1};
    emitter.birth.outward = true;
    const auto offset = [](const Particle& p) { return dvec3(p.position) - dvec3(3, 0, 0); };
    EXPECT_TRUE(allHave(
        simulate(emitter, 0), [&](const Particle& p) { return versine(p.velocity, offset(p)); }, 0, 1e-9));

    emitter.birth.spread = 25;
    const Measure inCone = [&](const Particle& p) { return solidAngleFraction(p, offset(p), 25); };
    EXPECT_TRUE(areUniform(simulate(emitter, 0), {inCone, speedFraction}));
}

TEST_P(Velocities, OutwardFromAPointStillHasItsSpeed) {
    Emitter emitter = aimed({0, 1, 0}, 0);
    emitter.birth.outward = true;
    EXPECT_TRUE(areUniform(simulate(emitter, 0), {speedFraction}));
}

TEST_P(Velocities, EachAddedComponentIsDrawnByItself) {
    Emitter emitter = burstOf(20000);
    emitter.birth.speed = 10;
    emitter.birth.velocity = {{-1, 2, 0}, {1, 5, 4}};
    EXPECT_TRUE(areUniform(simulate(emitter, 0), {[](const Particle& p) { return fractionOf(p.velocity.x, -1, 1); },
                                                  [](const Particle& p) { return fractionOf(p.velocity.y, 12, 15); },
                                                  [](const Particle& p) { return fractionOf(p.velocity.z, 0, 4); }}));
}

TEST_P(Velocities, ExpansionAddsAMultipleOfTheOffsetInTheShape) {
    Emitter emitter = burstOf(200);
    emitter.birth.position = {3, -1, 0};
    emitter.birth.shape = BoxShape{{1, 2, 3}};
    emitter.birth.speed = 2;
    emitter.birth.expansion = 19;
    const auto source = [](const Particle& p) { return dvec3(3, -1, 0) + (dvec3(p.velocity) - dvec3(0, 2, 0)) / 19.0; };
    EXPECT_TRUE(lieAt(simulate(emitter, 0), source, floatTolerance));
}

TEST_P(Velocities, AZeroDirectionOrAxisIsRefusedByName) {
    Emitter emitter = aimed(vec3(0), 0);
    emitter.motion.orbit = Orbit{.axis = vec3(0)};
    const Result<EffectId> result = engine().load(effectOf(emitter));
    EXPECT_TRUE(failsWith(result, ErrorCode::InvalidValue, "emitters[0].birth.direction"));
    EXPECT_TRUE(failsWith(result, ErrorCode::InvalidValue, "emitters[0].motion.orbit.axis"));
}

}  // namespace
}  // namespace spindrift::test
