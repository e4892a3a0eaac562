#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(BallisticPaths);

constexpr vec3 throwPlace{1, -2, 0.5F};
constexpr vec3 throwVelocity{7, 9, -4};

Emitter thrown(const Value& drag) {
    Emitter emitter = launched(throwPlace, throwVelocity);
    emitter.motion = {.gravity = {1, -9.8F, 2}, .wind = {-3, 0.5F, 2}, .drag = drag};
    return emitter;
}

TEST_P(BallisticPaths, AreExactForEveryDragAndStepping) {
    for (const float drag : {0.0F, 1e-7F, 1e-4F, 0.01F, 0.05F, 0.3F, 2.1F, 12.0F, 50.0F, 1000.0F}) {
        const Emitter emitter = thrown(drag);
        const reference::State truth = reference::ballistic({throwPlace, throwVelocity}, emitter.motion, 2);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), truth, exactTolerance))
                << "drag " << drag << ' ' << stepping;
        }
    }
}

TEST_P(BallisticPaths, WindActsOnlyThroughDrag) {
    Emitter emitter = launched(throwPlace, vec3(0));
    emitter.motion.wind = {5, 0, -2};
    EXPECT_TRUE(isNear(only(simulate(emitter, 3, atFps(60))).position, throwPlace, floatTolerance));

    emitter.motion.drag = 20;
    EXPECT_TRUE(isNear(only(simulate(emitter, 3, atFps(60))).velocity, emitter.motion.wind, exactTolerance));
}

TEST_P(BallisticPaths, StartAtTheInstantOfBirthWithinAStep) {
    Emitter emitter = thrown(0.8F);
    emitter.spawn = {.rate = 211.7};
    const auto onPath = [&](const Particle& p) {
        return reference::ballistic({throwPlace, throwVelocity}, emitter.motion, p.age).position;
    };
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(lieAt(simulate(emitter, 1.5, stepping), onPath, 5 * exactTolerance)) << stepping;
    }
}

TEST_P(BallisticPaths, EachParticleKeepsTheDragThatItDrew) {
    Emitter emitter = burstOf(10000);
    emitter.birth.velocity = vec3(4, 0, 0);
    emitter.motion.drag = {0.5F, 2};
    const Particles particles = simulate(emitter, 1, atFps(10));
    const auto dragOf = [](const Particle& p) { return -std::log(p.velocity.x / 4.0); };
    const auto onPath = [&](const Particle& p) { return dvec3((4 - p.velocity.x) / dragOf(p), 0, 0); };
    EXPECT_TRUE(areUniform(particles, {[&](const Particle& p) { return fractionOf(dragOf(p), 0.5, 2); }}));
    EXPECT_TRUE(lieAt(particles, onPath, 5 * exactTolerance));
}

TEST_P(BallisticPaths, DragMayChangeOverLife) {
    Value curved(2);
    curved.overLife = {{0.1F, 0}, {0.4F, 1.5F}, {0.7F, 0.25F}};
    for (const Value& drag : {fromTo(0.0F, 3.0F), fromTo(4.0F, 0.5F), curved}) {
        Emitter emitter = thrown(drag);
        emitter.birth.lifetime = Range(2.5F);
        const reference::State truth = reference::integrate({throwPlace, throwVelocity}, emitter.motion, 2, 2.5);
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), truth, steppedTolerance)) << stepping;
        }
    }
}

TEST_P(BallisticPaths, AStrongChangingDragStaysStable) {
    Emitter emitter = thrown(fromTo(1000.0F, 500.0F));
    emitter.birth.lifetime = Range(2.5F);
    const reference::State truth = reference::integrate({throwPlace, throwVelocity}, emitter.motion, 2, 2.5);
    EXPECT_TRUE(hasState(only(simulate(emitter, 2, atFps(24))), truth, steppedTolerance));
}

}  // namespace
}  // namespace spindrift::test
