#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE_ON(Leaks, Backend::Gl);
SPINDRIFT_SUITE(RestoredContexts);

/// Its two emitters between them own every kind of buffer and texture.
Effect effectWithEveryResource() {
    Emitter parent = burstOf(4);
    parent.name = "parent";
    parent.birth.shape = twoTriangles();
    parent.look.sprite = ImageSprite{threePixels().file};
    parent.look.sort = Sort::Depth;
    parent.look.ribbon.emplace();
    Emitter child;
    child.spawn.from = {.emitter = "parent", .on = Trigger::Birth, .count = 1};
    return effectOf(parent, child);
}

TEST_P(Leaks, TenThousandEffectsLeaveNoMemoryAndNoName) {
    constexpr int effects = 10'000;
    constexpr int round = 100;
    destroyEngine();
    const std::ptrdiff_t namesWithNoEngine = liveGlNames();
    replaceEngine();
    const Effect rich = effectWithEveryResource();
    const Effect plain = effectOf(burstOf(4));
    const auto loadAndDestroy = [&](int count) {
        for (int i = 0; i < count; ++i) {
            const bool isFirst = i % round == 0;
            const Result<EffectId> id = engine().load(isFirst ? rich : plain);
            ASSERT_TRUE(id) << id.message();
            play(*id);
            advance(0.01);
            if (isFirst) {
                ASSERT_TRUE(engine().requestLiveCount());
                draw();
                finishGpu();
                ASSERT_TRUE(engine().liveCount());
            }
            ASSERT_TRUE(engine().unload(*id));
        }
    };

    // The engine and the driver fill their caches in the first rounds.
    loadAndDestroy(5 * round);
    const std::ptrdiff_t names = liveGlNames();
    const std::size_t gpuBytes = engine().statistics().gpuBytes;
    const std::size_t heap = allocatedBytes();
    loadAndDestroy(effects);

    EXPECT_GT(names, namesWithNoEngine);
    EXPECT_EQ(liveGlNames(), names);
    EXPECT_EQ(engine().statistics().gpuBytes, gpuBytes);
    // Up to a byte an effect is allowed, as the allocator may round a block up further than it did before.
    EXPECT_LT(allocatedBytes(), heap + effects);
    destroyEngine();
    EXPECT_EQ(liveGlNames(), namesWithNoEngine);
}

TEST_P(RestoredContexts, ALivingContextKeepsNoNameOfTheEngineAsItWas) {
    const std::ptrdiff_t namesWithoutIt = liveGlNames();
    {
        Engine restored = makeEngine({.measureGpuTime = true});
        const InstanceId instance = must(restored.play(must(restored.load(effectWithEveryResource()))));
        const auto useEverything = [&] {
            const samples::Framebuffer target = must(samples::Framebuffer::create(flatView().viewportSize));
            must(restored.update(0));
            must(restored.requestLiveCount());
            must(restored.draw(flatView()));
            finishGpu();
            EXPECT_EQ(restored.liveCount(instance), 8U);
        };
        useEverything();
        const std::ptrdiff_t names = liveGlNames();
        const std::size_t bytes = bytesInGlBuffers();
        for (int round = 0; round < 2; ++round) {
            must(restored.restoreContext());
            useEverything();
            EXPECT_EQ(liveGlNames(), names);
            EXPECT_EQ(bytesInGlBuffers(), bytes);
        }
    }
    EXPECT_EQ(liveGlNames(), namesWithoutIt);
}

}  // namespace
}  // namespace spindrift::test
