// A switch of mode starts a new engine, which must arrive at the particles that the user was looking at.
#include "harness/harness.hpp"

#include "scene/scene.hpp"

namespace spindrift::test {
namespace {

using samples::Mode;
using samples::Scene;

constexpr int framesPerSecond = 20;
constexpr double frameSeconds = 1.0 / framesPerSecond;

class ModeSwitch : public EngineTest {
protected:
    static Mode ownMode() { return GetParam() == Backend::Cpu ? Mode::Cpu : Mode::Gpu; }
    static Mode otherMode() { return GetParam() == Backend::Cpu ? Mode::Gpu : Mode::Cpu; }

    /// Its particles stay where the pointer was at their birth, so they trace its path.
    static Scene sceneThatTracesThePointer() {
        Emitter emitter = burstOf(3);
        emitter.spawn.rate = 50;
        emitter.birth.speed = 0;
        emitter.birth.follow = FollowPointer{};
        Effect effect = effectOf(emitter);
        effect.preview.camera = PreviewCamera{.position = {0, 0, 10}};
        effect.preview.pointer = {-1, 2, 0};
        effect.preview.burstOnClick = true;
        return must(
            Scene::create(effect, {.getProcAddress = samples::HeadlessContext::getProcAddress, .mode = ownMode()}));
    }

    /// Takes the pointer along a wave from left to right, in one second.
    static void wave(Scene& scene) {
        for (int frame = 1; frame <= framesPerSecond; ++frame) {
            const double seconds = frame * frameSeconds;
            scene.movePointer(glm::vec2(seconds, 0.5 + 0.4 * std::sin(2 * pi * seconds)));
            must(scene.step(frameSeconds));
        }
    }

    static testing::AssertionResult agree(Scene& copy, Scene& scene) {
        return areSame(must(copy.readParticles()), must(scene.readParticles()), steppingTolerance);
    }
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(ModeSwitch);

TEST_P(ModeSwitch, ReplaysThePointersPathWithItsPausesAndClicks) {
    Scene scene = sceneThatTracesThePointer();
    must(scene.playTo(0.25, framesPerSecond));
    wave(scene);
    must(scene.playTo(1.5, framesPerSecond));
    scene.movePointer({0.25F, 0.75F});
    scene.click();
    must(scene.playTo(1.75, framesPerSecond));

    Scene copy = must(scene.inMode(otherMode()));
    EXPECT_EQ(copy.options().mode, otherMode());
    EXPECT_NEAR(copy.time(), scene.time(), ageTolerance);
    EXPECT_TRUE(agree(copy, scene));
    const Particles trace = must(copy.readParticles());
    ASSERT_FALSE(trace.empty());
    EXPECT_TRUE(isNear(trace.front().position, scene.effect().preview.pointer, steppingTolerance));
    EXPECT_TRUE(isNear(trace.back().position, scene.camera().pointAt({}, {0.25F, 0.75F}), steppingTolerance));

    Scene back = must(copy.inMode(ownMode()));
    EXPECT_TRUE(agree(back, scene));
}

TEST_P(ModeSwitch, KeepsMovesFromBeforeTheFirstStepAndAfterTheLast) {
    Scene scene = sceneThatTracesThePointer();
    wave(scene);
    scene.movePointer({0.1F, 0.1F});
    Scene copy = must(scene.inMode(otherMode()));
    must(scene.step(0.25));
    must(copy.step(0.25));
    EXPECT_TRUE(agree(copy, scene));
}

TEST_P(ModeSwitch, ForgetsThePathFromBeforeARestart) {
    Scene scene = sceneThatTracesThePointer();
    wave(scene);
    must(scene.restart());
    must(scene.playTo(0.5, framesPerSecond));
    Scene copy = must(scene.inMode(otherMode()));
    EXPECT_TRUE(agree(copy, scene));
}

}  // namespace
}  // namespace spindrift::test
