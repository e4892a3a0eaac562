// These tests cover what a game's renderer controls: order, layers, bursts, events, fog, conventions and budgets.
#include "context/framebuffer.hpp"
#include "context/headless_context.hpp"

#include <spindrift/spindrift.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <string>
#include <vector>

namespace {

using namespace spindrift::samples;
using Rgb = std::array<int, 3>;

constexpr const char* stream = R"("spawn": {"rate": 1000}, "birth": {"lifetime": 1})";

/// Returns the keys of an emitter whose one particle covers the view.
std::string square(const std::string& look = "") {
    return R"("spawn": {"bursts": [{"count": 1}]}, "birth": {"lifetime": 10},
              "look": {)" +
           look + R"("size": 4, "sprite": {"type": "square"}})";
}

template <class T, std::size_t N>
void assign(T (&to)[N], const std::array<T, N>& from) {
    std::ranges::copy(from, to);
}

/// The view looks down -z, and shows -1 to 1 on every axis. Each `play` takes the present `playOptions`.
struct CControl : testing::Test {
    static constexpr int side = 8;
    static constexpr Rgb black{0, 0, 0};
    static constexpr Rgb red{255, 0, 0};
    static constexpr Rgb green{0, 255, 0};
    static constexpr Rgb white{255, 255, 255};

    spindrift::Result<HeadlessContext> context = HeadlessContext::create(Api::Gl);
    SpindriftEngineOptions options{};
    SpindriftPlayOptions playOptions{};
    SpindriftBurstRequest request{};
    SpindriftView view{};
    SpindriftEngine* engine = nullptr;

    void SetUp() override {
        ASSERT_TRUE(context) << context.message();
        spindriftInitEngineOptions(&options, sizeof options);
        options.getProcAddress = HeadlessContext::getProcAddress;
        spindriftInitPlayOptions(&playOptions, sizeof playOptions);
        spindriftInitBurstRequest(&request, sizeof request);
        spindriftInitView(&view, sizeof view);
        view.viewportSize[0] = view.viewportSize[1] = side;
        view.clipFromView[10] = -1;
        replaceEngine();
    }
    void TearDown() override { spindriftDestroyEngine(engine); }

    void replaceEngine() {
        spindriftDestroyEngine(engine);
        ASSERT_EQ(spindriftCreateEngine(&options, &engine, nullptr), SPINDRIFT_OK);
    }

    SpindriftEffectId load(const std::string& keys, decltype(&spindriftLoad) loadWith = spindriftLoad) const {
        const std::string json = R"({"emitters": [{)" + keys + "}]}";
        SpindriftEffect* effect = nullptr;
        SpindriftErrors* errors = nullptr;
        EXPECT_EQ(spindriftParseEffect(json.data(), json.size(), nullptr, nullptr, nullptr, &effect, &errors),
                  SPINDRIFT_OK)
            << spindriftErrorsText(errors);
        SpindriftEffectId loaded = 0;
        EXPECT_EQ(loadWith(engine, effect, &loaded, nullptr), SPINDRIFT_OK);
        spindriftDestroyErrors(errors);
        spindriftDestroyEffect(effect);
        return loaded;
    }

    SpindriftInstanceId play(SpindriftEffectId effect) const {
        SpindriftInstanceId id = 0;
        EXPECT_EQ(spindriftPlay(engine, effect, &playOptions, &id, nullptr), SPINDRIFT_OK);
        return id;
    }
    SpindriftInstanceId play(const std::string& keys) const { return play(load(keys)); }

    /// Plays a red square and then a green one, with the options that `change` leaves for the first.
    std::array<SpindriftInstanceId, 2> playRedThenGreen(const auto& change) {
        const SpindriftEffectId effect = load(square());
        assign(playOptions.tint, {1, 0, 0, 1});
        change(playOptions);
        const SpindriftInstanceId first = play(effect);
        spindriftInitPlayOptions(&playOptions, sizeof playOptions);
        assign(playOptions.tint, {0, 1, 0, 1});
        return {first, play(effect)};
    }

    /// Also waits for the GPU, so that events arrive.
    void advance(double seconds, int steps = 1) const {
        for (int i = 0; i < steps; ++i) {
            ASSERT_EQ(spindriftUpdate(engine, seconds / steps, nullptr), SPINDRIFT_OK);
            glFinish();
        }
    }

