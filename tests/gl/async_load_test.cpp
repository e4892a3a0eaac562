#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/host_state.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(AsyncLoading);
SPINDRIFT_GPU_SUITE(AsyncLoadingOnGpu);

constexpr int mostLoadingFrames = 100;

TEST_P(AsyncLoading, TakesOneProgramAnUpdateAndThenPlaysAsAnyOther) {
    Effect effect = effectOf(swarm(), swarm());
    effect.emitters[1].look = {.ribbon = Ribbon{}, .sort = Sort::Depth};
    takeGlTraffic();
    const EffectId id = must(engine().loadAsync(effect));
    EXPECT_EQ(takeGlTraffic().calls, 0U);
    const InstanceId instance = play(id);
    std::uint32_t frames = 0;
    for (; !engine().ready(id) && frames < mostLoadingFrames; ++frames) {
        EXPECT_EQ(engine().time(instance), 0);
        EXPECT_TRUE(read(instance).empty());
        EXPECT_EQ(draw().light(), 0);
        takeGlTraffic();
        advance(0.125);
        const GlTraffic traffic = takeGlTraffic();
        EXPECT_LE(traffic.links + traffic.firstDraws, 1U);
    }
    ASSERT_TRUE(engine().ready(id));
    EXPECT_GT(frames, 8U);
    advance(0.875, atFps(8));
    draw();
    const GlTraffic traffic = takeGlTraffic();
    EXPECT_EQ(traffic.links + traffic.firstDraws, 0U);
    const Particles particles = read(instance);
    EXPECT_TRUE(areSame(particles, simulate(effect, 1, atFps(8))));

    const EffectId again = must(engine().loadAsync(effect));
    const RandomHostState host(1);
    advance(0);
    EXPECT_TRUE(engine().ready(again));
    EXPECT_TRUE(host.isIntact());
}

TEST_P(AsyncLoading, SurvivesAnUnloadAnEditAndANewContext) {
    const std::array ids{must(engine().loadAsync(effectOf(swarm()))), must(engine().loadAsync(effectOf(burstOf(2)))),
                         must(engine().loadAsync(effectOf(burstOf(3))))};
    const std::array instances{play(ids[0]), play(ids[1]), play(ids[2])};
    advance(0.1);
    EXPECT_TRUE(engine().unload(ids[0]));
    EXPECT_FALSE(engine().exists(instances[0]));
    advance(0.1);
    must(engine().restoreContext());
    edit(ids[2], burstOf(5));
    EXPECT_TRUE(engine().ready(ids[2]));
    advance(1, atFps(30));
    EXPECT_EQ(read(instances[1]).size(), 2U);
    EXPECT_EQ(read(instances[2]).size(), 5U);
}

TEST_P(AsyncLoadingOnGpu, ABadHookIsReportedByAnUpdateThatStillAdvancesTheRest) {
    const InstanceId bystander = play(burstOf(1));
    Emitter emitter = burstOf(1);
    emitter.hooks.birth = hookOf("void onBirth(inout Live p) { nonsense; }");
    const EffectId id = must(engine().loadAsync(effectOf(emitter)));
    const InstanceId instance = play(id);
    Status status;
    int frames = 0;
    for (; status && frames < mostLoadingFrames; ++frames) status = engine().update(0.0625);
    EXPECT_TRUE(failsWith(status, ErrorCode::Shader, "emitters[0].hooks.birth"));
    EXPECT_FALSE(engine().exists(instance) || engine().unload(id));
    EXPECT_EQ(engine().time(bystander), frames * 0.0625);
    emitter.birth.spread = -1;
    EXPECT_TRUE(failsWith(engine().loadAsync(effectOf(emitter)), ErrorCode::InvalidValue));
}

constexpr GLenum completionStatus = 0x91B1;  // This is GL_COMPLETION_STATUS_KHR.
bool compilerIsBusy = false;
int linkStatusQueries = 0;

void GLAD_API_PTR getProgramOfBusyCompiler(GLuint program, GLenum name, GLint* value) {
    glGetProgramiv(program, name, value);
    linkStatusQueries += name == GL_LINK_STATUS ? 1 : 0;
    if (name == completionStatus && compilerIsBusy) *value = GL_FALSE;
}

TEST_P(AsyncLoadingOnGpu, AParallelCompilerGetsEveryProgramAndIsNeverWaitedFor) {
    const auto loader = [](const char* name) {
        const bool isReplaced = std::string_view(name) == "glGetProgramiv";
        return isReplaced ? reinterpret_cast<GlLoader::Function>(getProgramOfBusyCompiler) : spyingGetProcAddress(name);
    };
    Engine parallel = must(Engine::create({.getProcAddress = loader}));
    const EffectId id = must(parallel.loadAsync(effectOf(swarm(), burstOf(1))));
    compilerIsBusy = true;
    linkStatusQueries = 0;
    takeGlTraffic();
    for (int frame = 0; frame < 10; ++frame) must(parallel.update(0.1));
    EXPECT_EQ(takeGlTraffic().links, 3U);
    EXPECT_EQ(linkStatusQueries, 0);
    EXPECT_FALSE(parallel.ready(id));
    compilerIsBusy = false;
    for (int frame = 0; frame < 10; ++frame) must(parallel.update(0.1));
    EXPECT_TRUE(parallel.ready(id));
}

}  // namespace
}  // namespace spindrift::test
