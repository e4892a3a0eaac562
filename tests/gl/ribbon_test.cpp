#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Ribbons);

/// Makes a particle that goes along the x axis at 80 pixels a second from -50. It has no sprite, and half a second of
/// ribbon that is 10 pixels wide.
Emitter comet() {
    Emitter emitter = launched({-50, 0, 0}, {80, 0, 0});
    emitter.look = {.size = 0, .ribbon = Ribbon{.duration = 0.5F, .width = 10}};
    return emitter;
}

Emitter circlingComet() {
    Emitter emitter = comet();
    emitter.birth.velocity = vec3(0);
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = 360};
    emitter.look.ribbon->segments = 64;
    return emitter;
}

/// Describes a white band along the x axis, 10 pixels wide, on black.
auto bandBetween(double tail, double head) {
    return [=](dvec2 p) { return dvec3(p.x > tail && p.x < head && std::abs(p.y) < 5 ? 1 : 0); };
}

TEST_P(Ribbons, CoverTheLastMomentsOfThePath) {
    EXPECT_TRUE(render(comet(), 1.1).matches(bandBetween(-2, 38), 1));
}

TEST_P(Ribbons, ReachNoFurtherBackThanTheBirth) {
    EXPECT_EQ(render(comet(), 0).light(), 0);
    EXPECT_TRUE(render(comet(), 0.2).matches(bandBetween(-50, -34), 1));
}

TEST_P(Ribbons, AreWholeHoweverTheirSlotsFallIntoRecords) {
    Emitter emitter = comet();
    emitter.birth.lifetime = Range(1.25F);
    emitter.look.blend = Blend::additive();
    // A large capacity gives the emitter programs of its own, whose records are longer.
    for (const std::uint32_t capacity : {1, 4096}) {
        for (const std::uint32_t segments : {1, 9, 10, 40}) {
            emitter.capacity = capacity;
            emitter.look.ribbon->segments = segments;
            EXPECT_TRUE(render(emitter, 0.2).matches(bandBetween(-50, -34), 1)) << capacity << ", " << segments;
            EXPECT_TRUE(render(emitter, 1.1).matches(bandBetween(-2, 38), 1)) << capacity << ", " << segments;
            EXPECT_TRUE(render(emitter, 1.5).matches(bandBetween(30, 50), 1)) << capacity << ", " << segments;
        }
    }
}

TEST_P(Ribbons, ThatPassTheCameraAreClippedWhateverTheirSegments) {
    Emitter emitter = launched({0, -1, 60}, {0, 0, -60});
    for (const std::uint32_t segments : {1, 3, 16, 100}) {
        emitter.look = {.size = 0, .ribbon = Ribbon{.duration = 2, .segments = segments, .width = 0.5F}};
        for (const Blend& blend : {Blend::alpha(), Blend::additive()}) {
            emitter.look.blend = blend;
            // The head is 8 units away. From there the band widens to the bottom of the view, where it is 1 unit away.
            const Picture picture = render(emitter, 68.0 / 60, {.view = perspectiveView(0)});
            EXPECT_NEAR(picture.light(), (4 + 32) / 2.0 * (64 - 8), 20) << segments;
        }
    }
}

TEST_P(Ribbons, ThatAddLightShareTheirVerticesAndLeaveNothingBetweenThem) {
    constexpr std::size_t ribbons = 5;
    Emitter emitter = comet();
    emitter.spawn = {.bursts = {{.count = ribbons}}};
    emitter.birth.shape = LineShape{.from = {0, -40, 0}, .to = {0, 40, 0}};
    emitter.birth.places = ribbons;
    emitter.birth.lifetime = Range(1.25F);
    emitter.look.blend = Blend::additive();
    const auto rowsBetween = [](double tail, double head) {
        return [=](dvec2 p) {
            return bandBetween(tail, head)({p.x, p.y - 20 * std::clamp(std::round(p.y / 20), -2.0, 2.0)});
        };
    };
    play(emitter);
    // They are young, whole with the head between two points and then on one, running out, and gone.
    double now = 0;
    for (const double time : {0.2, 0.9, 1.0, 1.5, 1.75}) {
        advance(time - std::exchange(now, time));
        const double head = -50 + 80 * std::min(time, 1.25);
        EXPECT_TRUE(draw().matches(rowsBetween(-50 + 80 * std::max(time - 0.5, 0.0), head), 1)) << time;
    }

    play(emitter);
    advance(0.5);
    finishGpu();
    takeGlTraffic();
    draw();
    const std::size_t points = emitter.look.ribbon->segments + 2;
    const std::size_t verticesOfSprite = 3;
    EXPECT_LE(takeGlTraffic().mostUnflushedVertices, ribbons * (2 * (points + 1) + verticesOfSprite));
}

