#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/host_state.hpp"

#include "context/framebuffer.hpp"

#include <algorithm>
#include <random>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(DrawOrder);
SPINDRIFT_SUITE(Layers);
SPINDRIFT_SUITE(SortingTogether);

constexpr Color opaqueRed{1, 0, 0, 1};
constexpr Color opaqueGreen{0, 1, 0, 1};

Emitter tileOf(const Color& color, float size = 20) {
    Emitter emitter = spriteOf(SquareSprite{}, size);
    emitter.look.color = color;
    return emitter;
}

/// Looks at the origin from this many degrees round the y axis.
Shot shotFromAngle(float degrees) {
    Shot shot;
    shot.view.viewFromWorld = glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 1, 0});
    return shot;
}

TEST_P(DrawOrder, IsFarToNearFromEitherSideWhateverWasLoadedFirst) {
    play(tileOf(opaqueRed), {.worldFromLocal = placedAt({0, 0, 5})});
    Emitter offset = tileOf(opaqueGreen);
    offset.birth.position.z = -5;
    play(offset);
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), {1, 0, 0}));
    EXPECT_TRUE(isColor(draw(shotFromAngle(180)).at(0, 0), {0, 1, 0}));
}

TEST_P(DrawOrder, AtEqualDepthIsThatOfLoadingAndThenOfPlaying) {
    const EffectId first = load(tileOf(Color(1)));
    const InstanceId ofSecond = play(tileOf(Color(0, 0, 1, 1)), {.worldFromLocal = placedAt({3, 0, 0})});
    play(first, {.tint = opaqueRed});
    play(first, {.tint = opaqueGreen});
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), {0, 0, 1}));
    engine().kill(ofSecond);
    EXPECT_TRUE(isColor(draw().at(0, 0), {0, 1, 0}));
}

TEST_P(DrawOrder, APriorityOverridesDepth) {
    const InstanceId far = play(tileOf(opaqueRed), {.worldFromLocal = placedAt({0, 0, -5}), .priority = 1});
    play(tileOf(opaqueGreen));
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), {1, 0, 0}));
    EXPECT_TRUE(engine().setPriority(far, 0));
    EXPECT_TRUE(isColor(draw().at(0, 0), {0, 1, 0}));
}

TEST_P(DrawOrder, BatchingGivesThePictureOfDrawingOneInstanceAtATime) {
    Emitter glow = tileOf({0.1F, 0.1F, 0, 1}, 14);
    glow.look.blend = Blend::additive();
    const std::array effects{must(engine().load(effectOf(tileOf({1, 1, 1, 0.6F}, 12), glow))),
                             must(engine().load(effectOf(glow, tileOf({0, 0.5F, 1, 0.8F}, 9), tileOf(opaqueRed, 3))))};
    std::mt19937 random(1);
    std::uniform_real_distribution<float> across(-60, 60);
    std::vector<InstanceId> farToNear;
    for (int i = 0; i < 200; ++i) {
        const vec3 place(across(random), across(random), 0.1F * static_cast<float>(i));
        farToNear.push_back(play(effects[random() % 2], {placedAt(place), 1, {}, {1, i / 200.0, 1, 1}}));
    }
    advance(0);
    const std::size_t before = engine().statistics().drawCalls;
    const Picture batched = draw();
    EXPECT_LT(engine().statistics().drawCalls - before, 250U);  // One at a time takes 500.

    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    samples::clearTo({0, 0, 0, 1});
    for (const InstanceId& instance : farToNear) must(engine().draw(flatView(), {&instance, 1}));
    EXPECT_TRUE(batched.matches(Picture(target.read())));
}

TEST_P(DrawOrder, KeepsOneCallForEachEmitterWhereOrderCannotShow) {
    const auto callsFor = [&](const Blend& blend, float spacing) {
        Emitter emitter = tileOf(Color(0.5F), 2);
        emitter.look.blend = blend;
        const EffectId effect = must(engine().load(effectOf(emitter, emitter)));
        for (int i = 0; i < 7; ++i)
            play(effect, {.worldFromLocal = placedAt({spacing * static_cast<float>(i - 3), 0, i})});
        advance(0);
        const std::size_t before = engine().statistics().drawCalls;
        draw();
        engine().unload(effect);
        return engine().statistics().drawCalls - before;
    };
    EXPECT_EQ(callsFor(Blend::alpha(), 18), 2U);
    EXPECT_EQ(callsFor(Blend::additive(), 0), 2U);
    EXPECT_EQ(callsFor(Blend::multiply(), 0), 2U);
    EXPECT_EQ(callsFor(Blend::alpha(), 0), 14U);
}

