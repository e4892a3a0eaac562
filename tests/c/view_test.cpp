// These tests cover what a view tells the engine about the host's scene, and the colour space of its framebuffer.
#include "context/framebuffer.hpp"
#include "context/headless_context.hpp"

#include <spindrift/spindrift.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>

namespace {

using namespace spindrift::samples;

/// One particle stands at the origin, in a view that looks down -z and shows -1 to 1 on every axis.
struct CView : testing::Test {
    static constexpr int side = 8;

    spindrift::Result<HeadlessContext> context = HeadlessContext::create(Api::Gl);
    SpindriftEngineOptions options{};
    SpindriftView view{};
    SpindriftEngine* engine = nullptr;
    SpindriftInstanceId id = 0;

    void SetUp() override {
        ASSERT_TRUE(context) << context.message();
        spindriftInitEngineOptions(&options, sizeof options);
        options.getProcAddress = HeadlessContext::getProcAddress;
        spindriftInitView(&view, sizeof view);
        view.viewportSize[0] = view.viewportSize[1] = side;
        view.clipFromView[10] = -1;
    }
    void TearDown() override { spindriftDestroyEngine(engine); }

    void play(const std::string& keys) {
        const std::string json = R"({"emitters": [{"spawn": {"bursts": [{"count": 1}]}, )" + keys + "}]}";
        spindriftDestroyEngine(engine);
        ASSERT_EQ(spindriftCreateEngine(&options, &engine, nullptr), SPINDRIFT_OK);
        SpindriftEffect* effect = nullptr;
        ASSERT_EQ(spindriftParseEffect(json.data(), json.size(), nullptr, nullptr, nullptr, &effect, nullptr),
                  SPINDRIFT_OK);
        SpindriftEffectId loaded = 0;
        EXPECT_EQ(spindriftLoad(engine, effect, &loaded, nullptr), SPINDRIFT_OK);
        spindriftDestroyEffect(effect);
        ASSERT_EQ(spindriftPlay(engine, loaded, nullptr, &id, nullptr), SPINDRIFT_OK);
        ASSERT_EQ(spindriftUpdate(engine, 0, nullptr), SPINDRIFT_OK);
    }

    void playSquare(const std::string& look) {
        play(R"("look": {"size": 4, "sprite": {"type": "square"}, )" + look + "}");
    }

    std::array<int, 3> drawnColor() const {
        const auto framebuffer = Framebuffer::create({side, side});
        clearTo({0, 0, 0, 1});
        EXPECT_EQ(spindriftDraw(engine, &view, nullptr), SPINDRIFT_OK);
        const auto rgba = framebuffer->read().rgba;
        return {rgba[0], rgba[1], rgba[2]};
    }

    /// Puts a wall across the view. The context owns the texture.
    void setDepth(float depth) {
        std::array<float, std::size_t{side} * side> depths{};
        depths.fill(depth);
        glGenTextures(1, &view.depthTexture);
        glBindTexture(GL_TEXTURE_2D, view.depthTexture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                     depths.data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    float zAfterASecond() const {
        EXPECT_EQ(spindriftRestart(engine, id, nullptr), SPINDRIFT_OK);
        EXPECT_EQ(spindriftUpdate(engine, 1, nullptr), SPINDRIFT_OK);
        SpindriftParticle particle{};
        size_t count = 0;
        EXPECT_EQ(spindriftReadParticles(engine, id, &particle, sizeof particle, 1, &count, nullptr), SPINDRIFT_OK);
        return particle.position[2];
    }
};

TEST_F(CView, ADepthTextureFadesSoftParticlesInEitherClipRange) {
    playSquare(R"("softDistance": 1)");
    EXPECT_EQ(drawnColor()[0], 255);
    setDepth(0.6F);
    EXPECT_NEAR(drawnColor()[0], 255 * (2 * 0.6 - 1), 1);
    view.depthZeroToOne = 1;
    EXPECT_NEAR(drawnColor()[0], 255 * 0.6, 1);
}

TEST_F(CView, TheLightFollowsLambertsLaw) {
    playSquare(R"("lighting": 1, "facing": {"type": "free"})");
    std::ranges::copy(std::array{0.0F, -0.8F, -0.6F}, view.lightDirection);
    std::ranges::copy(std::array{1.0F, 0.5F, 0.0F}, view.lightColor);
    std::ranges::copy(std::array{0.0F, 0.1F, 0.2F}, view.ambient);
    const auto [red, green, blue] = drawnColor();
    EXPECT_NEAR(red, 255 * 0.6, 1);
    EXPECT_NEAR(green, 255 * (0.1 + 0.5 * 0.6), 1);
    EXPECT_NEAR(blue, 255 * 0.2, 1);
}

TEST_F(CView, ALinearFramebufferGetsDecodedColours) {
    playSquare(R"("color": "#808080")");
    EXPECT_EQ(drawnColor()[0], 128);
    options.colorSpace = SPINDRIFT_COLOR_SPACE_LINEAR;
    playSquare(R"("color": "#808080")");
    EXPECT_NEAR(drawnColor()[0], 255 * 0.2159, 1);
}

TEST_F(CView, AnUnknownColourSpaceIsRefusedByName) {
    options.colorSpace = 2;
    SpindriftErrors* errors = nullptr;
    EXPECT_EQ(spindriftCreateEngine(&options, &engine, &errors), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_STREQ(spindriftErrorPath(errors, 0), "options.colorSpace");
    spindriftDestroyErrors(errors);
}

TEST_F(CView, ADepthColliderMeetsTheCollisionViewUntilItIsTakenBack) {
    play(R"("birth": {"velocity": [0, 0, -0.8], "lifetime": 2},
            "motion": {"colliders": [{"type": "depth", "response": "stick"}]})");
    setDepth(0.75F);
    ASSERT_EQ(spindriftSetCollisionView(engine, &view), SPINDRIFT_OK);
    EXPECT_EQ(spindriftSetCollisionView(engine, nullptr), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_EQ(spindriftSetCollisionView(nullptr, &view), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_NEAR(zAfterASecond(), -0.5, 0.01);
    view.depthTexture = 0;
    ASSERT_EQ(spindriftSetCollisionView(engine, &view), SPINDRIFT_OK);
    EXPECT_NEAR(zAfterASecond(), -0.8, 1e-4);
}

}  // namespace
