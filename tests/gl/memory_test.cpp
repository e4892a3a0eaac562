// Memory comes back after a spike, and a growth that fails keeps none.
#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

namespace spindrift::test {
namespace {

constexpr std::uint32_t spikeBirths = 1'000'000;
constexpr std::size_t smallestRecordBytes = 32;
constexpr float spikeLifetime = 0.25F;
/// An engine may keep this much in hand on the GPU. It is a thirty-second of the records of one spike.
constexpr std::size_t spareGpuBytes = 1 << 20;
/// The heap is shared with the driver, whose compiler keeps a few megabytes for each program.
constexpr std::size_t spareHeapBytes = 16 << 20;

Emitter shortLivedStream(double rate) {
    Emitter emitter = streamOf(rate);
    emitter.birth = {.spread = 180, .speed = {1, 50}, .lifetime = Range(spikeLifetime)};
    return emitter;
}

class Memory : public EngineTest {
protected:
    void runAtSixtyHertz(double seconds) {
        const samples::Framebuffer target = must(samples::Framebuffer::create(flatView().viewportSize));
        for (const double step : stepsOver(seconds, atFps(60))) {
            must(engine().update(step));
            must(engine().draw(flatView()));
        }
    }

    /// Runs until the engine is steady, and notes what it holds then.
    void noteBaseline() {
        runAtSixtyHertz(1);
        gpuBytes_ = engine().statistics().gpuBytes;
        bufferBytes_ = bytesInGlBuffers();
        heapBytes_ = allocatedBytes();
    }

    void spike(InstanceId instance, std::uint32_t births) {
        ASSERT_TRUE(engine().burst(instance, {.emitter = 0, .count = births}));
        advance(1.0 / 60);
        EXPECT_GE(engine().statistics().gpuBytes, births * smallestRecordBytes);
    }

    /// Asks the driver as well as the engine, which could be wrong about what it has freed.
    void expectBaseline() {
        EXPECT_LE(engine().statistics().gpuBytes, gpuBytes_ + spareGpuBytes);
        EXPECT_LE(bytesInGlBuffers(), bufferBytes_ + spareGpuBytes);
        EXPECT_LE(allocatedBytes(), heapBytes_ + spareHeapBytes);
    }

    void expectBaselineInFiveSeconds() {
        runAtSixtyHertz(5);
        expectBaseline();
    }

private:
    std::size_t gpuBytes_ = 0;
    std::size_t bufferBytes_ = 0;
    std::size_t heapBytes_ = 0;
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(Memory);

TEST_P(Memory, ComesBackWhenABurstOfAMillionHasDied) {
    const InstanceId instance = play(shortLivedStream(0));
    noteBaseline();
    spike(instance, spikeBirths);
    advance(spikeLifetime);
    expectBaselineInFiveSeconds();
}

TEST_P(Memory, ComesBackWhileTheInstanceLivesOnAtASmallRate) {
    const EffectId effect = load(shortLivedStream(100));
    const InstanceId instance = play(effect);
    const InstanceId untouched = play(effect);
    Emitter lasting = swarm();
    lasting.spawn = {.bursts = {{.count = 100}}};
    lasting.birth.lifetime = Forever{};
    const InstanceId ofAnotherEffect = play(lasting);
    noteBaseline();
    spike(instance, spikeBirths);
    advance(spikeLifetime);
    expectBaselineInFiveSeconds();

    // Shrinking moves the living, and must not lose them.
    EXPECT_EQ(read(instance).size(), 25U);
    const double now = engine().time(untouched).value();
    const Particles stream = read(untouched);
    const Particles immortals = read(ofAnotherEffect);
    EXPECT_TRUE(areSame(stream, simulate(shortLivedStream(100), now), steppingTolerance));
    EXPECT_TRUE(areSame(immortals, simulate(lasting, now, atFps(60)), steppedTolerance));
}

TEST_P(Memory, ComesBackWhenTheInstanceIsKilled) {
    const EffectId effect = load(shortLivedStream(100));
    play(effect);
    noteBaseline();
    const InstanceId instance = play(effect);
    spike(instance, spikeBirths);
    ASSERT_TRUE(engine().kill(instance));
    expectBaselineInFiveSeconds();
}

TEST_P(Memory, ComesBackFromChildrenRibbonsSortingAndCounting) {
    Effect effect = effectOf(shortLivedStream(100));
    effect.emitters[0].look.ribbon = Ribbon{.duration = spikeLifetime, .segments = 4};
    addChildren(effect, {.on = Trigger::Birth, .count = 4}, spikeLifetime).look.sort = Sort::Depth;
    const InstanceId instance = play(must(engine().load(effect)));
    noteBaseline();
    spike(instance, 40'000);
    draw();
    must(engine().requestLiveCount());
    finishGpu();
    EXPECT_GE(engine().liveCount(), 200'000U);
    advance(2 * spikeLifetime);
    expectBaselineInFiveSeconds();
}

TEST_P(Memory, AGrowthPastTheLimitKeepsNone) {
    // The first limit has no room for one buffer of the records. The second has room for one, which is all that CPU
    // mode needs. The GPU must refuse the births even then, since it could not step them without a second buffer.
    for (const std::size_t limit : {std::size_t{24} << 20U, std::size_t{56} << 20U}) {
        SCOPED_TRACE(limit);
        replaceEngine({}, {.memoryLimit = limit});
        const InstanceId instance = play(shortLivedStream(100));
        noteBaseline();
        ASSERT_TRUE(engine().burst(instance, {.count = spikeBirths}));
        EXPECT_TRUE(failsWith(engine().update(1.0 / 60), ErrorCode::OutOfMemory));
        expectBaseline();
        if (GetParam() == Backend::Cpu) break;
    }
}

TEST_P(Memory, AGrowthThatTheDriverRefusesKeepsNone) {
    const int buffersNeeded = GetParam() == Backend::Cpu ? 1 : 2;
    for (int granted = 0; granted < buffersNeeded; ++granted) {
        SCOPED_TRACE(std::to_string(granted) + " buffers granted");
        replaceEngine();
        const InstanceId instance = play(shortLivedStream(100));
        noteBaseline();
        {
            const DriverOutOfMemory outOfMemory(granted);
            ASSERT_TRUE(engine().burst(instance, {.count = spikeBirths}));
            EXPECT_TRUE(failsWith(engine().update(1.0 / 60), ErrorCode::OutOfMemory));
        }
        expectBaseline();
        runAtSixtyHertz(1);
        EXPECT_EQ(read(instance).size(), 25U);
    }
}

}  // namespace
}  // namespace spindrift::test