TEST_P(Layers, AViewShowsTheInstancesThatShareABitWithIt) {
    const EffectId effect = load(tileOf(Color(1), 10));
    play(effect, {.worldFromLocal = placedAt({-20, 0, 0})});
    const InstanceId weapon = play(effect, {.worldFromLocal = placedAt({20, 0, 0}), .layers = 0x80000002});
    advance(0);
    const auto shownWith = [&](std::uint32_t layers) {
        Shot shot;
        shot.view.layers = layers;
        const Picture picture = draw(shot);
        return std::pair(picture.at(-20, 0).r == 1, picture.at(20, 0).r == 1);
    };
    EXPECT_EQ(shownWith(View().layers), std::pair(true, true));
    EXPECT_EQ(shownWith(1), std::pair(true, false));
    EXPECT_EQ(shownWith(0x80000000), std::pair(false, true));
    EXPECT_EQ(shownWith(4), std::pair(false, false));
    EXPECT_TRUE(engine().setLayers(weapon, 4));
    EXPECT_EQ(shownWith(4), std::pair(false, true));
}

TEST_P(Layers, AHiddenInstancePlaysOn) {
    Emitter emitter = tileOf(Color(1), 10);
    emitter.birth.velocity = vec3(10, 0, 0);
    const InstanceId instance = play(emitter, {.visible = false});
    advance(2);
    EXPECT_EQ(draw().light(), 0);
    EXPECT_TRUE(engine().setVisible(instance, true));
    EXPECT_TRUE(isNear(draw().centroid(), {20, 0, 0}, 0.01));
}

TEST_P(Layers, ChosenInstancesAreDrawnAloneOnceEachAndInTheirOrder) {
    const EffectId effect = load(tileOf({1, 1, 1, 0.5F}));
    const InstanceId near = play(effect, {.worldFromLocal = placedAt({0, 0, 1}), .tint = opaqueRed});
    const InstanceId far = play(effect, {.tint = opaqueGreen});
    const InstanceId killed = play(effect);
    play(effect, {.worldFromLocal = placedAt({0, 0, 2})});
    advance(0);
    engine().kill(killed);
    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    samples::clearTo({0, 0, 0, 1});
    must(engine().draw(flatView(), {}));
    must(engine().draw(flatView(), std::array{near, far, killed, near}));
    EXPECT_TRUE(isColor(Picture(target.read()).at(0, 0), {0.5, 0.25, 0}));
}

/// Makes a cloud of wide squares that all cover the middle of the picture from every side.
Emitter cloudOf(const Color& color, std::uint32_t count) {
    Emitter emitter = tileOf(color, 60);
    emitter.spawn.bursts[0].count = count;
    emitter.birth.shape = SphereShape{.radius = 10};
    emitter.look.sort = Sort::Depth;
    return emitter;
}

struct Veil {
    vec3 position;
    Color color;
    bool adds;
};

/// Blends the veils from far to near, as seen from an angle.
dvec3 blendOf(std::vector<Veil> veils, float degrees) {
    const glm::mat4 view = shotFromAngle(degrees).view.viewFromWorld;
    const auto heightOf = [&](const Veil& veil) { return (view * glm::vec4(veil.position, 1)).z; };
    std::sort(veils.begin(), veils.end(), [&](const Veil& a, const Veil& b) { return heightOf(a) < heightOf(b); });
    dvec3 sum(0);
    for (const auto& [position, color, adds] : veils) {
        sum = glm::min(sum * (adds ? 1.0 : 1.0 - color.a) + dvec3(color) * double{color.a}, 1.0);
    }
    return sum;
}

ImageSprite plainImage(const glm::u8vec3& color) {
    return {{"plain.png", std::make_shared<const Image>(Image{1, 1, {color.r, color.g, color.b, 255}})}};
}

