#include "compiler/parameters.hpp"

#include "compiler/compile.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace spindrift {
namespace {

/// An instance's parameters of an emitter that has one binding, to the parameter "p".
class Bound {
public:
    explicit Bound(const std::string& key, BindMode mode = BindMode::Set)
        : effect_(compile({.emitters = {{.spawn = {.rate = 10, .bursts = {{.count = 4}, {.count = 5}}},
                                         .bind = {{"p", key, mode}}}}})),
          overrides_(effect_) {}

    bool set(const ParameterValue& value) { return static_cast<bool>(overrides_.set(effect_, "p", value)); }
    const EmitterValues& values() const { return overrides_.viewOf(effect_)[0].values; }

private:
    CompiledEffect effect_;
    ParameterOverrides overrides_;
};

EmitterValues valuesWith(const std::string& key, BindMode mode, const ParameterValue& value) {
    Bound bound(key, mode);
    EXPECT_TRUE(bound.set(value)) << key;
    return bound.values();
}

TEST(ParameterOverrides, SetMultiplyOrAdd) {
    EXPECT_EQ(valuesWith("spawn.rate", BindMode::Set, 3.0F).spawn.rate, 3);
    EXPECT_EQ(valuesWith("spawn.rate", BindMode::Multiply, 3.0F).spawn.rate, 30);
    EXPECT_EQ(valuesWith("spawn.rate", BindMode::Add, 3.0F).spawn.rate, 13);
}

TEST(ParameterOverrides, RoundACountAndLeaveItsNeighbours) {
    const EmitterValues values = valuesWith("spawn.bursts[1].count", BindMode::Multiply, 1.5F);
    EXPECT_EQ(values.spawn.bursts[0].count, 4U);
    EXPECT_EQ(values.spawn.bursts[1].count, 8U);
}

TEST(ParameterOverrides, SpreadANumberOverComponentsAndEnds) {
    EXPECT_EQ(valuesWith("motion.gravity", BindMode::Set, 2.0F).settings.motion.gravity, glm::vec3(2));
    EXPECT_EQ(valuesWith("motion.gravity", BindMode::Set, glm::vec2(1, 2)).settings.motion.gravity, glm::vec3(1, 2, 0));
    EXPECT_EQ(valuesWith("birth.speed", BindMode::Add, 2.0F).settings.birth.speed, glm::vec2(2, 2));
    EXPECT_EQ(valuesWith("birth.speed.max", BindMode::Add, 2.0F).settings.birth.speed, glm::vec2(0, 2));
}

TEST(ParameterOverrides, RefuseAValueOutOfRange) {
    Bound rate("spawn.rate", BindMode::Add);
    EXPECT_FALSE(rate.set(-11.0F));
    EXPECT_FALSE(rate.set(std::numeric_limits<float>::quiet_NaN()));
    EXPECT_EQ(rate.values().spawn.rate, 10);
    EXPECT_FALSE(Bound("birth.direction").set(0.0F));
}

}  // namespace
}  // namespace spindrift
