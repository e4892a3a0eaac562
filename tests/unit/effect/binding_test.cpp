#include "effect/binding.hpp"

#include "effect/refusal.hpp"

#include <spindrift/effect.hpp>
#include <spindrift/limits.hpp>

#include <gtest/gtest.h>

#include <limits>
#include <string>

namespace spindrift::test {
namespace {

Emitter bursting() {
    Emitter emitter;
    emitter.spawn.rate = 10;
    emitter.spawn.bursts = {{.count = 4}, {.count = 5}};
    return emitter;
}

Status validateBinding(const std::string& key, const std::string& parameter = "p") {
    Emitter emitter = bursting();
    emitter.bind = {{parameter, key}};
    return validate({.emitters = {emitter}});
}

bool fits(Emitter& emitter, const Binding& binding, const ParameterValue& value) {
    Report report;
    applyBinding(emitter, binding, value, report);
    return report.errors().empty();
}

Emitter bound(const std::string& key, BindMode mode, const ParameterValue& value) {
    Emitter emitter = bursting();
    EXPECT_TRUE(fits(emitter, {"p", key, mode}, value)) << key;
    return emitter;
}

TEST(Binding, NamesNumbersVectorsAndColours) {
    for (const char* key : {"spawn.rate", "spawn.bursts[1].count", "birth.speed", "birth.speed.max", "birth.lifetime",
                            "motion.gravity", "look.color", "look.size.start"}) {
        EXPECT_EQ(validateBinding(key).message(), "") << key;
    }
}

TEST(Binding, RefusesAKeyThatTheEmitterLacks) {
    for (const char* key : {"", "birth.sped", "spawn.rate.", "spawn.bursts[2].count", "spawn.bursts[-1].count",
                            "spawn.bursts[0.count", "birth.shape.radius", "look.ribbon.width"}) {
        EXPECT_TRUE(refused(validateBinding(key), "emitters[0].bind[0].key", "names nothing", ErrorCode::UnknownKey))
            << key;
    }
}

TEST(Binding, RefusesWhatAnInstanceCannotChange) {
    for (const char* key : {"name", "birth", "birth.outward", "spawn.bursts", "spawn.duration"}) {
        EXPECT_TRUE(refused(validateBinding(key), "emitters[0].bind[0].key", "is not a number")) << key;
    }
    EXPECT_TRUE(refused(validateBinding("look.sprite"), "emitters[0].bind[0].key", "shared by all instances"));
    EXPECT_TRUE(refused(validateBinding("spawn.rate", ""), "emitters[0].bind[0].parameter", "is required"));
}

TEST(Binding, RefusesTooMany) {
    Emitter emitter;
    emitter.bind.assign(limits::bindings + 1, {"p", "spawn.rate"});
    EXPECT_TRUE(refused(validate({.emitters = {emitter}}), "emitters[0].bind", "64", ErrorCode::LimitExceeded));
}

TEST(Binding, SetsMultipliesOrAdds) {
    EXPECT_EQ(bound("spawn.rate", BindMode::Set, 3.0F).spawn.rate, 3);
    EXPECT_EQ(bound("spawn.rate", BindMode::Multiply, 3.0F).spawn.rate, 30);
    EXPECT_EQ(bound("spawn.rate", BindMode::Add, 3.0F).spawn.rate, 13);
}

TEST(Binding, RoundsACountAndLeavesItsNeighbours) {
    const Emitter emitter = bound("spawn.bursts[1].count", BindMode::Multiply, 1.5F);
    EXPECT_EQ(emitter.spawn.bursts[0].count, 4U);
    EXPECT_EQ(emitter.spawn.bursts[1].count, 8U);
}

TEST(Binding, SpreadsANumberOverComponentsAndEnds) {
    EXPECT_EQ(bound("motion.gravity", BindMode::Set, 2.0F).motion.gravity, glm::vec3(2));
    EXPECT_EQ(bound("motion.gravity", BindMode::Set, glm::vec2(1, 2)).motion.gravity, glm::vec3(1, 2, 0));
    EXPECT_EQ(bound("birth.speed", BindMode::Add, 2.0F).birth.speed, Range(2));
    EXPECT_EQ(bound("birth.speed.max", BindMode::Add, 2.0F).birth.speed, Range(0, 2));
}

TEST(Binding, RefusesAValueOutOfRange) {
    Emitter emitter = bursting();
    EXPECT_FALSE(fits(emitter, {"p", "spawn.rate", BindMode::Add}, -11.0F));
    EXPECT_FALSE(fits(emitter, {"p", "spawn.rate"}, std::numeric_limits<float>::quiet_NaN()));
    EXPECT_EQ(emitter.spawn.rate, 10);
    EXPECT_FALSE(fits(emitter, {"p", "birth.direction"}, 0.0F));
}

}  // namespace
}  // namespace spindrift::test
