#include "harness/harness.hpp"

#include <map>
#include <tuple>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Parameters);

/// Makes one square that starts at (1, 2, 3). Every test starts from it, so that they share their shaders.
Emitter boundSquare(std::vector<Binding> bind) {
    Emitter emitter = spriteOf(SquareSprite{}, 10);
    emitter.birth.position = {1, 2, 3};
    emitter.bind = std::move(bind);
    return emitter;
}

TEST_P(Parameters, EachModeTakesANumberOrAVector) {
    const vec3 old(1, 2, 3);
    const std::array<std::tuple<BindMode, vec3, vec3>, 3> modes{{{BindMode::Set, vec3(2), tilted},
                                                                 {BindMode::Multiply, old * 2.0F, old * tilted},
                                                                 {BindMode::Add, old + 2.0F, old + tilted}}};
    for (const auto& [mode, byNumber, byVector] : modes) {
        const EffectId effect = load(boundSquare({{"p", "birth.position", mode}}));
        const std::array instances{play(effect), play(effect), play(effect)};
        ASSERT_TRUE(engine().setParameter(instances[0], "p", 2.0F));
        ASSERT_TRUE(engine().setParameter(instances[2], "p", 9.0F));
        ASSERT_TRUE(engine().setParameter(instances[2], "p", tilted));
        advance(0);
        EXPECT_EQ(only(read(instances[0])).position, byNumber);
        EXPECT_EQ(only(read(instances[1])).position, old);
        EXPECT_EQ(only(read(instances[2])).position, byVector);
    }
}

TEST_P(Parameters, EachInstanceIsAsTheEffectEditedToItsValues) {
    Emitter emitter = swarm();
    emitter.spawn.bursts = {{.time = 0.5, .count = 4}};
    for (const char* key : {"spawn.rate", "spawn.bursts[0].count", "birth.lifetime", "birth.speed", "motion.gravity",
                            "motion.drag", "motion.orbit.speed"}) {
        emitter.bind.push_back({"power", key, BindMode::Multiply});
    }
    const EffectId effect = load(emitter);
    std::map<float, InstanceId> instances;
    for (const float power : {0.25F, 0.5F, 2.0F}) {
        ASSERT_TRUE(engine().setParameter(instances[power] = play(effect), "power", power));
    }
    advance(3, atFps(8));
    std::map<float, Particles> overridden;
    for (const auto& [power, instance] : instances) overridden[power] = read(instance);
    engine().unload(effect);

    for (const auto& [power, particles] : overridden) {
        Emitter edited = swarm();
        edited.spawn = {.rate = emitter.spawn.rate * power,
                        .bursts = {{.time = 0.5, .count = static_cast<std::uint32_t>(4 * power)}}};
        edited.motion.gravity *= power;
        for (Range* range : {&std::get<Range>(edited.birth.lifetime), &edited.birth.speed, &edited.motion.drag.start,
                             &edited.motion.orbit->speed.start}) {
            *range = {range->min * power, range->max * power};
        }
        EXPECT_TRUE(areSame(particles, simulate(edited, 3, atFps(8)), steppingTolerance)) << power;
    }
}

TEST_P(Parameters, TheLookOfTheLivingChangesAndComesBackWithNoCompiling) {
    const EffectId effect = load(boundSquare({{"size", "look.size"}, {"color", "look.color"}}));
    const InstanceId killed = play(effect);
    const InstanceId left = play(effect, {placedAt({-30, 0, 0})});
    const InstanceId right = play(effect, {placedAt({30, 0, 0})});
    advance(1);
    takeGlTraffic();
    ASSERT_TRUE(engine().setParameter(killed, "size", 50.0F));
    ASSERT_TRUE(engine().setParameter(left, "size", 20.0F));
    ASSERT_TRUE(engine().setParameter(right, "color", vec3(0, 0.5F, 1)));
    advance(0);
    engine().kill(killed);
    EXPECT_NEAR(draw().light(), 400, 1);
    EXPECT_TRUE(isColor(draw().at(30, 0), {0, 0.5, 1}));

    ASSERT_TRUE(engine().setParameter(left, "size", std::nullopt));
    advance(0);
    EXPECT_NEAR(draw().light(), 100, 1);
    EXPECT_TRUE(isColor(draw().at(30, 0), {0, 0.5, 1}));
    EXPECT_EQ(takeGlTraffic().links, 0U);
}

TEST_P(Parameters, AnUnboundNameOrAValueOutOfRangeIsRefusedAndTheLastValueStands) {
    const InstanceId instance = play(boundSquare({{"p", "birth.position"}, {"p", "spawn.bursts[0].count"}}));
    ASSERT_TRUE(engine().setParameter(instance, "p", 2.0F));
    EXPECT_FALSE(engine().setParameter(instance, "q", 1.0F));
    for (const float bad : {-1.0F, 1e30F, std::nanf("")}) EXPECT_FALSE(engine().setParameter(instance, "p", bad));
    advance(0);
    EXPECT_EQ(read(instance).size(), 2U);
    EXPECT_TRUE(lieAt(
        read(instance), [](const Particle&) { return dvec3(2); }, 0));
}

TEST_P(Parameters, ApplyToTheNewValuesAfterAnEdit) {
    Emitter emitter = boundSquare({{"size", "look.size", BindMode::Multiply}});
    const EffectId effect = load(emitter);
    must(engine().setParameter(play(effect), "size", 2.0F));
    advance(1);
    emitter.look.size = 4;
    edit(effect, emitter);
    EXPECT_NEAR(draw().light(), 64, 1);
    emitter.bind[0].parameter = "other";
    edit(effect, emitter);
    EXPECT_NEAR(draw().light(), 16, 1);
}

TEST_P(Parameters, OneThatAnEditPutsOutOfRangeIsDroppedAndBlocksNoOther) {
    Emitter emitter = boundSquare({{"size", "look.size"}, {"less", "spawn.rate", BindMode::Add}});
    emitter.spawn.rate = 5;
    const EffectId effect = load(emitter);
    const InstanceId instance = play(effect);
    ASSERT_TRUE(engine().setParameter(instance, "less", -5.0F));
    emitter.spawn.rate = 0;
    edit(effect, emitter);
    EXPECT_TRUE(engine().setParameter(instance, "size", 20.0F));
    advance(1);
    EXPECT_NEAR(draw().light(), 400, 1);
}

TEST_P(Parameters, ReachChildrenThroughTheirParentsLifetime) {
    Effect effect = effectOf(launched({0, 0, 0}, {1, 0, 0}));
    effect.emitters[0].birth.lifetime = Range(1);
    addChildren(effect, {.count = 2}, 5);
    effect.emitters[0].bind = {{"life", "birth.lifetime"}};
    const InstanceId instance = play(must(engine().load(effect)));
    ASSERT_TRUE(engine().setParameter(instance, "life", 3.0F));
    advance(7, atFps(4));
    effect.emitters[0].birth.lifetime = Range(3);
    EXPECT_TRUE(pairOff(read(instance), emitterTreeAt(effect, {0}, 7)));
}

}  // namespace
}  // namespace spindrift::test
