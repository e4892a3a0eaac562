#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Cost);
SPINDRIFT_GPU_SUITE(GpuCost);

Emitter fountain(double rate) {
    Emitter emitter = swarm();
    emitter.spawn.rate = rate;
    emitter.motion = {.gravity = {0, -9.8F, 0}, .drag = 0.3F};
    emitter.look.size = fromTo(2.0F, 0.0F);
    emitter.look.color.overLife = {{0, Color(1)}, {1, Color(0, 0, 1, 0)}};
    return emitter;
}

/// Updates and draws, with nothing of the harness in between.
void runFrames(Engine& engine, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        must(engine.update(1.0 / 64));
        must(engine.draw(flatView()));
    }
}

TEST_P(Cost, ARecordIsThirtyTwoBytes) {
    EXPECT_EQ(engine().recordBytes(load(fountain(100)), 0), 32U);
    EXPECT_EQ(engine().recordBytes(load(swarm()), 0), 32U);
    EXPECT_EQ(engine().recordBytes(load(swarm()), 1), std::nullopt);
}

TEST_P(Cost, ASteadyFrameAllocatesNothing) {
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    Emitter pulsed = fountain(0);
    pulsed.spawn.bursts = {{.count = 20, .interval = 0.25}};
    const EffectId effect = must(engine().load(effectOf(fountain(128), swarm(), pulsed)));
    const InstanceId moving = play(effect);
    play(effect);
    runFrames(engine(), 320);
    const std::size_t bytes = engine().statistics().gpuBytes;
    const std::size_t allocations = allocationCount();
    for (int frame = 0; frame < 160; ++frame) {
        engine().setTransform(moving, placedAt({frame, 0, 0}));
        runFrames(engine(), 1);
    }
    EXPECT_EQ(allocationCount() - allocations, 0U);
    EXPECT_EQ(engine().statistics().gpuBytes, bytes);
}

TEST_P(Cost, ShadersCompileOnLoadingAndNeverForNumbers) {
    Emitter emitter = swarm();
    takeGlTraffic();
    const EffectId effect = load(emitter);
    EXPECT_GT(takeGlTraffic().links, 0U);
    const std::size_t compiled = engine().statistics().programsCompiled;

    play(effect);
    advance(1);
    draw();
    must(engine().requestLiveCount());
    emitter.spawn.rate = 5;
    emitter.birth.shape = SphereShape{.radius = 4, .innerRadius = 1};
    emitter.birth.spread = 0;
    emitter.birth.lifetime = Range(3);
    emitter.motion = {.gravity = {1, 0, 0}, .wind = tilted, .drag = 0, .orbit = Orbit{.axis = tilted, .speed = 0}};
    emitter.look = {.size = {3, 4}, .color = Color(1, 0, 0, 0.5F), .rotation = 30, .spin = {-5, 5}};
    edit(effect, emitter);
    advance(1);
    draw();
    load(emitter);
    EXPECT_EQ(takeGlTraffic().links, 0U);
    EXPECT_EQ(engine().statistics().programsCompiled, compiled);
}

TEST_P(GpuCost, ASteadyFrameSendsTheSameFewBytesForAnyNumberOfParticles) {
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    const auto steadyFrame = [&](double rate) {
        replaceEngine();
        play(fountain(rate));
        advance(3);
        runFrames(engine(), 2);
        takeGlTraffic();
        runFrames(engine(), 1);
        return std::pair(takeGlTraffic(), engine().statistics().uploadBytes);
    };
    const auto [few, reportedForFew] = steadyFrame(128);
    const auto [many, reportedForMany] = steadyFrame(32768);
    EXPECT_EQ(many.bufferBytes, few.bufferBytes);
    EXPECT_EQ(many.texels, few.texels);
    EXPECT_EQ(many.waits, 0U);
    EXPECT_EQ(reportedForMany, reportedForFew);
    EXPECT_GE(reportedForMany, many.bufferBytes + many.texels);
    EXPECT_LE(reportedForMany, 4096U);
}

TEST_P(GpuCost, SeekingAClosedFormTakesOnePass) {
    const InstanceId instance = play(swarm());
    for (const double time : {1.5, 86400.0, 30.0}) {
        engine().seek(instance, time);
        takeGlTraffic();
        advance(0);
        EXPECT_EQ(engine().statistics().passes, 1U) << time;
        EXPECT_EQ(takeGlTraffic().passes, 1U) << time;
        EXPECT_FALSE(read(instance).empty());
    }
}

TEST_P(GpuCost, InstancesShareOnePass) {
    const EffectId effect = load(fountain(64));
    for (int i = 0; i < 1000; ++i) play(effect, {});
    advance(0.25, atFps(16));
    EXPECT_EQ(engine().statistics().passes, 1U);
    EXPECT_EQ(engine().statistics().records, 16000U);
}

}  // namespace
}  // namespace spindrift::test
