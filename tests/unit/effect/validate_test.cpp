#include "effect/refusal.hpp"

#include <spindrift/effect.hpp>
#include <spindrift/limits.hpp>

#include <limits>

namespace spindrift::test {
namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr ErrorCode pastLimit = ErrorCode::LimitExceeded;

Status check(const Emitter& emitter) {
    return validate({.emitters = {emitter}});
}

testing::AssertionResult refusedAt(const Emitter& emitter, const std::string& path, std::string_view words,
                                   ErrorCode code = ErrorCode::InvalidValue) {
    return refused(check(emitter), "emitters[0]." + path, words, code);
}

TEST(Validate, AcceptsWhatIsOddButMeaningful) {
    EXPECT_EQ(check({}).message(), "");
    EXPECT_EQ(check({.birth = {.speed = -3.0F, .lifetime = Range(-1, 1)},
                     .motion = {.orbit = Orbit{.pulse = Pulse{.amount = 0.9F}, .radius = Value(-2)}},
                     .look = {.size = {-1, 1}, .color = {Color(9), Color(0)}}})
                  .message(),
              "");
    EXPECT_EQ(check({.birth = {.direction = {0, 1e-42F, 0}, .fanNormal = glm::vec3(3e38F, 0, 3e38F)}}).message(), "");
}

TEST(Validate, NamesTheKeyOfABadNumber) {
    EXPECT_TRUE(refusedAt({.birth = {.speed = {notANumber, 1}}}, "birth.speed.min", "finite"));
    EXPECT_TRUE(refusedAt({.birth = {.spread = 181}}, "birth.spread", "at most 180"));
    EXPECT_TRUE(refusedAt({.motion = {.gravity = {0, infinity, 0}}}, "motion.gravity[1]", "finite"));
    EXPECT_TRUE(refusedAt({.motion = {.drag = -1.0F}}, "motion.drag", "at least 0"));
    EXPECT_TRUE(refusedAt({.motion = {.orbit = Orbit{.pulse = Pulse{.period = 0}}}}, "motion.orbit.pulse.period",
                          "more than 0"));
    EXPECT_TRUE(refusedAt({.birth = {.direction = glm::vec3(0)}}, "birth.direction", "zero"));
    EXPECT_TRUE(refusedAt({.look = {.sizeUnit = static_cast<SizeUnit>(7)}}, "look.sizeUnit", "enumerators"));
}

TEST(Validate, HoldsTheLimitsExactly) {
    EXPECT_TRUE(
        check({.capacity = limits::particlesPerEmitter, .spawn = {.rate = 1e9}, .birth = {.lifetime = Range(43200)}}));
    EXPECT_TRUE(refusedAt({.capacity = limits::particlesPerEmitter + 1}, "capacity", "67108864", pastLimit));
    EXPECT_TRUE(refusedAt({.spawn = {.rate = 1e9 + 1}}, "spawn.rate", "1000000000", pastLimit));
    EXPECT_TRUE(refusedAt({.spawn = {.period = 1e-4}}, "spawn.period", "0.001", pastLimit));
    EXPECT_TRUE(refusedAt({.birth = {.lifetime = Range(1, 43201)}}, "birth.lifetime.max", "43200", pastLimit));
    EXPECT_TRUE(refused(validate({}), "emitters", "at least 1"));
    EXPECT_TRUE(refused(validate({.emitters = std::vector<Emitter>(257)}), "emitters", "256", pastLimit));
}

TEST(Validate, ChecksRangesAndCurves) {
    EXPECT_TRUE(refusedAt({.birth = {.speed = {2, 1}}}, "birth.speed", "min is more"));
    EXPECT_TRUE(refusedAt({.birth = {.velocity = {{0, 1, 0}, {1, 0, 1}}}}, "birth.velocity", "component"));
    Emitter emitter;
    Value& drag = emitter.motion.drag;
    drag.end = Range(-1, 1);
    EXPECT_TRUE(refusedAt(emitter, "motion.drag.end.min", "at least 0"));
    drag.end.reset();
    drag.overLife = {{0, 1}, {0.5F, 1}, {0.5F, 0}};
    EXPECT_TRUE(check(emitter));
    drag.overLife = {{0.6F, 1}, {0.5F, 1}};
    EXPECT_TRUE(refusedAt(emitter, "motion.drag.overLife[1]", "in order"));
    drag.overLife = {{1.5F, 1}};
    EXPECT_TRUE(refusedAt(emitter, "motion.drag.overLife[0][0]", "at most 1"));
    drag.overLife = {{0, -1}};
    EXPECT_TRUE(refusedAt(emitter, "motion.drag.overLife[0][1]", "at least 0"));
    drag.overLife.assign(limits::stops + 1, {});
    EXPECT_TRUE(refusedAt(emitter, "motion.drag.overLife", "64", pastLimit));
}

TEST(Validate, ChecksFieldsAgainstEachOther) {
    const glm::vec3 down(0, -2, 0);
    EXPECT_TRUE(refusedAt({.birth = {.shape = SphereShape{1, 2}}}, "birth.shape.innerRadius", "radius"));
    EXPECT_TRUE(refusedAt({.birth = {.fanNormal = down}}, "birth.direction", "parallel"));
    EXPECT_TRUE(check({.birth = {.outward = true, .fanNormal = down}}));
    EXPECT_TRUE(refusedAt({.birth = {.shape = ClustersShape{{{.weight = 0}}}}}, "birth.shape.clusters", "weight"));
    EXPECT_TRUE(refusedAt({.birth = {.shape = ClustersShape{{Cluster{}}, down}}}, "birth.shape.clusters[0].direction",
                          "parallel"));
    EXPECT_TRUE(refusedAt({.spawn = {.bursts = {{.cycles = 2}}}}, "spawn.bursts[0].cycles", "interval"));
    EXPECT_TRUE(refusedAt({.look = {.blend = {.destination = BlendFactor::SourceAlphaSaturate}}},
                          "look.blend.destination", "source"));
    EXPECT_TRUE(
        refused(validate({{.camera = PreviewCamera{.fov = 9.0F, .width = 1.0F}}, {{}}}), "preview.camera", "only one"));
    EXPECT_TRUE(refused(validate({.emitters = {{}, {}, {"a"}, {"a"}}}), "emitters[3].name", "emitters[2]"));
}

TEST(Validate, ChecksAnImage) {
    const auto with = [](const Image& image) {
        return Emitter{.look = {.sprite = ImageSprite{{.data = std::make_shared<Image>(image)}}}};
    };
    EXPECT_TRUE(check(with({1, 1, {1, 2, 3, 4}})));
    EXPECT_TRUE(refusedAt(with({2, 1, {1, 2, 3, 4}}), "look.sprite.file", "8 bytes"));
    EXPECT_TRUE(refusedAt(with({0, 1}), "look.sprite.file", "no pixels"));
    EXPECT_TRUE(refusedAt(with({8193, 1}), "look.sprite.file", "8192", pastLimit));
    EXPECT_TRUE(refusedAt({.look = {.sprite = ImageSprite{{"a.png"}}}}, "look.sprite.file", "a.png"));
}

TEST(Validate, NeedsABoundOnAnApex) {
    const auto rising = [](const Motion& motion) { return Emitter{.birth = {.lifetime = Apex{}}, .motion = motion}; };
    const glm::vec3 gravity(0, -10, 0);
    Value growing(1);
    growing.end = 2.0F;
    EXPECT_TRUE(refusedAt(rising({}), "birth.lifetime", "gravity"));
    EXPECT_TRUE(check(rising({gravity, {9, 4, 0}, {0, 2}})));
    EXPECT_TRUE(check(rising({.gravity = gravity, .orbit = Orbit{}})));
    for (const Motion& motion : {Motion{gravity, {0, 5, 0}, {0, 2}}, Motion{.gravity = gravity, .drag = growing},
                                 Motion{gravity, {1, 0, 0}, {0, 1}, Orbit{}}}) {
        Emitter emitter = rising(motion);
        EXPECT_TRUE(refusedAt(emitter, "birth.maxLifetime", "required"));
        emitter.birth.maxLifetime = 5.0F;
        EXPECT_TRUE(check(emitter));
    }
}

TEST(Validate, RefusesEmittersThatAreTooLargeTogether) {
    const Emitter full{.spawn = {.rate = limits::particlesPerEmitter}};
    EXPECT_TRUE(validate({.emitters = {full, full}}));
    EXPECT_TRUE(refused(validate({.emitters = {full, full, full}}), "emitters", "134217728", pastLimit));
}

TEST(Validate, RefusesAScheduleThatOverfillsThePool) {
    const Burst large{.count = 40'000'000};
    const Burst later{.time = 2, .count = large.count};
    EXPECT_TRUE(check({.spawn = {.rate = limits::particlesPerEmitter}}));
    EXPECT_TRUE(refusedAt({.spawn = {.rate = 1e8}}, "spawn.rate", "100000000 particles", pastLimit));
    EXPECT_TRUE(check({.spawn = {.rate = 1e8, .duration = 0.1}}));
    EXPECT_TRUE(check({.spawn = {.rate = 1e8}, .birth = {.lifetime = Forever{}}}));
    EXPECT_TRUE(check({.spawn = {.rate = 1e8}, .birth = {.maxLifetime = 0.5F}}));
    EXPECT_TRUE(check({.spawn = {.bursts = {large, later}}}));
    EXPECT_TRUE(refusedAt({.spawn = {.bursts = {later, later}}}, "spawn.bursts", "80000000", pastLimit));
    EXPECT_TRUE(refusedAt({.spawn = {.bursts = {large}, .period = 0.5}}, "spawn.bursts", "80000000", pastLimit));
    EXPECT_TRUE(check({.spawn = {.bursts = {later, later}, .period = 1.0}}));
    EXPECT_TRUE(refusedAt({.spawn = {.bursts = {{0, 1'000'000, 0.01}}}}, "spawn.bursts", "capacity", pastLimit));
    EXPECT_TRUE(check({.spawn = {.bursts = {{0, 1'000'000, 0.01, 50}}}}));
    EXPECT_TRUE(
        refusedAt({.spawn = {.bursts = {{.count = 70'000'000}}}}, "spawn.bursts[0].count", "capacity", pastLimit));
    EXPECT_TRUE(check({.capacity = 10, .spawn = {.bursts = {{.count = 70'000'000}}}}));
}

TEST(Validate, ReportsEveryProblemUpToACap) {
    const Emitter bad{.spawn = {.rate = -1}, .birth = {.spread = -1}};
    EXPECT_EQ(check(bad).errors().size(), 2U);
    const Status many = validate({.emitters = std::vector<Emitter>(200, bad)});
    ASSERT_EQ(many.errors().size(), 101U);
    EXPECT_EQ(many.errors().back().code, pastLimit);
}

}  // namespace
}  // namespace spindrift::test
