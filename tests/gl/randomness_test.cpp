#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Randomness);

Emitter cloud() {
    Emitter emitter = burstOf(10000);
    emitter.birth.shape = BoxShape{vec3(1)};
    emitter.birth.speed = {0, 1};
    emitter.birth.lifetime = Range(1, 2);
    return emitter;
}

double drawOf(const Particle& particle) {
    return particle.position.x + 0.5;
}

Measure drawIn(const Particles& others, std::size_t shift = 0) {
    return [&others, shift](const Particle& p) { return drawOf(others.at((p.id + shift) % others.size())); };
}

TEST_P(Randomness, PropertiesAndNeighboursAreIndependent) {
    const Particles particles = simulate(cloud(), 0);
    EXPECT_TRUE(areUniform(particles, {drawOf, drawIn(particles, 1), [](const Particle& p) { return p.velocity.y; },
                                       [](const Particle& p) { return p.lifetime - 1; }}));
}

TEST_P(Randomness, NeighbouringSeedsAreIndependent) {
    const Particles next = simulate(cloud(), 0, inOneStep, {.seed = 2});
    EXPECT_TRUE(
        areUniform(simulate(cloud(), 0), {drawOf, drawIn(next), drawIn(next, 1), drawIn(next, next.size() - 1)}));
}

TEST_P(Randomness, EqualEmittersOfOneEffectAreIndependent) {
    const Particles both = simulate(effectOf(cloud(), cloud()), 0);
    const Particles second = where(both, [](const Particle& p) { return p.emitter == 1; });
    EXPECT_TRUE(areUniform(where(both, [](const Particle& p) { return p.emitter == 0; }), {drawOf, drawIn(second)}));
}

TEST_P(Randomness, InstancesDifferUnlessTheyShareASeed) {
    const EffectId effect = load(cloud());
    const std::array unseeded{play(effect, {}), play(effect, {})};
    const std::array twins{play(effect, {.seed = 7}), play(effect, {.seed = 7})};
    advance(0);
    const Particles second = read(unseeded[1]);
    EXPECT_TRUE(areUniform(read(unseeded[0]), {drawOf, drawIn(second)}));
    EXPECT_TRUE(areSame(read(twins[0]), read(twins[1])));
}

TEST_P(Randomness, TurningAFeatureOnLeavesTheOtherDrawsAlone) {
    Emitter emitter = cloud();
    const Particles plain = simulate(emitter, 0);
    emitter.motion.drag = {0, 3};
    emitter.motion.orbit = Orbit{.speed = {10, 90}, .ramp = 1, .pulse = Pulse{0.2F, 1}};
    emitter.look.size = {1, 2};
    emitter.look.spin = {-90, 90};
    EXPECT_TRUE(areSame(simulate(emitter, 0), plain, floatTolerance));

    emitter.birth.spread = 70;
    emitter.birth.shape = SphereShape{3};
    const Measure change = [&](const Particle& p) {
        return std::abs(glm::length(p.velocity) - plain.at(p.id).velocity.y) +
               std::abs(p.lifetime - plain.at(p.id).lifetime);
    };
    EXPECT_TRUE(allHave(simulate(emitter, 0), change, 0, floatTolerance));
}

}  // namespace
}  // namespace spindrift::test
