#include "effect/schema.hpp"

#include <spindrift/io.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <random>

namespace spindrift::test {
namespace {

using schema::as;
using schema::Kind;

/// Changes one random part of an object. It is led by the tables, so a new field is covered without a word here.
class Mutator {
public:
    explicit Mutator(unsigned seed) : random_(seed) {}

    void mutate(const schema::Type& type, void* object) {
        if (!type.presets.empty() && below(2) == 0) {
            type.presets[below(type.presets.size())].apply(object);
        } else if (!type.fields.empty()) {
            const schema::Field& field = type.fields[below(type.fields.size())];
            mutate(*field.type, field.in(object));
        } else if (type.element != nullptr) {
            const std::size_t size = type.size(object);
            const bool grow = size == 0 || (size < 3 && below(20) == 0);
            mutate(*type.element, grow ? type.append(object) : const_cast<void*>(type.item(object, below(size))));
        } else if (!type.alternatives.empty()) {
            void* value = below(4) == 0 ? type.select(object, below(type.alternatives.size()))
                                        : const_cast<void*>(type.selected(object));
            mutate(*type.alternatives[type.index(object)], value);
        } else {
            mutateLeaf(type, object);
        }
    }

private:
    void mutateLeaf(const schema::Type& type, void* object) {
        constexpr std::array texts{"", "a", "\"quoted\" \\ // \n\t\x01", "火花"};
        if (type.kind == Kind::Bool) as<bool>(object) = below(2) == 0;
        if (type.kind == Kind::Float) as<float>(object) = static_cast<float>(number());
        if (type.kind == Kind::Double) as<double>(object) = number();
        if (type.kind == Kind::Count) as<std::uint32_t>(object) = static_cast<std::uint32_t>(below(1U << 26U));
        if (type.kind == Kind::Text) as<std::string>(object) = texts[below(texts.size())];
        if (type.kind == Kind::Enum) type.select(object, below(type.names.size()));
        if (type.components > 0) static_cast<float*>(object)[below(type.components)] = static_cast<float>(number());
    }

    double number() {
        const double unit = std::ldexp(random_(), -32);
        const std::array choices{0.0,
                                 1.0,
                                 unit,
                                 -unit,
                                 unit * 200,
                                 std::floor(unit * 256) / 255,
                                 std::ldexp(unit, static_cast<int>(below(270)) - 145)};
        return choices[below(choices.size())];
    }

    std::size_t below(std::size_t count) { return random_() % count; }

    std::mt19937 random_;
};

testing::AssertionResult roundTrips(const Effect& effect) {
    const std::string text = io::toJson(effect);
    const Result<Effect> parsed = io::parseEffect(text);
    if (parsed && *parsed == effect) return testing::AssertionSuccess();
    return testing::AssertionFailure() << text << parsed.message();
}

TEST(Write, RoundTripsRandomEffectsExactly) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        Mutator mutator(seed);
        Effect effect{.emitters = {{}}};
        for (int step = 1; step <= 1000; ++step) {
            Effect changed = effect;
            mutator.mutate(schema::effectType(), &changed);
            if (validate(changed)) effect = changed;
            ASSERT_TRUE(step % 50 != 0 || roundTrips(effect)) << roundTrips(effect).message();
        }
    }
}

TEST(Write, RoundTripsWhatNoSingleChangeReaches) {
    EXPECT_TRUE(roundTrips(
        {.emitters = {
             {.birth = {.shape = ClustersShape{{Cluster{}}}}, .look = {.sprite = RingSprite{.halo = Band{}}}},
             {.look = {.sprite = GradientSprite{{{0, Color(1)}, {1, Color(0)}}}}},
             // The shortest decimal of this float rounds to its neighbour when it goes by way of a double.
             {.birth = {.expansion = 7.038531e-26F}},
         }}));
}

TEST(Write, LaysTheFileOutAsAPersonWould) {
    Emitter emitter{.name = "sparks",
                    .spawn = {.rate = 100},
                    .birth = {.speed = {0.1F, 2}, .lifetime = Forever{}},
                    .motion = {.gravity = {0, -9.8F, 0}},
                    .look = {.sprite = GlowSprite{}, .blend = Blend::additive()}};
    emitter.look.color.overLife = {{0, {1, 0.2F, 0, 1}}, {0.5F, {2, 1, 1, 1}}, {1, Color(0)}};
    EXPECT_EQ(io::toJson({.emitters = {emitter, {}}}), R"({
  "version": 1,
  "emitters": [
    {
      "name": "sparks",
      "spawn": { "rate": 100 },
      "birth": { "speed": { "min": 0.1, "max": 2 }, "lifetime": "forever" },
      "motion": { "gravity": [0, -9.8, 0] },
      "look": {
        "color": { "overLife": [[0, "#ff3300"], [0.5, [2, 1, 1, 1]], [1, "#00000000"]] },
        "sprite": { "type": "glow" },
        "blend": "additive"
      }
    },
    {}
  ]
}
)");
}

}  // namespace
}  // namespace spindrift::test
