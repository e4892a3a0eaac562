#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Orbits);

constexpr vec3 orbitPlace{2, 1, -1};
constexpr vec3 orbitVelocity{-1, 2, 1.5F};

Emitter orbiting(const Orbit& orbit) {
    Emitter emitter = launched(orbitPlace, orbitVelocity);
    emitter.motion.orbit = orbit;
    return emitter;
}

Emitter acrossGravity() {
    Emitter emitter = orbiting({.axis = {0, 0, 1}, .center = {0.5F, 0, 0}, .speed = 120});
    emitter.motion.gravity = {0, -9.8F, 0};
    emitter.motion.drag = 0.4F;
    return emitter;
}

reference::State truthAt(const Emitter& emitter, double age) {
    return reference::integrate({orbitPlace, orbitVelocity}, emitter.motion, age,
                                std::get<Range>(emitter.birth.lifetime).min);
}

TEST_P(Orbits, AreExactAboutAnyAxis) {
    for (const vec3& axis : {vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -7), tilted}) {
        Emitter emitter = orbiting({.axis = axis, .center = {0.5F, -1, 0.25F}, .speed = 130});
        emitter.motion.gravity = -2.0F * axis;
        emitter.motion.wind = 0.5F * axis;
        emitter.motion.drag = 0.7F;
        const reference::State truth = truthAt(emitter, 2);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), truth, exactTolerance)) << stepping;
        }
    }
}

TEST_P(Orbits, AreExactAtEveryAngleOfAStep) {
    for (const float speed : {0.0F, 0.01F, 89.0F, 90.0F, 91.0F, 179.9F, 180.0F, -180.0F, 270.0F, 360.0F, -1234.0F}) {
        const Emitter emitter = orbiting({.axis = tilted, .speed = speed});
        const reference::State truth{reference::turned(orbitPlace + 3.0F * orbitVelocity, tilted, 3.0 * speed),
                                     reference::turned(orbitVelocity, tilted, 3.0 * speed)};
        EXPECT_TRUE(hasState(only(simulate(emitter, 3, atFps(1))), truth, exactTolerance)) << speed;
    }
}

TEST_P(Orbits, BuildUpOverTheirRamp) {
    const Emitter emitter = orbiting({.axis = tilted, .speed = -200, .ramp = 1.3F});
    for (const double age : {0.5, 2.0}) {
        const reference::State truth = truthAt(emitter, age);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, age, stepping)), truth, exactTolerance)) << stepping;
        }
    }
}

TEST_P(Orbits, EachParticleKeepsTheSpeedThatItDrew) {
    Emitter emitter = burstOf(10000);
    emitter.birth.position = {1, 0, 0};
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = {20, 160}};
    const Measure speed = [](const Particle& p) {
        return fractionOf(glm::degrees(std::atan2(p.position.y, p.position.x)), 20, 160);
    };
    EXPECT_TRUE(areUniform(simulate(emitter, 1, atFps(10)), {speed}));
}

TEST_P(Orbits, SpeedMayChangeOverLife) {
    Value curved(150);
    curved.overLife = {{0, 1}, {0.3F, -0.5F}, {0.6F, 2}};
    for (const Value& speed : {fromTo(300.0F, -60.0F), curved}) {
        Emitter emitter = orbiting({.axis = tilted, .speed = speed, .ramp = 0.5F});
        emitter.birth.lifetime = Range(2.5F);
        const reference::State truth = truthAt(emitter, 2);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), truth, steppedTolerance)) << stepping;
        }
    }
}

TEST_P(Orbits, HoldTheirRadiusAndPhaseForAnHour) {
    constexpr float speed = 1.7F;
    Emitter emitter = launched({1, 0, 0}, vec3(0));
    emitter.birth.lifetime = Forever{};
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = speed, .ramp = 2.5F};
    const dvec3 truth = reference::turned({1, 0, 0}, {0, 0, 1}, speed * (3600 - 1.25));
    for (const Stepping& stepping : {atFps(7), bySeeking}) {
        const dvec3 position = only(simulate(emitter, 3600, stepping)).position;
        EXPECT_NEAR(glm::length(position), 1, 5e-4) << stepping;
        EXPECT_TRUE(isNear(glm::normalize(position), truth, 1e-3)) << stepping;
    }
}

TEST_P(Orbits, AcrossGravityFollowTheEquations) {
    const reference::State truth = truthAt(acrossGravity(), 2);
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(acrossGravity(), 2, stepping)), truth, steppedTolerance)) << stepping;
    }
}