TEST_P(SortingTogether, SmokesOfAnyLookMixRightlyFromEverySide) {
    std::vector<std::pair<Emitter, Color>> clouds(6, {cloudOf({1, 1, 1, 0.5F}, 6), {1, 1, 1, 0.5F}});
    clouds[0].first.look.color = clouds[0].second = {1, 0, 0, 0.5F};
    clouds[1].first.look = {.size = 60, .color = Color(0, 1, 0, 0.6F), .sort = Sort::Depth};
    clouds[1].second = {0, 1, 0, 0.6F};
    clouds[2].first.look.sprite = plainImage({0, 0, 255});
    clouds[2].second = {0, 0, 1, 0.5F};
    clouds[3].first.look.sprite = plainImage({255, 255, 0});
    clouds[3].second = {1, 1, 0, 0.5F};
    clouds[4].first.look.blend = Blend::additive();
    clouds[4].first.look.color = clouds[4].second = {0.2F, 0, 0.2F, 1};
    clouds[5].first.capacity = 5000;  // This gives it a pool and programs of its own.
    clouds[5].first.look.color = clouds[5].second = {0, 0, 0, 0.4F};

    std::vector<InstanceId> instances;
    for (std::uint32_t i = 0; i < clouds.size(); ++i) instances.push_back(play(clouds[i].first, {.seed = i}));
    advance(0);
    std::vector<Veil> veils;
    for (std::size_t i = 0; i < clouds.size(); ++i) {
        for (const Particle& p : read(instances[i])) veils.push_back({p.position, clouds[i].second, i == 4});
    }
    takeGlTraffic();
    for (const float degrees : {0.0F, 70.0F, 180.0F, 250.0F}) {
        EXPECT_TRUE(isColor(draw(shotFromAngle(degrees)).at(0, 0), blendOf(veils, degrees), 3)) << degrees;
    }
    EXPECT_EQ(takeGlTraffic().firstDraws, 0U);

    const samples::Framebuffer target = must(samples::Framebuffer::create({128, 128}));
    const RandomHostState host(3);
    must(engine().draw(flatView()));
    EXPECT_TRUE(host.isIntact());
}

TEST_P(SortingTogether, MeshesMixWithSprites) {
    Emitter sheets = cloudOf({0, 0, 1, 0.5F}, 8);
    const Mesh fan{.positions = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}, {0, 2, 0}, {1, 2, 0}, {1, 3, 0}},
                   .triangles = {{3, 4, 5}, {3, 5, 4}, {0, 1, 2}}};
    sheets.look.sprite = {};
    sheets.look.mesh = ParticleMesh{shapeOf(fan).file};
    const std::array instances{play(sheets, {.seed = 1}), play(cloudOf({1, 0, 0, 0.5F}, 8), {.seed = 2})};
    advance(0);
    std::vector<Veil> veils;
    for (const Particle& p : read(instances[0])) veils.push_back({p.position, {0, 0, 1, 0.5F}, false});
    for (const Particle& p : read(instances[1])) veils.push_back({p.position, {1, 0, 0, 0.5F}, false});
    EXPECT_TRUE(isColor(draw().at(0, 0), blendOf(veils, 0), 2));
}

TEST_P(SortingTogether, SmokesThatAreApartLetOtherEffectsBetweenThem) {
    Emitter thin = cloudOf({1, 0, 0, 0.5F}, 1);
    thin.birth.shape = PointShape{};
    thin.look.size = 4;
    const EffectId smoke = load(thin);
    play(smoke, {.worldFromLocal = placedAt({0, 0, 10})});
    play(smoke, {.worldFromLocal = placedAt({0, 0, -10})});
    play(tileOf(opaqueGreen));
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), {0.5, 0.5, 0}));
}

TEST_P(SortingTogether, EachInstanceKeepsItsEmittersInOrder) {
    const EffectId effect = must(engine().load(effectOf(cloudOf(opaqueRed, 5), tileOf(opaqueGreen, 4))));
    play(effect, {.worldFromLocal = placedAt({-5, 0, -1})});
    play(effect, {.worldFromLocal = placedAt({5, 0, 1})});
    advance(0);
    const Picture picture = draw();
    for (const double x : {-5, 5}) EXPECT_TRUE(isColor(picture.at(x, 0), {0, 1, 0})) << x;
}

TEST_P(SortingTogether, MoreTexturesThanOneCallHasAreStillAllDrawn) {
    const std::size_t count = limits::mixedTextures + 2;
    for (std::size_t i = 1; i <= count; ++i) {
        Emitter emitter = cloudOf(Color(1), 1);
        emitter.look.sprite = plainImage({i, 0, 0});
        emitter.look.blend = Blend::additive();
        play(emitter);
    }
    advance(0);
    EXPECT_TRUE(isColor(draw().at(0, 0), dvec3(count * (count + 1), 0, 0) * level / 2.0, 0.5));
}

TEST_P(SortingTogether, ALongListTakesWideRoundsAndThenPairs) {
    const std::array instances{play(cloudOf(opaqueRed, 3000), {.seed = 1}),
                               play(cloudOf(opaqueGreen, 2500), {.seed = 2})};
    advance(0);
    std::vector<Veil> veils;
    for (const Particle& p : read(instances[0])) veils.push_back({p.position, opaqueRed, false});
    for (const Particle& p : read(instances[1])) veils.push_back({p.position, opaqueGreen, false});
    for (const float degrees : {0.0F, 40.0F, 100.0F, 160.0F, 220.0F, 300.0F}) {
        Shot shot = shotFromAngle(degrees);
        shot.view.viewportSize = {4, 4};
        EXPECT_TRUE(isColor(draw(shot).at(0, 0), blendOf(veils, degrees))) << degrees;
    }
}

}  // namespace
}  // namespace spindrift::test
