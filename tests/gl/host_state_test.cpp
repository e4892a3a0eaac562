#include "harness/host_state.hpp"
#include "harness/drawing.hpp"
#include "harness/harness.hpp"

#include "context/framebuffer.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Guest);

Picture readDespitePackState(const samples::Framebuffer& target) {
    resetPacking();
    return Picture(target.read());
}

Emitter texturedSwarm() {
    Emitter emitter = swarm();
    const Image image{.width = 1, .height = 2, .rgba = {255, 0, 0, 255, 0, 255, 0, 128}};
    emitter.birth.speed = {10, 50};
    emitter.look = {.size = 12, .sprite = ImageSprite{.file = {.data = std::make_shared<Image>(image)}}};
    emitter.bind = {{"size", "look.size"}};
    return emitter;
}

TEST_P(Guest, RandomStateComesBackAfterEveryCallAndChangesNoResult) {
    const Particles particles = simulate(texturedSwarm(), 1);
    const Picture picture = render(texturedSwarm(), 1);
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    std::uint32_t seed = 0;
    const auto asGuest = [&](const char* name, const std::function<void()>& call) {
        const RandomHostState host(seed++);
        call();
        EXPECT_TRUE(host.isIntact()) << "after " << name << ", with seed " << seed - 1;
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}) << "after " << name << ", with seed " << seed - 1;
    };

    for (int round = 0; round < 6; ++round) {
        EffectId effect;
        InstanceId instance;
        asGuest("nothing", [] {});
        asGuest("destroy and create", [&] { replaceEngine(); });
        asGuest("load", [&] { effect = load(texturedSwarm()); });
        asGuest("edit", [&] { edit(effect, texturedSwarm()); });
        asGuest("play", [&] { instance = play(effect); });
        asGuest("update", [&] { advance(1); });
        glDisable(GL_RASTERIZER_DISCARD);
        glDepthMask(GL_TRUE);
        samples::clearTo({0, 0, 0, 1});
        asGuest("draw", [&] { must(engine().draw(flatView())); });
        EXPECT_TRUE(readDespitePackState(target).matches(picture)) << "with seed " << seed - 1;
        asGuest("requestLiveCount", [&] { must(engine().requestLiveCount()); });
        finishGpu();
        asGuest("liveCount", [&] { EXPECT_EQ(engine().liveCount(), particles.size()); });
        asGuest("readParticles", [&] { EXPECT_TRUE(areSame(read(instance), particles)); });
        if (round % 2 == 0) asGuest("unload", [&] { engine().unload(effect); });
    }
}

TEST_P(Guest, ResetModeAsksNothingInAFrameAndLeavesInitialValues) {
    const Picture picture = render(texturedSwarm(), 1);
    const GlState initial = currentGlState();
    replaceEngine({}, {.hostState = HostState::Reset});
    play(texturedSwarm());
    takeGlTraffic();
    advance(1);
    must(engine().requestLiveCount());
    engine().liveCount();
    EXPECT_TRUE(glStateIs(initial));

    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    samples::clearTo({0, 0, 0, 1});
    const GlState beforeDrawing = currentGlState();
    must(engine().draw(flatView()));
    EXPECT_TRUE(glStateIs(beforeDrawing));
    EXPECT_TRUE(Picture(target.read()).matches(picture));
    EXPECT_EQ(takeGlTraffic().queries, 0U);
}

TEST_P(Guest, ResetModeDrawsTheSameFromRandomState) {
    const Picture picture = render(texturedSwarm(), 1);
    EXPECT_GT(takeGlTraffic().queries, 0U);
    replaceEngine({}, {.hostState = HostState::Reset});
    const EffectId effect = load(texturedSwarm());
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        const InstanceId instance = play(effect);
        samples::clearTo({0, 0, 0, 1});
        const RandomHostState host(seed, RandomHostState::Feedback::Idle);
        advance(1);
        target.bind();
        must(engine().draw(flatView()));
        EXPECT_TRUE(readDespitePackState(target).matches(picture)) << "with seed " << seed;
        for (const GLenum name : {GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_BLEND, GL_CULL_FACE}) {
            EXPECT_EQ(integerOf(name), 0) << "0x" << std::hex << name;
        }
        engine().kill(instance);
    }
}

TEST_P(Guest, AnErrorOfTheHostsIsLeftForIt) {
    play(swarm());
    advance(3, atFps(1));
    draw({}, [&] {
        glEnable(GL_TRIANGLES);
        advance(0.01);
    });
    EXPECT_EQ(glGetError(), GLenum{GL_INVALID_ENUM});
}

TEST_P(Guest, TheScissorAndColorMaskApply) {
    play(spriteOf(SquareSprite{}, 20));
    advance(0);
    const Picture picture = draw({}, [] {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 64, 128);
        glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
    });
    EXPECT_EQ(picture.extent(), dvec3(10, 20, 0));
    EXPECT_TRUE(isColor(picture.at(-5, 0), {1, 0, 1}));
}

TEST_P(Guest, DepthIsTestedByTheHostsFunctionAndNeverWritten) {
    Emitter front = spriteOf(SquareSprite{}, 10);
    front.birth.position = {0, 0, 20};
    Emitter behind = spriteOf(SquareSprite{}, 20);
    behind.birth.position = {0, 0, -20};
    behind.look.color = Color(1, 0, 0, 1);
    play(must(engine().load(effectOf(front, behind))));
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), {1, 0, 0}));

    for (const auto& [function, area] : {std::pair<GLenum, double>{GL_LESS, 100}, {GL_GREATER, 400}}) {
        const auto buildWall = [test = function] {
            const float halfway = 0.5F;
            glClearBufferfv(GL_DEPTH, 0, &halfway);
            glDepthFunc(test);
        };
        EXPECT_NEAR(draw({}, buildWall).light(), area, 1);
    }
}

}  // namespace
}  // namespace spindrift::test