TEST_P(Ribbons, KeepOneBrightnessThroughABounceAndATightTurn) {
    for (const float sideways : {0.0F, 12.0F, 45.0F}) {
        Emitter emitter = launched({-sideways, 40, 0}, {sideways, 0, 0});
        emitter.motion = {.gravity = {0, -300, 0},
                          .colliders = {PlaneCollider{{0, -40, 0}, {0, 1, 0}, {.bounce = 0.8F}}}};
        emitter.look = {
            .size = 0, .color = Color(1, 1, 1, 0.5F), .ribbon = Ribbon{.duration = 2, .segments = 32, .width = 14}};
        const Picture picture = render(emitter, 1.8);
        EXPECT_TRUE(picture.matches([&](dvec2 p) { return dvec3(std::min(picture.at(p.x, p.y).r, 0.5)); }, 1))
            << sideways;
        // It has no holes along the path either.
        emitter.look.ribbon.reset();
        for (int i = 4; i < 35; ++i) {
            const vec3 passed = only(simulate(emitter, i * 0.05)).position;
            EXPECT_TRUE(isColor(picture.at(passed.x, passed.y), dvec3(0.5))) << sideways << " at " << i;
        }
    }
}

TEST_P(Ribbons, RunOutAfterTheDeath) {
    Emitter emitter = comet();
    emitter.birth.lifetime = Range(0.9F);
    const InstanceId instance = play(emitter);
    advance(1.2, atFps(24));
    EXPECT_TRUE(draw().matches(bandBetween(6, 22), 1));
    EXPECT_FALSE(engine().finished(instance));
    advance(0.25, atFps(24));
    EXPECT_EQ(draw().light(), 0);
    EXPECT_TRUE(engine().finished(instance));
}

TEST_P(Ribbons, ChangeWidthAndColorFromHeadToTail) {
    Emitter emitter = comet();
    emitter.look.color = Color(1, 1, 0.5F, 1);
    emitter.look.ribbon->width = fromTo(20.0F, 4.0F);
    emitter.look.ribbon->color = fromTo(Color(1, 0, 1, 1), Color(0, 1, 1, 1));
    const auto expected = [](dvec2 p) -> std::optional<dvec3> {
        const double way = (38 - p.x) / 40;
        const double inside = std::lerp(10, 2, way) - std::abs(p.y);
        if (way < 0 || way > 1 || inside < -1) return dvec3(0);
        if (inside < 1) return {};
        return dvec3(1 - way, way, 0.5);
    };
    EXPECT_TRUE(render(emitter, 1.1).matches(expected, 1));
}

TEST_P(Ribbons, FollowACurveAtAnyFrameRate) {
    const auto upperHalfOfARing = [](dvec2 p) -> std::optional<dvec3> {
        const double inside = std::min(5 - std::abs(glm::length(p) - 50), p.y);
        if (std::abs(inside) < 1) return {};
        return dvec3(inside > 0 ? 1 : 0);
    };
    std::optional<Picture> first;
    for (const Stepping& stepping : {atFps(24), atFps(240), jittered, inOneStep}) {
        const InstanceId instance = play(circlingComet());
        advance(1, stepping);
        const Picture picture = draw();
        engine().kill(instance);
        EXPECT_TRUE(picture.matches(upperHalfOfARing, 1)) << stepping;
        if (!first) first = picture;
        // A vertex may snap to the next 256th of a pixel, and the colour round the other way.
        EXPECT_TRUE(picture.matches(*first, 2)) << stepping;
    }
}

TEST_P(Ribbons, OfChildrenStartAtTheirBirth) {
    Effect effect = effectOf(launched({0, -30, 0}, {0, 30, 0}));
    effect.emitters[0].birth.lifetime = Range(1);
    Emitter& child = addChildren(effect, {.count = 1}, 5);
    child.birth.velocity = vec3(80, 0, 0);
    child.look = comet().look;
    EXPECT_TRUE(render(effect, 1.2).matches(bandBetween(0, 16), 1));
    EXPECT_TRUE(render(effect, 1.7).matches(bandBetween(16, 56), 1));
}

TEST_P(Ribbons, OfATrailDoNotJoinUpWhenItsSlotsAreReused) {
    Effect effect = effectOf(launched({-50, -400, 0}, {0, 200, 0}));
    effect.emitters[0].look.size = 0;
    Emitter& child = addChildren(effect, {.on = Trigger::Life, .rate = 1}, 0.3F);
    child.birth.velocity = vec3(80, 0, 0);
    child.look = comet().look;
    play(must(engine().load(effect)));
    advance(2.2, atFps(24));
    EXPECT_TRUE(draw().matches(bandBetween(-50, -34), 1));
}

TEST_P(Ribbons, OfAStreamInManyInstancesEachCoverTheirOwnPath) {
    Emitter emitter = comet();
    emitter.spawn = {.rate = 1};
    emitter.birth.lifetime = Range(1.25F);
    const EffectId effect = load(emitter);
    for (int i = -2; i <= 2; ++i) play(effect, {.worldFromLocal = placedAt({0, 20 * i, 0})});
    advance(4.2, atFps(24));
    const auto expected = [](dvec2 p) {
        const dvec2 inRow(p.x, p.y - 20 * std::clamp(std::round(p.y / 20), -2.0, 2.0));
        return bandBetween(-50, -34)(inRow) + bandBetween(6, 46)(inRow);
    };
    EXPECT_TRUE(draw().matches(expected, 1));
}

}  // namespace
}  // namespace spindrift::test