TEST_P(Orbits, AcrossTheWindFollowTheEquations) {
    Emitter emitter = orbiting({.speed = 120, .ramp = 1});
    emitter.motion.wind = {4, 0, 1};
    emitter.motion.drag = 1.5F;
    const reference::State truth = truthAt(emitter, 2);
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), truth, steppedTolerance)) << stepping;
    }
}

TEST_P(Orbits, AcrossGravityConvergeAtSecondOrder) {
    const dvec3 truth = truthAt(acrossGravity(), 2).position;
    const auto errorAt = [&](double fps) {
        return glm::distance(dvec3(only(simulate(acrossGravity(), 2, atFps(fps))).position), truth);
    };
    // A quarter of the step leaves 1/16 of the error at second order, and 1/4 at first.
    EXPECT_LE(errorAt(128), errorAt(32) / 12 + floatTolerance);
}

TEST_P(Orbits, PulseTheirRadiusWithARandomPhase) {
    Emitter emitter = burstOf(2000);
    emitter.birth.position = {2, 0, 3};
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = 40, .ramp = 1, .pulse = Pulse{0.3F, 2}};
    const auto swing = [](const Particle& p) {
        return (std::hypot(p.position.x, p.position.y) / 2.0 - 1) / (0.3F * std::min(p.age, 1.0));
    };
    // At a whole period the swing is the sine of the phase, and a quarter of a period later its cosine.
    const Particles sines = simulate(emitter, 2);
    const Particles cosines = simulate(emitter, 2.5);
    const auto phase = [&](const Particle& p) { return std::atan2(swing(sines.at(p.id)), swing(cosines.at(p.id))); };
    EXPECT_TRUE(areUniform(sines, {[&](const Particle& p) { return fractionOf(phase(p), -pi, pi); }}));

    const auto onPath = [&](const Particle& p) {
        const double ramp = std::min(p.age, 1.0);
        const double radius = 2 * (1 + 0.3 * ramp * std::sin(pi * p.age + phase(p)));
        return reference::turned({radius, 0, 3}, {0, 0, 1}, 40 * ramp * (p.age - ramp / 2));
    };
    for (const double age : {0.375, 3.25}) {
        EXPECT_TRUE(lieAt(simulate(emitter, age, atFps(24)), onPath, steppingTolerance)) << age;
    }
}

TEST_P(Orbits, APrescribedRadiusLeavesOnlyTheAxisFree) {
    Emitter emitter = launched({1, 0.5F, 1}, {3, 2, -1});
    emitter.birth.lifetime = Range(4);
    emitter.motion.gravity = {0, -1, 0};
    emitter.motion.orbit = Orbit{.center = {1, 0, 0}, .speed = 70, .radius = fromTo(4.0F, 1.0F)};
    for (const double age : {0.0, 1.0, 3.5}) {
        const dvec3 unturned(0, 0.5 + 2 * age - age * age / 2, 4 - 0.75 * age);
        const dvec3 truth = dvec3(1, 0, 0) + reference::turned(unturned, {0, 1, 0}, 70 * age);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(isNear(only(simulate(emitter, age, stepping)).position, truth, 5 * exactTolerance))
                << age << ' ' << stepping;
        }
    }
}

TEST_P(Orbits, APrescribedRadiusTakesTheBirthDirectionOnTheAxis) {
    Emitter emitter = burstOf(1);
    emitter.birth.direction = {-3, 4, 0};
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = 30, .radius = fromTo(0.0F, 10.0F)};
    const dvec3 truth = reference::turned({-3, 4, 0}, {0, 0, 1}, 150);
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(isNear(only(simulate(emitter, 5, stepping)).position, truth, 5 * exactTolerance)) << stepping;
    }
}

TEST_P(Orbits, ABirthOnTheAxisStaysFiniteAndVisible) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.birth.position = {0, 5, 0};
    emitter.motion.orbit = Orbit{.speed = 90, .pulse = Pulse{0.5F, 1}};
    EXPECT_TRUE(isNear(only(simulate(emitter, 1, atFps(60))).position, {0, 5, 0}, floatTolerance));
    EXPECT_NEAR(render(emitter, 1).light(), 100, 1);

    // Even the birth direction lies along the axis, so any orbit angle will do.
    emitter.motion.orbit = Orbit{.speed = 90, .radius = 2};
    const dvec3 position = only(simulate(emitter, 1, atFps(60))).position;
    EXPECT_NEAR(glm::length(reference::across(position, {0, 1, 0})), 2, 5 * exactTolerance);
}

}  // namespace
}  // namespace spindrift::test
