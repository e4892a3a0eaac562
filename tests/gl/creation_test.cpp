#include "harness/harness.hpp"

#include <spindrift/cpu.hpp>

#include <cstdlib>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Creation);
SPINDRIFT_SUITE_ON(CpuThreads, Backend::Cpu);

TEST_P(Creation, FailsWithoutAWorkingLoader) {
    const auto create = [](const EngineOptions& options) {
        return GetParam() == Backend::Cpu ? cpu::createEngine(options) : Engine::create(options);
    };
    EXPECT_FALSE(create({}));
    EXPECT_FALSE(create({.getProcAddress = [](const char* /*name*/) { return GlLoader::Function{}; }}));
}

TEST_P(Creation, MesaKeepsToTheVersionThatAShardHoldsItTo) {
    const char* held =
        std::getenv(GetParam() == Backend::Gles ? "MESA_GLES_VERSION_OVERRIDE" : "MESA_GL_VERSION_OVERRIDE");
    const std::string version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    if (held == nullptr || version.find("Mesa") == std::string::npos) GTEST_SKIP() << version;
    EXPECT_LT(version.find(held), version.find("Mesa")) << version;
}

TEST_P(Creation, AnEmptyEngineUpdatesAndDrawsNothing) {
    advance(1);
    EXPECT_EQ(draw().light(), 0);
    EXPECT_EQ(engine().statistics().drawCalls, 0U);
}

TEST_P(Creation, TwoEnginesShareAContext) {
    const Particles expected = simulate(swarm(), 1, atFps(4));
    const InstanceId instance = play(swarm());
    Engine other = must(Engine::create({spyingGetProcAddress}));
    const InstanceId theirs = must(other.play(must(other.load(effectOf(burstOf(3))))));
    for (int frame = 0; frame < 4; ++frame) {
        advance(0.25);
        must(other.update(1));
    }
    EXPECT_TRUE(areSame(read(instance), expected));
    EXPECT_TRUE(wereBornAt(must(other.readParticles(theirs)), {0, 0, 0}, 4));
}

TEST_P(Creation, ABurstPastTheLimitIsRefusedAndHarmsNothing) {
    const InstanceId instance = play(burstOf(1));
    EXPECT_FALSE(engine().burst(instance, {.count = limits::particlesPerEmitter + 1}));
    advance(1);
    EXPECT_EQ(only(read(instance)).age, 1);
}

TEST_P(CpuThreads, AnyNumberGivesTheSameParticles) {
    Emitter emitter = swarm();
    emitter.spawn.rate = 30011;
    const Particles expected = simulate(emitter, 1, atFps(4));
    for (const unsigned threads : {1U, 3U, 16U}) {
        engine() = must(cpu::createEngine({spyingGetProcAddress}, threads));
        EXPECT_TRUE(areSame(simulate(emitter, 1, atFps(4)), expected)) << threads;
    }
}

}  // namespace
}  // namespace spindrift::test
