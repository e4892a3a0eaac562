#include "context/framebuffer.hpp"
#include "context/headless_context.hpp"

#include <spindrift/spindrift.h>

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <string_view>

namespace {

using namespace spindrift::samples;

constexpr std::string_view dotJson = R"({"emitters": [{
    "birth": {"lifetime": 10}, "look": {"size": 0.5, "sprite": {"type": "square"}},
    "bind": [{"parameter": "wind", "key": "birth.velocity"}]}]})";
constexpr float identity[16]{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

SpindriftResult burst(SpindriftEngine* engine, SpindriftInstanceId id, int32_t count) {
    SpindriftBurstRequest request;
    spindriftInitBurstRequest(&request, sizeof request);
    request.count = count;
    return spindriftBurst(engine, id, &request);
}

/// Calls every control of an instance, with good arguments.
auto controlAll(SpindriftEngine* engine, SpindriftInstanceId id) {
    return std::array{spindriftSetTransform(engine, id, identity),
                      spindriftTeleport(engine, id, identity),
                      spindriftSetPointer(engine, id, identity),
                      spindriftSetStageSize(engine, id, identity),
                      spindriftSetTint(engine, id, identity),
                      spindriftSetLayers(engine, id, 2),
                      spindriftSetPriority(engine, id, 1),
                      spindriftSetVisible(engine, id, 0),
                      spindriftSetLevelOfDetail(engine, id, nullptr),
                      spindriftSetParameter(engine, id, "wind", nullptr, 0, nullptr),
                      spindriftSetRateScale(engine, id, 2),
                      spindriftSetTimeScale(engine, id, 2),
                      spindriftSetPaused(engine, id, 1),
                      spindriftStopEmitting(engine, id),
                      spindriftStartEmitting(engine, id),
                      spindriftSetMorphProgress(engine, id, nullptr),
                      burst(engine, id, 1),
                      spindriftSeek(engine, id, 1),
                      spindriftRestart(engine, id, nullptr),
                      spindriftKill(engine, id)};
}

struct CEngine : testing::TestWithParam<int> {
    spindrift::Result<HeadlessContext> context = HeadlessContext::create(Api::Gl);
    SpindriftEngine* engine = nullptr;
    SpindriftEffect* effect = nullptr;
    SpindriftErrors* errors = nullptr;
    SpindriftEffectId loaded = 0;
    SpindriftInstanceId id = 0;

    static SpindriftEngineOptions engineOptions() {
        SpindriftEngineOptions options;
        spindriftInitEngineOptions(&options, sizeof options);
        options.getProcAddress = HeadlessContext::getProcAddress;
        options.mode = GetParam();
        return options;
    }
    void SetUp() override {
        ASSERT_TRUE(context) << context.message();
        const SpindriftEngineOptions options = engineOptions();
        ASSERT_EQ(spindriftCreateEngine(&options, &engine, nullptr), SPINDRIFT_OK);
        ASSERT_EQ(spindriftParseEffect(dotJson.data(), dotJson.size(), nullptr, nullptr, nullptr, &effect, nullptr),
                  SPINDRIFT_OK);
        ASSERT_EQ(spindriftLoad(engine, effect, &loaded, nullptr), SPINDRIFT_OK);
        ASSERT_EQ(spindriftPlay(engine, loaded, nullptr, &id, nullptr), SPINDRIFT_OK);
    }
    void TearDown() override {
        spindriftDestroyErrors(errors);
        spindriftDestroyEffect(effect);
        spindriftDestroyEngine(engine);
    }
    void emit(int32_t count) const {
        ASSERT_EQ(burst(engine, id, count), SPINDRIFT_OK);
        ASSERT_EQ(spindriftUpdate(engine, 0.5, nullptr), SPINDRIFT_OK);
        ASSERT_EQ(spindriftUpdate(engine, 0.5, nullptr), SPINDRIFT_OK);
    }
};

INSTANTIATE_TEST_SUITE_P(Modes, CEngine, testing::Values(int{SPINDRIFT_MODE_GPU}, int{SPINDRIFT_MODE_CPU}));

TEST_P(CEngine, DrawsWithColumnMajorMatricesAndAnOlderView) {
    const auto framebuffer = Framebuffer::create({16, 16});
    ASSERT_TRUE(framebuffer);
    clearTo({0, 0, 0, 1});
    SpindriftPlayOptions options;
    spindriftInitPlayOptions(&options, sizeof options);
    options.worldFromLocal[12] = 0.25F;
    options.tint[1] = 0;
    ASSERT_EQ(spindriftPlay(engine, loaded, &options, &id, nullptr), SPINDRIFT_OK);
    emit(1);

    SpindriftView view;
    view.pixelRatio = -1;
    spindriftInitView(&view, offsetof(SpindriftView, pixelRatio));
    EXPECT_EQ(view.pixelRatio, -1);
    view.viewportSize[0] = view.viewportSize[1] = 16;
    view.viewFromWorld[12] = 0.25F;
    ASSERT_EQ(spindriftDraw(engine, &view, nullptr), SPINDRIFT_OK);
    const auto rgba = framebuffer->read().rgba;
    EXPECT_EQ(rgba[4 * (8 * 16 + 13)], 255);
    EXPECT_EQ(rgba[4 * (8 * 16 + 13) + 1], 0);
    EXPECT_EQ(rgba[4 * (8 * 16 + 9)], 0);
}

TEST_P(CEngine, AnswersQueries) {
    const float wind[]{2, 4, 6};
    ASSERT_EQ(spindriftSetParameter(engine, id, "wind", wind, 3, nullptr), SPINDRIFT_OK);
    emit(3);
    ASSERT_EQ(spindriftRequestLiveCount(engine, nullptr), SPINDRIFT_OK);
    std::array<SpindriftParticle, 3> particles{};
    size_t count = 0;
    ASSERT_EQ(spindriftReadParticles(engine, id, particles.data(), sizeof particles[0], 2, &count, nullptr),
              SPINDRIFT_OK);
    EXPECT_EQ(count, 3U);
    EXPECT_NEAR(particles[1].position[2], 3, 1e-4);
    EXPECT_NEAR(particles[1].velocity[1], 4, 1e-4);
    EXPECT_EQ(particles[2].lifetime, 0);

    glFinish();
    size_t all = 0;
    size_t own = 0;
    EXPECT_TRUE(spindriftGetLiveCount(engine, &all) && spindriftGetInstanceLiveCount(engine, id, &own));
    EXPECT_EQ(all, 3U);
    EXPECT_EQ(own, 3U);
    double seconds = 0;
    EXPECT_TRUE(spindriftGetTime(engine, id, &seconds));
    EXPECT_EQ(seconds, 1);
    float min[3];
    float max[3];
    ASSERT_TRUE(spindriftGetBounds(engine, id, min, max));
    EXPECT_TRUE(min[2] < 3 && max[2] > 3);
    EXPECT_TRUE(spindriftGetRecordBytes(engine, loaded, 0, &count));
    EXPECT_FALSE(spindriftFinished(engine, id));
}

TEST_P(CEngine, ControlsOnlyALivingInstance) {
    for (const SpindriftResult result : controlAll(nullptr, id)) EXPECT_EQ(result, SPINDRIFT_ERROR_INVALID_VALUE);
    for (const SpindriftResult result : controlAll(engine, loaded)) EXPECT_EQ(result, SPINDRIFT_ERROR_STALE_HANDLE);
    for (const SpindriftResult result : controlAll(engine, id)) EXPECT_EQ(result, SPINDRIFT_OK);
    ASSERT_EQ(spindriftPlay(engine, loaded, nullptr, nullptr, nullptr), SPINDRIFT_OK);
    for (const SpindriftInstanceId stale : {id, SpindriftInstanceId{0}, ~SpindriftInstanceId{0}}) {
        for (const SpindriftResult result : controlAll(engine, stale)) EXPECT_EQ(result, SPINDRIFT_ERROR_STALE_HANDLE);
        EXPECT_TRUE(spindriftFinished(engine, stale));
    }
    EXPECT_EQ(spindriftEdit(engine, loaded, effect, nullptr), SPINDRIFT_OK);
    EXPECT_EQ(spindriftUnload(engine, loaded), SPINDRIFT_OK);
    EXPECT_EQ(spindriftUnload(engine, loaded), SPINDRIFT_ERROR_STALE_HANDLE);
    EXPECT_EQ(spindriftPlay(engine, loaded, nullptr, &id, nullptr), SPINDRIFT_ERROR_STALE_HANDLE);
    EXPECT_EQ(id, 0U);
}

TEST_P(CEngine, RefusesTheHandlesOfAnotherEngine) {
    SpindriftEngine* other = nullptr;
    SpindriftEffectId othersEffect = 0;
    SpindriftInstanceId othersInstance = 0;
    const SpindriftEngineOptions options = engineOptions();
    ASSERT_EQ(spindriftCreateEngine(&options, &other, nullptr), SPINDRIFT_OK);
    EXPECT_EQ(spindriftLoad(other, effect, &othersEffect, nullptr), SPINDRIFT_OK);
    EXPECT_EQ(spindriftPlay(other, othersEffect, nullptr, &othersInstance, nullptr), SPINDRIFT_OK);
    for (const SpindriftResult result : controlAll(engine, othersInstance)) {
        EXPECT_EQ(result, SPINDRIFT_ERROR_STALE_HANDLE);
    }
    EXPECT_EQ(spindriftUnload(engine, othersEffect), SPINDRIFT_ERROR_STALE_HANDLE);
    spindriftDestroyEngine(other);
}

TEST_P(CEngine, AnErrorNamesTheInstanceThatPassedTheMemoryLimit) {
    SpindriftEngineOptions options = engineOptions();
    options.memoryLimit = 4 << 20;
    spindriftDestroyEngine(engine);
    ASSERT_EQ(spindriftCreateEngine(&options, &engine, nullptr), SPINDRIFT_OK);
    ASSERT_EQ(spindriftLoad(engine, effect, &loaded, nullptr), SPINDRIFT_OK);
    ASSERT_EQ(spindriftPlay(engine, loaded, nullptr, &id, nullptr), SPINDRIFT_OK);
    emit(3);
    SpindriftInstanceId offender = 0;
    ASSERT_EQ(spindriftPlay(engine, loaded, nullptr, &offender, nullptr), SPINDRIFT_OK);
    ASSERT_EQ(burst(engine, offender, 1'000'000), SPINDRIFT_OK);
    ASSERT_EQ(spindriftUpdate(engine, 0.5, &errors), SPINDRIFT_ERROR_OUT_OF_MEMORY);
    EXPECT_EQ(spindriftErrorInstance(errors, 0), offender);
    EXPECT_EQ(spindriftErrorInstance(errors, spindriftErrorCount(errors)), 0U);
}

TEST_P(CEngine, AnErrorOfNoInstanceNamesNone) {
    ASSERT_EQ(spindriftUpdate(engine, -1, &errors), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_EQ(spindriftErrorInstance(errors, 0), 0U);
    EXPECT_EQ(spindriftErrorInstance(nullptr, 0), 0U);
}

TEST_P(CEngine, RefusesUnusableArguments) {
    size_t count = 0;
    SpindriftEngine* other = nullptr;
    SpindriftEffectId unloaded = 0;
    for (const SpindriftResult result :
         {spindriftCreateEngine(nullptr, &other, nullptr), spindriftLoad(engine, nullptr, &unloaded, nullptr),
          spindriftLoad(engine, effect, nullptr, nullptr), spindriftEdit(engine, loaded, nullptr, nullptr),
          spindriftSetTexture(engine, nullptr, 0), spindriftSetTransform(engine, id, nullptr),
          spindriftSetTimeScale(engine, id, -1), burst(engine, id, -2),
          spindriftSetParameter(engine, id, nullptr, identity, 1, nullptr),
          spindriftSetParameter(engine, id, "wind", nullptr, 1, nullptr),
          spindriftSetParameter(engine, id, "wind", identity, 5, nullptr), spindriftUpdate(nullptr, 0, nullptr),
          spindriftDraw(engine, nullptr, nullptr),
          spindriftReadParticles(engine, id, nullptr, sizeof(SpindriftParticle), 1, &count, nullptr)}) {
        EXPECT_EQ(result, SPINDRIFT_ERROR_INVALID_VALUE);
    }
    EXPECT_FALSE(spindriftGetTime(engine, id, nullptr));
    EXPECT_FALSE(spindriftGetBounds(engine, id, nullptr, nullptr));
    EXPECT_FALSE(spindriftGetLiveCount(nullptr, &count));
    EXPECT_FALSE(spindriftGetStatistics(engine, nullptr));
    const SpindriftView uninitialised{};
    EXPECT_EQ(spindriftDraw(engine, &uninitialised, &errors), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_STREQ(spindriftErrorPath(errors, 0), "view.structSize");
}

TEST_P(CEngine, KeepsWithinAnOlderStruct) {
    SpindriftPlayOptions options;
    options.prewarm = 5;
    spindriftInitPlayOptions(&options, offsetof(SpindriftPlayOptions, prewarm));
    ASSERT_EQ(spindriftPlay(engine, loaded, &options, &id, nullptr), SPINDRIFT_OK);
    emit(1);
    double seconds = 0;
    EXPECT_TRUE(spindriftGetTime(engine, id, &seconds));
    EXPECT_EQ(seconds, 1);
    EXPECT_TRUE(spindriftGetLag(engine, id, &seconds));
    EXPECT_EQ(seconds, 0);

    SpindriftStatistics statistics;
    statistics.records = 77;
    spindriftInitStatistics(&statistics, offsetof(SpindriftStatistics, records));
    ASSERT_TRUE(spindriftGetStatistics(engine, &statistics));
    EXPECT_EQ(statistics.instances, 2U);
    EXPECT_EQ(statistics.records, 77U);
}

TEST_P(CEngine, TakesANewerStructUnlessItsNewFieldsAreSet) {
    struct {
        SpindriftPlayOptions options;
        uint64_t added;
    } newer{{}, 1};
    spindriftInitPlayOptions(&newer.options, sizeof newer);
    EXPECT_EQ(spindriftPlay(engine, loaded, &newer.options, nullptr, nullptr), SPINDRIFT_OK);
    newer.added = 1;
    EXPECT_EQ(spindriftPlay(engine, loaded, &newer.options, nullptr, nullptr), SPINDRIFT_ERROR_UNSUPPORTED);
}

TEST_P(CEngine, GivesGpuTimesWhenAskedTo) {
    const auto updateSeconds = [](SpindriftEngine* timed) {
        for (int frame = 0; frame < 2; ++frame) {
            EXPECT_EQ(spindriftUpdate(timed, 1, nullptr), SPINDRIFT_OK);
            glFinish();
        }
        SpindriftStatistics statistics;
        spindriftInitStatistics(&statistics, sizeof statistics);
        EXPECT_TRUE(spindriftGetStatistics(timed, &statistics));
        return statistics.gpuUpdateSeconds;
    };
    EXPECT_EQ(updateSeconds(engine), -1);

    SpindriftEngineOptions options;
    spindriftInitEngineOptions(&options, sizeof options);
    options.getProcAddress = HeadlessContext::getProcAddress;
    options.measureGpuTime = 1;
    SpindriftEngine* timed = nullptr;
    ASSERT_EQ(spindriftCreateEngine(&options, &timed, nullptr), SPINDRIFT_OK);
    EXPECT_GE(updateSeconds(timed), 0);
    spindriftDestroyEngine(timed);
}

TEST_P(CEngine, ChangesItsColorSpaceOnlyToOneThatExists) {
    EXPECT_EQ(spindriftSetColorSpace(engine, 2, nullptr), SPINDRIFT_ERROR_INVALID_VALUE);
    ASSERT_EQ(spindriftSetColorSpace(engine, SPINDRIFT_COLOR_SPACE_LINEAR, nullptr), SPINDRIFT_OK);
    emit(1);
}

TEST_P(CEngine, SurvivesALostContext) {
    ASSERT_EQ(spindriftLoseContext(engine), SPINDRIFT_OK);
    EXPECT_EQ(spindriftUpdate(engine, 1, nullptr), SPINDRIFT_ERROR_CONTEXT_LOST);
    ASSERT_EQ(spindriftRestoreContext(engine, nullptr), SPINDRIFT_OK);
    emit(1);
}

}  // namespace
