#include "effect/refusal.hpp"

#include <spindrift/effect.hpp>
#include <spindrift/limits.hpp>

namespace spindrift::test {
namespace {

/// Emitters "g0", "g1" and so on, each born at the deaths of the one before.
Effect family(std::size_t generations, std::uint32_t children = 2) {
    Effect effect{.emitters = {{.name = "g0", .spawn = {.rate = 1}}}};
    while (effect.emitters.size() < generations) {
        const SpawnFrom from{.emitter = effect.emitters.back().name, .count = children};
        effect.emitters.push_back({.name = "g" + std::to_string(effect.emitters.size()), .spawn = {.from = from}});
    }
    return effect;
}

Effect descendedFrom(const SpawnFrom& from) {
    Effect effect = family(2);
    effect.emitters[1].spawn.from = from;
    return effect;
}

Status validateMorph(Emitter emitter, std::size_t targets = 2) {
    const MeshShape point{.file = {.data = std::make_shared<Mesh>(Mesh{.positions = {{1, 2, 3}}})}};
    emitter.motion.morph = Morph{.targets = std::vector<MorphTarget>(targets, point)};
    return validate({.emitters = {emitter}});
}

TEST(SubEmitterRules, NeedsAParentThatExists) {
    EXPECT_TRUE(
        refused(validate(descendedFrom({.emitter = "rocket"})), "emitters[1].spawn.from.emitter", "\"rocket\""));
    EXPECT_TRUE(refused(validate(descendedFrom({})), "emitters[1].spawn.from.emitter", "is required"));
}

TEST(SubEmitterRules, NamesTheMembersOfACycleButNotTheirDescendants) {
    EXPECT_TRUE(refused(validate(descendedFrom({.emitter = "g1"})), "emitters[1].spawn.from.emitter", "cycle"));

    Effect effect = family(3);
    effect.emitters[0].spawn = {.from = SpawnFrom{.emitter = "g1", .count = 1}};
    EXPECT_EQ(validate(effect).message(),
              "emitters[0].spawn.from.emitter: makes a cycle: \"g0\" from \"g1\" from \"g0\"\n"
              "emitters[1].spawn.from.emitter: makes a cycle: \"g1\" from \"g0\" from \"g1\"");
}

TEST(SubEmitterRules, LimitsTheGenerations) {
    EXPECT_EQ(validate(family(limits::generations)).message(), "");
    EXPECT_TRUE(refused(validate(family(limits::generations + 1)), "emitters[8].spawn.from.emitter", "9 generations",
                        ErrorCode::LimitExceeded));
}

TEST(SubEmitterRules, NamesTheGenerationThatRunsAway) {
    EXPECT_EQ(validate(family(3, 1000)).message(), "");
    EXPECT_TRUE(refused(validate(family(4, 1000)), "emitters[3].spawn.from.count", "\"g3\" runs away",
                        ErrorCode::LimitExceeded));
}

TEST(SubEmitterRules, RefusesAnImmortalTrailOfAnImmortalParent) {
    Effect effect = descendedFrom({.emitter = "g0", .on = Trigger::Life, .rate = 10});
    effect.emitters[0].birth.lifetime = Forever{};
    EXPECT_EQ(validate(effect).message(), "");
    effect.emitters[1].birth.lifetime = Forever{};
    EXPECT_TRUE(refused(validate(effect), "emitters[1].spawn.from.rate", "bounded lifetime", ErrorCode::LimitExceeded));
}

TEST(SubEmitterRules, CountsTheRecordsOfRibbons) {
    Effect effect = family(3, 1000);
    effect.emitters[2].look.ribbon = Ribbon{.segments = limits::ribbonSegments};
    EXPECT_TRUE(refused(validate(effect), "emitters[2].look.ribbon.segments", "runs away", ErrorCode::LimitExceeded));
}

TEST(SubEmitterRules, RefusesKeysThatWouldHaveNoEffect) {
    EXPECT_TRUE(refused(validate(descendedFrom({.emitter = "g0", .rate = 5})), "emitters[1].spawn.from.rate", "life"));
    EXPECT_TRUE(refused(validate(descendedFrom({.emitter = "g0", .on = Trigger::Life, .count = 5})),
                        "emitters[1].spawn.from.count", "give a rate"));
    Effect effect = family(2);
    effect.emitters[1].spawn.rate = 1;
    EXPECT_TRUE(refused(validate(effect), "emitters[1].spawn.from", "schedule"));
}

TEST(MorphRules, NeedTwoTargets) {
    EXPECT_EQ(validateMorph({.motion = {.orbit = Orbit{}}}).message(), "");
    EXPECT_TRUE(refused(validateMorph({}, 1), "emitters[0].motion.morph.targets", "2"));
}

TEST(MorphRules, RefuseWhatElseWouldMoveTheParticles) {
    const std::pair<std::string, Emitter> conflicts[] = {
        {"birth.follow", {.birth = {.follow = FollowPointer{}}}},
        {"birth.shape", {.birth = {.shape = SphereShape{}}}},
        {"birth.speed", {.birth = {.speed = Range{1}}}},
        {"motion.gravity", {.motion = {.gravity = {0, -1, 0}}}},
        {"motion.wind", {.motion = {.wind = {1, 0, 0}}}},
        {"motion.orbit.pulse", {.motion = {.orbit = Orbit{.pulse = Pulse{}}}}},
    };
    for (const auto& [key, emitter] : conflicts) {
        EXPECT_TRUE(refused(validateMorph(emitter), "emitters[0]." + key, "motion.morph"));
    }
}

}  // namespace
}  // namespace spindrift::test
