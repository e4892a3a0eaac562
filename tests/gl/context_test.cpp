#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Contexts);

Emitter sizableSwarm() {
    Emitter emitter = swarm();
    emitter.look.size = 4;
    emitter.bind = {{"speed", "birth.speed", BindMode::Multiply}};
    return emitter;
}

/// Makes buffers of the host's, which in a new context take the names that an engine had in an earlier context.
std::array<GLuint, 32> hostsFirstBuffers() {
    std::array<GLuint, 32> buffers{};
    glGenBuffers(buffers.size(), buffers.data());
    for (const GLuint buffer : buffers) glBindBuffer(GL_ARRAY_BUFFER, buffer);
    return buffers;
}

TEST_P(Contexts, AfterALossCallsFailUntilANewContextReplaysEveryInstance) {
    const EffectId effect = load(sizableSwarm());
    const InstanceId instance = play(effect, {.worldFromLocal = placedAt(tilted), .tint = {1, 0.5F, 0, 1}});
    must(engine().setParameter(instance, "speed", 8.0F));
    advance(1);
    const Particles particles = read(instance);
    const Picture picture = draw();
    must(engine().requestLiveCount());

    context().reset();
    engine().loseContext();
    EXPECT_TRUE(failsWith(engine().update(1), ErrorCode::ContextLost));
    EXPECT_TRUE(failsWith(engine().draw(flatView()), ErrorCode::ContextLost));
    EXPECT_TRUE(failsWith(engine().load(effectOf(swarm())), ErrorCode::ContextLost));
    EXPECT_TRUE(failsWith(engine().edit(effect, effectOf(swarm())), ErrorCode::ContextLost));
    EXPECT_TRUE(failsWith(engine().requestLiveCount(), ErrorCode::ContextLost));
    EXPECT_TRUE(failsWith(engine().readParticles(instance), ErrorCode::ContextLost));
    EXPECT_FALSE(engine().liveCount());
    EXPECT_TRUE(failsWith(engine().restoreContext(), ErrorCode::Gl));

    context() = makeContext();
    const auto buffers = hostsFirstBuffers();
    must(engine().restoreContext());
    EXPECT_EQ(draw().light(), 0);
    advance(0);
    EXPECT_TRUE(areSame(read(instance), particles));
    EXPECT_TRUE(draw().matches(picture));
    EXPECT_TRUE(std::all_of(buffers.begin(), buffers.end(), glIsBuffer));
    EXPECT_TRUE(engine().unload(effect));
}

TEST_P(Contexts, ALostEngineIsDestroyedWithNoContextAndDeletesNothingInAnother) {
    std::optional<Engine> second = makeEngine();
    for (Engine* each : {&engine(), &*second}) {
        must(each->play(must(each->load(effectOf(sizableSwarm())))));
        must(each->update(1));
        must(each->requestLiveCount());
    }
    context().reset();
    engine().loseContext();
    second->loseContext();
    second.reset();

    context() = makeContext();
    const auto buffers = hostsFirstBuffers();
    replaceEngine();
    EXPECT_TRUE(std::all_of(buffers.begin(), buffers.end(), glIsBuffer));
}

TEST_P(Contexts, MovingToAnotherContextWithoutALossDeletesNothingThere) {
    const InstanceId instance = play(sizableSwarm());
    advance(1);
    const Particles particles = read(instance);

    context().reset();
    context() = makeContext();
    const auto buffers = hostsFirstBuffers();
    must(engine().restoreContext());
    advance(0);
    EXPECT_TRUE(areSame(read(instance), particles));
    destroyEngine();
    EXPECT_TRUE(std::all_of(buffers.begin(), buffers.end(), glIsBuffer));
}

TEST_P(Contexts, TwoEnginesTakeTurnsInTwoContexts) {
    const Particles expected = simulate(sizableSwarm(), 1, atFps(4));
    const InstanceId here = play(sizableSwarm());
    {
        const samples::HeadlessContext elsewhere = makeContext();
        Engine other = makeEngine();
        const InstanceId there = must(other.play(must(other.load(effectOf(sizableSwarm()))), seeded));
        for (int frame = 0; frame < 4; ++frame) {
            must(context()->makeCurrent());
            advance(0.25);
            must(elsewhere.makeCurrent());
            must(other.update(0.25));
        }
        EXPECT_TRUE(areSame(must(other.readParticles(there)), expected));
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    }
    must(context()->makeCurrent());
    EXPECT_TRUE(areSame(read(here), expected));
}

TEST_P(Contexts, PastTheMemoryLimitAnInstanceLosesItsBirthsAndTheEngineCarriesOn) {
    constexpr std::size_t limit = 1 << 21;
    replaceEngine({}, {.memoryLimit = limit});
    const InstanceId greedy = play(streamOf(0));
    const InstanceId bystander = play(spriteOf(SquareSprite{}, 10));
    engine().burst(greedy, {.count = 5});
    advance(1);
    engine().burst(greedy, {.count = 100'000});
    const Status status = engine().update(1);
    EXPECT_TRUE(failsWith(status, ErrorCode::OutOfMemory, "emitters[0]"));
    EXPECT_TRUE(blames(status, ErrorCode::OutOfMemory, {greedy}));
    EXPECT_LE(engine().statistics().gpuBytes, limit);
    EXPECT_TRUE(wereBornAt(read(greedy), {1, 1, 1, 1, 1}, 2));
    EXPECT_NEAR(draw().light(), 100, 1);

    engine().burst(greedy, {.count = 1000});
    advance(1);
    EXPECT_EQ(read(greedy).size(), 1005U);
    EXPECT_EQ(only(read(bystander)).age, 3);
}

TEST_P(Contexts, AnImagePastTheMemoryLimitIsNotLoadedAndHoldsNothing) {
    replaceEngine({}, {.memoryLimit = 1 << 20});
    const std::size_t bytes = engine().statistics().gpuBytes;
    const auto image = std::make_shared<Image>(Image{1024, 1024, std::vector<std::uint8_t>(4 << 20)});
    EXPECT_TRUE(
        failsWith(engine().load(effectOf(spriteOf(ImageSprite{.file = {.data = image}}, 1))), ErrorCode::OutOfMemory));
    EXPECT_EQ(engine().statistics().gpuBytes, bytes);
    EXPECT_NEAR(render(spriteOf(SquareSprite{}, 10)).light(), 100, 1);
}

}  // namespace
}  // namespace spindrift::test