    /// Returns the pixel at a column and a row from the top, after `draw` has drawn on black.
    Rgb pixelAfter(const auto& draw, int column, int row) const {
        advance(0);
        const auto framebuffer = Framebuffer::create({side, side});
        clearTo({0, 0, 0, 1});
        EXPECT_EQ(draw(), SPINDRIFT_OK);
        const auto rgba = framebuffer->read().rgba;
        const int at = 4 * (row * side + column);
        return {rgba[at], rgba[at + 1], rgba[at + 2]};
    }
    Rgb drawnColor(int column = side / 2, int row = side / 2) const {
        return pixelAfter([&] { return spindriftDraw(engine, &view, nullptr); }, column, row);
    }
    Rgb drawnColorOf(const std::vector<SpindriftInstanceId>& ids) const {
        return pixelAfter([&] { return spindriftDrawInstances(engine, &view, ids.data(), ids.size(), nullptr); }, 0, 0);
    }

    int liveCount(SpindriftInstanceId id) const {
        size_t count = 0;
        EXPECT_EQ(spindriftReadParticles(engine, id, nullptr, sizeof(SpindriftParticle), 0, &count, nullptr),
                  SPINDRIFT_OK);
        return static_cast<int>(count);
    }
    SpindriftParticle firstParticle(SpindriftInstanceId id) const {
        SpindriftParticle particle{};
        size_t count = 0;
        EXPECT_EQ(spindriftReadParticles(engine, id, &particle, sizeof particle, 1, &count, nullptr), SPINDRIFT_OK);
        EXPECT_GT(count, 0U);
        return particle;
    }
    std::vector<SpindriftEvent> takeEvents(size_t capacity) const {
        std::vector<SpindriftEvent> events(capacity);
        size_t count = 0;
        EXPECT_EQ(spindriftTakeEvents(engine, events.data(), sizeof events[0], capacity, &count), SPINDRIFT_OK);
        events.resize(count);
        return events;
    }
    SpindriftStatistics statistics() const {
        SpindriftStatistics result;
        spindriftInitStatistics(&result, sizeof result);
        EXPECT_TRUE(spindriftGetStatistics(engine, &result));
        return result;
    }
};

void expectNear(const float (&actual)[3], const std::array<float, 3>& expected) {
    for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(actual[axis], expected[axis], 2e-3) << "axis " << axis;
}

TEST(CVersion, TheLibraryHasTheVersionOfItsHeader) {
    EXPECT_EQ(spindriftVersion(), uint32_t{SPINDRIFT_VERSION});
    EXPECT_GE(SPINDRIFT_VERSION, SPINDRIFT_MAKE_VERSION(1, 0, 0));
}

TEST_F(CControl, AViewShowsTheInstancesOnItsLayers) {
    const auto [first, second] = playRedThenGreen([](SpindriftPlayOptions& play) { play.layers = 4; });
    EXPECT_EQ(drawnColor(), green);
    view.layers = 4;
    EXPECT_EQ(drawnColor(), red);
    ASSERT_EQ(spindriftSetLayers(engine, first, 2), SPINDRIFT_OK);
    EXPECT_EQ(drawnColor(), black);
}

TEST_F(CControl, APriorityOverridesTheOrderOfPlaying) {
    const auto [first, second] = playRedThenGreen([](SpindriftPlayOptions& play) { play.priority = 1; });
    EXPECT_EQ(drawnColor(), red);
    ASSERT_EQ(spindriftSetPriority(engine, first, -1), SPINDRIFT_OK);
    EXPECT_EQ(drawnColor(), green);
}

TEST_F(CControl, AHiddenInstancePlaysOn) {
    playOptions.visible = 0;
    const SpindriftInstanceId id = play(square());
    advance(1);
    EXPECT_EQ(drawnColor(), black);
    EXPECT_NEAR(firstParticle(id).age, 1, 1e-4);
    ASSERT_EQ(spindriftSetVisible(engine, id, 1), SPINDRIFT_OK);
    EXPECT_EQ(drawnColor(), white);
}

TEST_F(CControl, DrawsOnlyTheChosenInstances) {
    const auto [first, second] = playRedThenGreen([](SpindriftPlayOptions&) {});
    EXPECT_EQ(drawnColorOf({second, first}), green);
    EXPECT_EQ(drawnColorOf({0, first}), red);
    EXPECT_EQ(drawnColorOf({}), black);
}

TEST_F(CControl, ABurstCarriesItsDirectionVelocityAndScale) {
    const SpindriftInstanceId id = play(R"("birth": {"speed": 1, "lifetime": 10})");
    request.count = request.hasDirection = 1;
    assign(request.direction, {-1, 0, 0});
    assign(request.velocity, {0, 0, 5});
    request.scale = 3;
    ASSERT_EQ(spindriftBurst(engine, id, &request), SPINDRIFT_OK);
    advance(1, 2);
    expectNear(firstParticle(id).velocity, {-3, 0, 5});
}

TEST_F(CControl, ABurstCarriesItsColour) {
    const SpindriftInstanceId id = play(square());
    advance(1);
    assign(request.color, {0, 1, 0, 1});
    ASSERT_EQ(spindriftBurst(engine, id, &request), SPINDRIFT_OK);
    EXPECT_EQ(drawnColor(), green);
}

TEST_F(CControl, ACollisionReachesTheHostWithItsTimePlaceAndNormal) {
    const SpindriftInstanceId id = play(R"("events": ["collision"], "spawn": {"bursts": [{"count": 1}]},
        "birth": {"position": [0, 1, 0], "velocity": [2, -4, 0], "lifetime": 2},
        "motion": {"colliders": [{"type": "plane", "bounce": 1}]})");
    advance(1, 10);
    const std::vector<SpindriftEvent> events = takeEvents(8);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(events[0].instance, id);
    EXPECT_EQ(events[0].kind, SPINDRIFT_EVENT_COLLISION);
    EXPECT_NEAR(events[0].time, 0.25, 1e-3);
    expectNear(events[0].position, {0.5F, 0, 0});
    expectNear(events[0].velocity, {2, -4, 0});
    expectNear(events[0].normal, {0, 1, 0});
}

TEST_F(CControl, AShortArrayLosesNoEventAndThoseThatWaitFollowAnOriginShift) {
    play(R"("events": ["birth"], "spawn": {"rate": 100, "duration": 0.505})");
    std::vector<uint64_t> ids;
    double shifted = 0;
    for (int frame = 0; frame < 20; ++frame) {
        advance(0.1);
        const double offset[]{16, 0, 0};
        ASSERT_EQ(spindriftShiftOrigin(engine, offset), SPINDRIFT_OK);
        shifted += offset[0];
        for (const SpindriftEvent& event : takeEvents(3)) {
            ids.push_back(event.id);
            EXPECT_NEAR(event.position[0], shifted, 1e-3);
        }
    }
    std::vector<uint64_t> expected(50);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(ids, expected);
}

TEST_F(CControl, EventsKeepWithinTheSizeThatTheHostGives) {
    play(R"("events": ["birth"], "spawn": {"bursts": [{"time": 0.05, "count": 2}]})");
    advance(0.5, 5);
    struct Newer {
        SpindriftEvent event;
        uint64_t added = 1;
    } newer[2]{};
    size_t count = 0;
    ASSERT_EQ(spindriftTakeEvents(engine, &newer[0].event, sizeof newer[0], 2, &count), SPINDRIFT_OK);
    EXPECT_EQ(count, 2U);
    EXPECT_EQ(newer[1].event.id, 1U);
    EXPECT_EQ(newer[1].added, 0U);
}

TEST_F(CControl, EventsPastTheCapacityAreCounted) {
    options.eventCapacity = 4;
    replaceEngine();
    play(R"("events": ["death"], "spawn": {"bursts": [{"count": 10}]}, "birth": {"lifetime": 0.15})");
    advance(1, 10);
    const std::vector<SpindriftEvent> events = takeEvents(16);
    ASSERT_EQ(events.size(), 4U);
    EXPECT_EQ(events[0].kind, SPINDRIFT_EVENT_DEATH);
    EXPECT_EQ(statistics().droppedEvents, 6U);
}

TEST_F(CControl, AShortArrayLosesNoFinishedInstance) {
    const SpindriftEffectId effect = load(R"("spawn": {"bursts": [{"count": 1}]})");
    playOptions.killWhenFinished = 1;
    const std::array played{play(effect), play(effect), play(effect)};
    advance(2, 4);
    std::array<SpindriftInstanceId, 3> finished{};
    size_t count = 0;
    ASSERT_EQ(spindriftTakeFinished(engine, finished.data(), 2, &count), SPINDRIFT_OK);
    EXPECT_EQ(count, 2U);
    ASSERT_EQ(spindriftTakeFinished(engine, &finished[2], 1, &count), SPINDRIFT_OK);
    EXPECT_TRUE(std::ranges::is_permutation(finished, played));
    ASSERT_EQ(spindriftTakeFinished(engine, finished.data(), 3, &count), SPINDRIFT_OK);
    EXPECT_EQ(count, 0U);
}

TEST_F(CControl, EachTermOfTheFogFollowsItsLaw) {
    play(square());
    constexpr float distance = 0.5F;
    view.viewFromWorld[14] = -distance;
    assign(view.fog.color, {0, 1, 0});
    const SpindriftFog clear = view.fog;
    const auto expectLeft = [&](double share) {
        const auto [r, g, b] = drawnColor();
        EXPECT_NEAR(r, 255 * share, 1.5);
        EXPECT_EQ(g, 255);
        view.fog = clear;
    };
    view.fog.start = 0.25F;
    view.fog.end = 1.25F;
    expectLeft(0.75);
    view.fog.density = 3;
    expectLeft(std::exp(-3 * distance));
    view.fog.squaredDensity = 3;
    expectLeft(std::exp(-9 * distance * distance));
    // The way from the eye is level, and lies one scale height above the fog's.
    view.fog.heightDensity = 4;
    view.fog.height = -100;
    view.fog.heightFalloff = 0.01F;
    expectLeft(std::exp(-4 * std::exp(-1.0) * distance));
}

TEST_F(CControl, PlanarFogIgnoresTheWayAcrossTheView) {
    playOptions.worldFromLocal[12] = 3;
    playOptions.worldFromLocal[14] = -4;
    play(R"("spawn": {"bursts": [{"count": 1}]}, "look": {"size": 0.2, "sprite": {"type": "square"}})");
    // This perspective has no far plane. It is narrow and skewed, so that the particle fills it.
    assign(view.clipFromView, {100, 0, 0, 0, 0, 100, 0, 0, 75, 0, -1, -1, 0, 0, -0.2F, 0});
    view.fog.end = 10;
    EXPECT_NEAR(drawnColor()[0], 255 * (1 - 0.5), 2);
    view.fog.planar = 1;
    EXPECT_NEAR(drawnColor()[0], 255 * (1 - 0.4), 2);
}

TEST_F(CControl, PointLightsAddUpByTheInverseSquareLaw) {
    play(square(R"("lighting": 1, "facing": {"type": "free"}, )"));
    assign(view.lightColor, {0, 0, 0});
    assign(view.ambient, {0, 0, 0});
    view.pointLights[0] = {{0, 0, 20}, {200, 0, 0}, 1000};
    view.pointLights[1] = {{0, 0, 20}, {0, 200, 0}, 40};
    view.pointLights[2] = {{0, 0, 20}, {0, 0, 200}, 1000};
    view.pointLightCount = 2;
    const auto [r, g, b] = drawnColor();
    EXPECT_NEAR(r, 255 * 0.5, 3);
    EXPECT_NEAR(g, 255 * 0.5 * std::pow(1 - std::pow(0.5, 4), 2), 3);
    EXPECT_EQ(b, 0);
    view.pointLightCount = 0;
    EXPECT_EQ(drawnColor(), black);
    view.pointLightCount = SPINDRIFT_MAX_POINT_LIGHTS + 1;
    EXPECT_EQ(spindriftDraw(engine, &view, nullptr), SPINDRIFT_ERROR_LIMIT_EXCEEDED);
}

TEST_F(CControl, AnUprightSpriteTurnsOnScreenWhenTheCameraRolls) {
    play(R"("spawn": {"bursts": [{"count": 1}]},
            "look": {"size": 1, "sprite": {"type": "texture", "name": "unset", "aspect": 4}})");
    assign(view.viewFromWorld, {0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    EXPECT_EQ(drawnColor(side / 2, 0), white);
    EXPECT_EQ(drawnColor(0, side / 2), black);
    view.upright = 1;
    EXPECT_EQ(drawnColor(side / 2, 0), black);
    EXPECT_EQ(drawnColor(0, side / 2), white);
}

/// Binds a framebuffer whose draw buffers are `count` colour attachments. The context owns it.
void bindAttachments(int count, int side) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    std::vector<GLenum> attachments(count);
    std::iota(attachments.begin(), attachments.end(), GL_COLOR_ATTACHMENT0);
    for (const GLenum attachment : attachments) {
        GLuint renderbuffer = 0;
        glGenRenderbuffers(1, &renderbuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, side, side);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }
    glDrawBuffers(count, attachments.data());
    glViewport(0, 0, side, side);
}

TEST_F(CControl, TheEngineTakesTheHostsWordForItsAttachments) {
    play(square());
    advance(0);
    // The engine puts back the draw buffers that it believes in, which shows whether it asked GL or took our word.
    const auto thirdDrawBuffer = [&] {
        bindAttachments(3, side);
        EXPECT_EQ(spindriftDraw(engine, &view, nullptr), SPINDRIFT_OK);
        GLint buffer = 0;
        glGetIntegerv(GL_DRAW_BUFFER2, &buffer);
        return buffer;
    };
    view.colorAttachments = 2;
    view.hasFramebufferInfo = 1;
    EXPECT_EQ(thirdDrawBuffer(), GL_NONE);
    view.hasFramebufferInfo = 0;
    EXPECT_EQ(thirdDrawBuffer(), GL_COLOR_ATTACHMENT2);
}

TEST_F(CControl, GravityPointsDownWhicheverWayIsUp) {
    const auto velocityWith = [&](int32_t up, const std::array<float, 3>& expected) {
        options.up = up;
        replaceEngine();
        const SpindriftInstanceId id = play(square() + R"(, "motion": {"gravity": [0, -2, 0]})");
        advance(1);
        expectNear(firstParticle(id).velocity, expected);
    };
    velocityWith(SPINDRIFT_UP_POSITIVE_Y, {0, -2, 0});
    velocityWith(SPINDRIFT_UP_POSITIVE_Z, {0, 0, -2});
    velocityWith(SPINDRIFT_UP_NEGATIVE_Y, {0, 2, 0});
}

TEST_F(CControl, AnOriginShiftMovesTheParticles) {
    const SpindriftInstanceId id = play(square());
    advance(1);
    const double offset[]{100, -200, 300};
    ASSERT_EQ(spindriftShiftOrigin(engine, offset), SPINDRIFT_OK);
    advance(1);
    expectNear(firstParticle(id).position, {100, -200, 300});
}

TEST_F(CControl, QualityThinsTheBirths) {
    ASSERT_EQ(spindriftSetQuality(engine, 0.25F), SPINDRIFT_OK);
    const SpindriftInstanceId id = play(stream);
    advance(2, 20);
    EXPECT_NEAR(liveCount(id), 250, 2);
    float quality = 0;
    EXPECT_TRUE(spindriftGetQuality(engine, &quality));
    EXPECT_EQ(quality, 0.25F);
}

TEST_F(CControl, ABudgetThinsTheLeastImportantFirst) {
    const size_t budget = 1500;
    ASSERT_EQ(spindriftSetParticleBudget(engine, &budget), SPINDRIFT_OK);
    const SpindriftEffectId effect = load(stream);
    const SpindriftInstanceId minor = play(effect);
    playOptions.detail.importance = 1;
    const SpindriftInstanceId major = play(effect);
    advance(3, 30);
    EXPECT_NEAR(liveCount(major), 1000, 2);
    EXPECT_LE(liveCount(major) + liveCount(minor), int{budget});

    size_t kept = 0;
    EXPECT_TRUE(spindriftGetParticleBudget(engine, &kept));
    EXPECT_EQ(kept, budget);
    ASSERT_EQ(spindriftSetParticleBudget(engine, nullptr), SPINDRIFT_OK);
    EXPECT_FALSE(spindriftGetParticleBudget(engine, &kept));
    advance(2, 20);
    EXPECT_NEAR(liveCount(minor), 1000, 2);
}

TEST_F(CControl, AnInstanceThinsWithItsDistanceFromTheCameraAndSleepsUnseen) {
    const SpindriftInstanceId id = play(stream);
    const SpindriftLevelOfDetail detail{.fullWithin = 10, .noneBeyond = 50, .importance = 0, .sleepsUnseen = 0};
    ASSERT_EQ(spindriftSetLevelOfDetail(engine, id, &detail), SPINDRIFT_OK);
    view.viewFromWorld[12] = 20;
    ASSERT_EQ(spindriftSetCamera(engine, &view), SPINDRIFT_OK);
    advance(2, 20);
    float share = 0;
    EXPECT_TRUE(spindriftGetBirthShare(engine, id, &share));
    EXPECT_EQ(share, 0.75F);
    EXPECT_NEAR(liveCount(id), 750, 2);
    EXPECT_EQ(statistics().sleepingInstances, 0U);

    ASSERT_EQ(spindriftSetLevelOfDetail(engine, id, nullptr), SPINDRIFT_OK);
    playOptions.detail.sleepsUnseen = 1;
    play(stream);
    advance(2, 20);
    EXPECT_NEAR(liveCount(id), 1000, 2);
    EXPECT_EQ(statistics().sleepingInstances, 1U);
}

TEST_F(CControl, AnEffectThatLoadsAsynchronouslyIsDrawnOnceItIsReady) {
    const SpindriftEffectId effect = load(square(), spindriftLoadAsync);
    EXPECT_FALSE(spindriftReady(engine, effect));
    const SpindriftInstanceId id = play(effect);
    while (spindriftReady(engine, effect) == 0 && !HasFailure()) advance(0);
    EXPECT_EQ(drawnColor(), white);
    EXPECT_FALSE(spindriftReady(engine, id));
}

TEST_F(CControl, SettingsGiveBackWhatWasSet) {
    const SpindriftEffectId effect = load(square());
    playOptions.worldFromLocal[13] = 2;
    assign(playOptions.tint, {0.5F, 1, 1, 1});
    playOptions.space = SPINDRIFT_SPACE_LOCAL;
    playOptions.hasSeed = playOptions.killWhenFinished = 1;
    playOptions.seed = 7;
    playOptions.layers = 6;
    playOptions.priority = -3;
    playOptions.detail = {10, 20, 30, 1};
    const SpindriftInstanceId id = play(effect);
    const float numbers[]{1.5F, 2, 3};
    for (const SpindriftResult result :
         {spindriftSetPointer(engine, id, numbers), spindriftSetStageSize(engine, id, numbers),
          spindriftSetRateScale(engine, id, 4), spindriftSetTimeScale(engine, id, 5), spindriftSetPaused(engine, id, 1),
          spindriftStopEmitting(engine, id), spindriftSetMorphProgress(engine, id, numbers)}) {
        ASSERT_EQ(result, SPINDRIFT_OK);
    }

    SpindriftInstanceSettings settings;
    spindriftInitInstanceSettings(&settings, sizeof settings);
    ASSERT_TRUE(spindriftGetSettings(engine, id, &settings));
    EXPECT_EQ(settings.effect, effect);
    EXPECT_TRUE(std::ranges::equal(settings.worldFromLocal, playOptions.worldFromLocal));
    EXPECT_TRUE(std::ranges::equal(settings.tint, playOptions.tint));
    EXPECT_EQ(settings.space, SPINDRIFT_SPACE_LOCAL);
    EXPECT_EQ(settings.seed, 7U);
    EXPECT_EQ(settings.layers, 6U);
    EXPECT_EQ(settings.priority, -3);
    const auto [fullWithin, noneBeyond, importance, sleepsUnseen] = settings.detail;
    EXPECT_TRUE(fullWithin == 10 && noneBeyond == 20 && importance == 30 && sleepsUnseen);
    EXPECT_TRUE(settings.killWhenFinished && settings.visible && settings.hasPointer && settings.paused &&
                !settings.emitting && settings.hasMorphProgress);
    expectNear(settings.pointer, {1.5F, 2, 3});
    EXPECT_EQ(settings.stageSize[1], 2);
    EXPECT_EQ(settings.morphProgress, 1.5F);
    EXPECT_EQ(settings.rateScale, 4);
    EXPECT_EQ(settings.timeScale, 5);
    EXPECT_FALSE(spindriftGetSettings(engine, effect, &settings));
}

TEST_F(CControl, ParametersAndTexturesAreGivenBackOnceTheyAreSet) {
    const SpindriftInstanceId id = play(R"("bind": [{"parameter": "wind", "key": "birth.velocity"}])");
    std::array<float, 4> components{-1, -1, -1, -1};
    size_t count = 0;
    uint32_t texture = 0;
    EXPECT_FALSE(spindriftGetParameter(engine, id, "wind", components.data(), &count));
    EXPECT_FALSE(spindriftGetTexture(engine, "star", &texture));

    const float wind[]{2, 4, 6};
    ASSERT_EQ(spindriftSetParameter(engine, id, "wind", wind, 3, nullptr), SPINDRIFT_OK);
    ASSERT_EQ(spindriftSetTexture(engine, "star", 9), SPINDRIFT_OK);
    EXPECT_TRUE(spindriftGetParameter(engine, id, "wind", components.data(), &count));
    EXPECT_EQ(count, 3U);
    EXPECT_EQ(components, (std::array<float, 4>{2, 4, 6, -1}));
    EXPECT_TRUE(spindriftGetTexture(engine, "star", &texture));
    EXPECT_EQ(texture, 9U);
}

TEST_F(CControl, RefusesUnusableArguments) {
    const SpindriftInstanceId id = play(square());
    const double endless[]{INFINITY, 0, 0};
    SpindriftEvent event;
    SpindriftEngine* other = nullptr;
    size_t count = 0;
    options.up = 3;
    request.scale = NAN;
    for (const SpindriftResult result :
         {spindriftCreateEngine(&options, &other, nullptr), spindriftBurst(engine, id, &request),
          spindriftSetQuality(engine, 2), spindriftShiftOrigin(engine, nullptr), spindriftShiftOrigin(engine, endless),
          spindriftSetCamera(engine, nullptr), spindriftSetParticleBudget(nullptr, nullptr),
          spindriftDrawInstances(engine, &view, nullptr, 1, nullptr),
          spindriftTakeEvents(engine, nullptr, sizeof event, 1, &count),
          spindriftTakeEvents(engine, &event, 0, 1, &count),
          spindriftTakeEvents(engine, &event, sizeof event, 1, nullptr),
          spindriftTakeFinished(engine, nullptr, 1, &count)}) {
        EXPECT_EQ(result, SPINDRIFT_ERROR_INVALID_VALUE);
    }
    playOptions.reserved = 1;
    EXPECT_EQ(spindriftPlay(engine, 0, &playOptions, nullptr, nullptr), SPINDRIFT_ERROR_UNSUPPORTED);
    EXPECT_FALSE(spindriftGetSettings(engine, id, nullptr));
    EXPECT_FALSE(spindriftGetParameter(engine, id, nullptr, nullptr, nullptr));
    EXPECT_FALSE(spindriftGetTexture(engine, nullptr, nullptr));
    EXPECT_FALSE(spindriftReady(nullptr, 0));
}

/// Starts a struct as a host does that was compiled when it had `size` bytes, and spoils the memory after those.
template <class Struct>
void initOlder(Struct& value, void (*init)(Struct*, size_t), size_t size) {
    std::memset(&value, 0xFF, sizeof value);
    init(&value, size);
}

TEST_F(CControl, StructsOfTheSizesInVersionOneGetTheDefaultsOfLaterFields) {
    // The numbers are sizes in the header of 1.0.0. The others depend on the platform, and end where a field starts.
    initOlder(options, spindriftInitEngineOptions, offsetof(SpindriftEngineOptions, up));
    initOlder(playOptions, spindriftInitPlayOptions, offsetof(SpindriftPlayOptions, layers));
    initOlder(request, spindriftInitBurstRequest, 28);
    initOlder(view, spindriftInitView, 188);
    options.getProcAddress = HeadlessContext::getProcAddress;
    view.viewportSize[0] = view.viewportSize[1] = side;
    request.count = 1;
    replaceEngine();
    const SpindriftInstanceId id = play(R"("events": ["birth"], "birth": {"speed": 1, "lifetime": 10},
                                           "look": {"size": 4, "sprite": {"type": "square"}})");
    ASSERT_EQ(spindriftBurst(engine, id, &request), SPINDRIFT_OK);
    advance(0.5, 5);
    EXPECT_EQ(drawnColor(), white);
    expectNear(firstParticle(id).velocity, {0, 1, 0});
    EXPECT_EQ(takeEvents(2).size(), 1U);

    SpindriftStatistics older;
    initOlder(older, spindriftInitStatistics, offsetof(SpindriftStatistics, sleepingInstances));
    ASSERT_TRUE(spindriftGetStatistics(engine, &older));
    EXPECT_EQ(older.instances, 1U);
    EXPECT_EQ(older.sleepingInstances, UINT64_MAX);
}

}  // namespace
