#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Features);
SPINDRIFT_GPU_SUITE(LargePools);

TEST_P(Features, StayWithinTheirBounds) {
    for (const auto& [name, effect] : featureEffects()) {
        const Bounds bounds = boundsOf(effect, 3);
        const auto inside = [&](const Particle& p) { return dvec3(glm::clamp(p.position, bounds.min, bounds.max)); };
        const InstanceId instance = play(must(engine().load(effect)));
        for (int frame = 0; frame < 12; ++frame) {
            advance(0.25);
            ASSERT_TRUE(lieAt(read(instance), inside, floatTolerance)) << name;
        }
        engine().kill(instance);
    }
}

TEST_P(Features, BoundsHoldTheWidthOfARibbon) {
    Emitter emitter = launched({0, 0, 0}, {10, 0, 0});
    emitter.look.ribbon = Ribbon{.width = 30};
    const Bounds bounds = boundsOf(effectOf(emitter), 1);
    EXPECT_GE(bounds.max.y - bounds.min.y, render(emitter, 1).extent().y);
}

TEST_P(Features, PrecomputingGivesTheSamePicture) {
    Emitter emitter = streamOf(4);
    emitter.birth = {.position = {-50, 0, 0}, .velocity = vec3(60, 0, 0), .lifetime = Range(1.6F)};
    emitter.look = {.size = fromTo(12.0F, 3.0F),
                    .color = fromTo(Color(1, 0.5F, 1, 1), Color(0.5F, 1, 1, 0.3F)),
                    .colorFrom = ColorFromPosition{.min = vec3(-60), .max = vec3(60)},
                    .rotation = {0, 90},
                    .sprite = SquareSprite{}};
    const Picture expected = render(emitter, 2.1);
    ASSERT_GT(expected.light(), 10);
    emitter.look.precompute = true;
    EXPECT_TRUE(render(emitter, 2.1).matches(expected, 1));
}

TEST_P(Features, DepthIsTestedUnlessTheLookSaysNot) {
    const auto failEveryTest = [] { glDepthFunc(GL_NEVER); };
    for (const bool depthTest : {true, false}) {
        Emitter emitter = launched({0, 0, 0}, {40, 0, 0});
        emitter.look = {.size = 10, .sprite = SquareSprite{}, .depthTest = depthTest, .ribbon = Ribbon{.width = 10}};
        const InstanceId instance = play(emitter);
        advance(1);
        EXPECT_NEAR(draw({}, failEveryTest).light(), depthTest ? 0 : 250, 1);
        engine().kill(instance);
    }
}

TEST_P(LargePools, EqualCpuModeInOneInstanceAndInSeveral) {
    Emitter emitter = swarm();
    emitter.spawn = {.rate = 20000, .bursts = {{.count = 20000}, {.time = 0.52, .count = 3000, .interval = 0.2}}};
    for (const std::uint32_t count : {1U, 3U}) {
        const auto run = [&](Backend backend) {
            replaceEngine(backend);
            const EffectId effect = load(emitter);
            std::vector<InstanceId> instances;
            for (std::uint32_t seed = 0; seed < count; ++seed) {
                instances.push_back(play(effect, {.seed = seed}));
                advance(0.3, atFps(10));
            }
            EXPECT_TRUE(engine().burst(instances[0], {.count = 777}));
            advance(0.4, atFps(10));
            Particles all;
            for (const InstanceId instance : instances) {
                const Particles particles = read(instance);
                all.insert(all.end(), particles.begin(), particles.end());
            }
            return all;
        };
        const Particles expected = run(Backend::Cpu);
        EXPECT_GT(expected.size(), 20000U * count);
        EXPECT_TRUE(areSame(run(GetParam()), expected, steppingTolerance)) << count;
    }
}

TEST_P(LargePools, OfParentsEqualCpuMode) {
    Effect effect = effectOf(swarm());
    effect.emitters[0].spawn.bursts = {{.count = 20000}};
    addChildren(effect, {.count = 2}, 0.3F);
    const Particles actual = simulate(effect, 1, atFps(10));
    replaceEngine(Backend::Cpu);
    EXPECT_TRUE(areSame(actual, simulate(effect, 1, atFps(10)), steppingTolerance));
}

}  // namespace
}  // namespace spindrift::test
