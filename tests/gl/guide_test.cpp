#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Guides);

Emitter guidedBy(const Guide& guide) {
    Emitter emitter = streamOf(20.3);
    emitter.birth.lifetime = Range(2);
    emitter.motion.guide = guide;
    return emitter;
}

TEST_P(Guides, CoverAPathEvenlyByLength) {
    const Emitter emitter = guidedBy({.path = {{0, 0, 0}, {1, 0, 0}, {1, 3, 0}}, .smooth = false});
    const auto place = [](const Particle& p) {
        return dvec3(std::min(2 * p.age, 1.0), std::max(2 * p.age - 1, 0.0), 0);
    };
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(lieAt(simulate(emitter, 3, stepping), place, steppingTolerance)) << stepping;
    }
}

TEST_P(Guides, KeepASteadySpeedAlongASplineThroughThePoints) {
    Guide guide;
    for (int i = 0; i <= 32; ++i) guide.path.emplace_back(std::cos(pi * i / 16), std::sin(pi * i / 16), 0);
    const Particles particles = simulate(guidedBy(guide), 3);
    const auto place = [](const Particle& p) { return dvec3(std::cos(pi * p.age), std::sin(pi * p.age), 0); };
    EXPECT_TRUE(lieAt(particles, place, 5e-3));
    EXPECT_TRUE(allHave(
        particles, [](const Particle& p) { return glm::length(p.velocity); }, pi, 1e-2));
}

TEST_P(Guides, BlendAFreeFlightTowardTheTarget) {
    Emitter emitter = guidedBy({.target = vec3(5, 1, -2)});
    emitter.birth.velocity = vec3(0, 6, 1);
    emitter.motion.gravity = {0, -3, 0};
    emitter.motion.drag = 0.5F;
    const auto place = [&](const Particle& p) {
        return glm::mix(reference::ballistic({{0, 0, 0}, {0, 6, 1}}, emitter.motion, p.age).position, dvec3(5, 1, -2),
                        p.age / 2);
    };
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(lieAt(simulate(emitter, 3, stepping), place, steppingTolerance)) << stepping;
    }
}

TEST_P(Guides, ReachATargetThatTheHostMoves) {
    Emitter emitter = guidedBy({.target = vec3(1, 0, 0), .space = Space::World});
    emitter.bind = {{"target", "motion.guide.target"}};
    const InstanceId instance = play(emitter, {.worldFromLocal = placedAt({0, 4, 0})});
    advance(1, atFps(30));
    must(engine().setParameter(instance, "target", vec3(-6, 0, 2)));
    advance(1, atFps(30));
    const auto place = [](const Particle& p) { return glm::mix(dvec3(0, 4, 0), dvec3(-6, 0, 2), p.age / 2); };
    EXPECT_TRUE(lieAt(read(instance), place, steppingTolerance));
}

TEST_P(Guides, HaveTheirChildrenOnTheWayAndAtItsEnd) {
    Effect effect = effectOf(guidedBy({.target = vec3(4, 0, 0)}));
    effect.emitters[0].spawn = burstOf(1).spawn;
    Effect along = effect;
    addChildren(effect, {.count = 1}, 5);
    addChildren(along, {.on = Trigger::Life, .rate = 4.5}, 5);
    const auto place = [](const Particle& p) { return dvec3(2 * (3 - p.age), 0, 0); };
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(lieAt(simulate(effect, 3, stepping), place, steppingTolerance)) << stepping;
        EXPECT_TRUE(lieAt(simulate(along, 3, stepping), place, steppingTolerance)) << stepping;
    }
}

}  // namespace
}  // namespace spindrift::test
