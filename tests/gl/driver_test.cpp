// What real drivers need and llvmpipe forgives. Each test counts work, or plays the driver's part.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/host_state.hpp"
#include "harness/sample_effects.hpp"

#include <set>

namespace spindrift::test {
namespace {

SPINDRIFT_GPU_SUITE(Drivers);
SPINDRIFT_GPU_SUITE(SortPasses);
SPINDRIFT_SUITE_ON(VertexCounts, Backend::Gl);
SPINDRIFT_SUITE_ON(EsDrivers, Backend::Gles);

Emitter sortedCloudOf(std::uint32_t count) {
    Emitter emitter = burstOf(count);
    emitter.birth.shape = BoxShape{.size = {100, 100, 1}};
    emitter.look.sort = Sort::Depth;
    return emitter;
}

TEST_P(Drivers, NoSubmissionIsLongEnoughForAWatchdog) {
    play(burstOf(5'000'000));
    takeGlTraffic();
    advance(0);
    const GlTraffic stepping = takeGlTraffic();
    EXPECT_EQ(stepping.feedbackVertices, 5'000'000U);
    EXPECT_LE(stepping.mostUnflushedVertices, 1U << 21U);
    engine().killAll();

    Emitter stepped = streamOf(1000);
    stepped.birth.lifetime = Range(120);
    stepped.motion.forces = {AttractorForce{.strength = 1}};
    stepped.capacity = 1000;
    engine().seek(play(stepped), 30);
    takeGlTraffic();
    advance(0);
    EXPECT_LE(takeGlTraffic().mostUnflushedVertices, 200'000U);
}

TEST_P(Drivers, NoFeedbackFollowsAViewsFirstTriangle) {
    play(spriteOf(DiscSprite{}, 20));
    for (const float x : {-50.0F, 50.0F}) play(load(sortedCloudOf(300)), {.worldFromLocal = placedAt({x, 0, 0})});
    advance(0);
    takeGlTraffic();
    draw();
    const GlTraffic traffic = takeGlTraffic();
    EXPECT_GT(traffic.passes, 0U);
    EXPECT_EQ(traffic.passesAfterTriangles, 0U);
}

TEST_P(Drivers, AFrameOfOneEffectAsksAndCallsLittle) {
    play(swarm());
    advance(1, atFps(8));
    draw();
    takeGlTraffic();
    advance(0.125);
    draw();
    const GlTraffic traffic = takeGlTraffic();
    EXPECT_LE(traffic.queries, 110U);
    EXPECT_LE(traffic.calls, 300U);
}

TEST_P(Drivers, AnImageThatTheDriverHasNoRoomForIsAnError) {
    const DriverOutOfMemory driver(0);
    const Status loaded = engine().load(effectOf(spriteOf(ImageSprite{.file = whiteImage(1024)}, 1)));
    ASSERT_FALSE(loaded);
    EXPECT_EQ(loaded.errors().front().code, ErrorCode::OutOfMemory);
}

TEST_P(Drivers, ARowOfMoreQuadsThanThereAreIndicesIsDrawnWhole) {
    Emitter line = burstOf(10'000);
    line.birth.shape = LineShape{.from = {-50, 0, 0}, .to = {50, 0, 0}};
    line.birth.places = 10'000;
    line.look = {.size = 10, .sprite = SquareSprite{}};
    EXPECT_NEAR(render(line).light(), 110 * 10, 20);
}

// Adreno's compiler cuts a struct's members to 16 bits when it is copied out of a uniform block.
TEST(ShaderBudget, TheEmittersBlockHoldsNoStructAndOnlyWhatIsUsedIsUnpacked) {
    const ShaderSource step = shaderSources(sampleEffects().at("fountain"), Dialect::Es300).at(1);
    const std::size_t block = step.vertex.find("uniform sd_EmitterBlock");
    ASSERT_NE(block, std::string::npos);
    EXPECT_EQ(step.vertex.substr(block, step.vertex.find('}', block) - block).find("Settings"), std::string::npos);

    // The settings have over 60 texels, of which a fountain's step reads those of its birth and its drag.
    std::size_t fetches = 0;
    for (std::size_t at = 0; (at = step.vertex.find("= sd_fetchBlock(first", at + 1)) != std::string::npos;) ++fetches;
    EXPECT_GT(fetches, 4U);
    EXPECT_LT(fetches, 25U);
}

TEST(ShaderBudget, FireworksIsFewProgramsOfLittleText) {
    std::set<std::string> programs;
    for (const ShaderSource& source : shaderSources(sampleEffects().at("fireworks"), Dialect::Es300))
        programs.insert(source.vertex + source.fragment);
    std::size_t bytes = 0;
    for (const std::string& program : programs) bytes += program.size();
    EXPECT_LE(programs.size(), 25U);
    EXPECT_LE(bytes, 1'100'000U);
}

TEST_P(SortPasses, AreFew) {
    const DisguisedRenderer hardware("A graphics card");
    replaceEngine();
    const bool computes = isAtLeast(43, 31);
    for (const auto& [count, most] : {std::pair{1000U, computes ? 2U : 5U}, {100'000U, computes ? 8U : 14U}}) {
        const InstanceId instance = play(sortedCloudOf(count));
        advance(0);
        takeGlTraffic();
        const std::size_t before = engine().statistics().passes;
        draw();
        const GlTraffic traffic = takeGlTraffic();
        EXPECT_EQ(engine().statistics().passes - before, traffic.passes + traffic.dispatches);
        EXPECT_LE(traffic.passes + traffic.dispatches, most) << count;
        engine().kill(instance);
    }
}

TEST_P(VertexCounts, AQuadRunsItsVertexShaderFourTimes) {
    constexpr GLenum vertexShaderInvocations = 0x82F0;
    Emitter emitter = burstOf(100);
    emitter.look.size = 20;
    play(emitter);
    advance(0);
    GLuint query = 0;
    glGenQueries(1, &query);
    draw({}, [query] { glBeginQuery(vertexShaderInvocations, query); });
    glEndQuery(vertexShaderInvocations);
    GLuint invocations = 0;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &invocations);
    EXPECT_EQ(invocations, 400U);
}

TEST_P(EsDrivers, CopyOnlyTheRecordsThatThereAre) {
    for (const std::uint32_t count : {300U, 3000U}) {
        const InstanceId instance = play(burstOf(count));
        advance(0.25, atFps(8));
        takeGlTraffic();
        advance(0.125);
        // A record is two texels, and the instance's frame a few more. Mesa's ES 3.1 has texture buffers.
        EXPECT_LE(takeGlTraffic().copiedTexels, isAtLeast(33, 31) ? 0 : 2 * count + 32);
        engine().kill(instance);
    }
}

TEST_P(EsDrivers, NoTimeIsBelievedAfterADisruption) {
    replaceEngine({}, {.measureGpuTime = true});
    play(swarm());
    advance(0.125);
    draw();
    finishGpu();
    // The update asks first, and so is the only one to be told.
    disruptTimers();
    advance(0.125);
    draw();
    EXPECT_FALSE(engine().statistics().gpuUpdateSeconds);
    EXPECT_FALSE(engine().statistics().gpuDrawSeconds);
    finishGpu();
    advance(0.125);
    EXPECT_TRUE(engine().statistics().gpuUpdateSeconds);
}

}  // namespace
}  // namespace spindrift::test
