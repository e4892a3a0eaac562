#include "effect/refusal.hpp"

#include <spindrift/effect.hpp>
#include <spindrift/limits.hpp>

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace spindrift::test
