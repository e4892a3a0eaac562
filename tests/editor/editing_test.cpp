#include "program/editor/emitters.hpp"
#include "program/editor/properties.hpp"
#include "program/editor/stops.hpp"

#include <gtest/gtest.h>

#include <set>

namespace spindrift::samples {
namespace {

Effect family() {
    Effect effect{.emitters = {{.name = "spark"}, {.name = "rocket"}, {.name = "smoke"}, {.name = "other"}}};
    effect.emitters[0].spawn.from = {.emitter = "rocket"};
    effect.emitters[2].spawn.from = {.emitter = "spark"};
    return effect;
}

Property lookOf(Effect& effect) {
    return Property(effect).child("emitters")[0].child("look");
}

/// Switches on every part and tries every choice, as a user of the inspector might.
void tryEverything(const Property& property, const std::string& path, std::set<std::string>& numbers) {
    using Kind = Property::Kind;
    const Kind kind = property.kind();
    if (kind == Kind::Number || kind == Kind::Count) {
        EXPECT_TRUE(property.allows(property.number())) << path;
        numbers.insert(path);
    }
    if ((kind == Kind::List || kind == Kind::Optional) && property.size() == 0) appendValid(property);
    const std::size_t choices = property.choices().size();
    for (std::size_t choice = 0; choice < std::max<std::size_t>(choices, 1); ++choice) {
        if (choice < choices) {
            property.choose(choice);
            makeValid(property);
            EXPECT_EQ(property.choice(), choice) << path;
        }
        for (std::size_t i = 0; i < property.size(); ++i) {
            tryEverything(property[i], childPath(property, path, i), numbers);
        }
    }
}

TEST(Properties, EveryNewPartStartsInRange) {
    Effect effect;
    std::set<std::string> numbers;
    tryEverything(Property(effect), {}, numbers);
    EXPECT_TRUE(numbers.contains("emitters[0].look.ribbon.width.overLife[1].value"));
    EXPECT_TRUE(numbers.contains("emitters[0].motion.colliders[0].radius"));
    EXPECT_TRUE(numbers.contains("preview.camera.fov"));
}

TEST(Properties, TheyReachTheEffectAndTellItsRanges) {
    Effect effect = family();
    const Property look = lookOf(effect);
    const Property size = look.child("size").child("start");
    size.child("min").setNumber(3);
    keepInOrder(size, 0);
    EXPECT_EQ(effect.emitters[0].look.size.start, Range(3));
    EXPECT_FALSE(look.isDefault(0));
    EXPECT_TRUE(look.isDefault(1));
    EXPECT_EQ(size.child("max").unit(), "units");
    EXPECT_EQ(rangeText(look.child("softDistance")), "above 0");
    EXPECT_EQ(rangeText(look.child("lighting")), "at least 0, at most 1");
}

TEST(Stops, InsertingKeepsTheShapeAndMovingKeepsTheOrder) {
    Effect effect = family();
    std::vector<Stop<float>>& curve = effect.emitters[0].look.size.overLife;
    curve = {{0, 0}, {0.5F, 4}};
    const Property list = lookOf(effect).child("size").child("overLife");
    Gradient stops = readStops(list);
    EXPECT_EQ(insertStop(stops, 0.25F), 1U);
    EXPECT_EQ(moveStop(stops, 1, 7), 2U);
    writeStops(list, stops);
    EXPECT_EQ(curve, (std::vector<Stop<float>>{{0, 0}, {0.5F, 4}, {1, 2}}));
}

TEST(Stops, KeepTheirEasingsAndTangentsThroughAnEdit) {
    Effect effect = family();
    std::vector<Stop<float>>& curve = effect.emitters[0].look.size.overLife;
    curve = {{0, 0}, {0.5F, 4, Easing::BackOut}, {0.75F, 1, Easing::Linear, glm::vec2(2, -3)}};
    const Property list = lookOf(effect).child("size").child("overLife");
    Gradient stops = readStops(list);
    moveStop(stops, 1, 1);
    writeStops(list, stops);
    EXPECT_EQ(curve, (std::vector<Stop<float>>{
                         {0, 0}, {0.75F, 1, Easing::Linear, glm::vec2(2, -3)}, {1, 4, Easing::BackOut}}));
}

TEST(Properties, ANewRegionIsTheWholeImage) {
    Effect effect = family();
    appendValid(lookOf(effect).child("material").child("region"));
    EXPECT_EQ(effect.emitters[0].look.material.region, (std::array<float, 4>{0, 0, 1, 1}));
}

TEST(Emitters, ChangesKeepFamiliesWhole) {
    Effect effect = family();
    renameEmitter(effect, 1, "other");
    EXPECT_EQ(effect.emitters[0].spawn.from->emitter, "other 2");
    duplicateEmitter(effect, 0);
    EXPECT_EQ(effect.emitters[1].name, "spark 2");
    addEmitter(effect, 1);
    EXPECT_EQ(validate(effect).message(), "");

    removeEmitter(effect, 2);
    ASSERT_EQ(effect.emitters.size(), 2U);
    EXPECT_EQ(effect.emitters[0].name, "other");
}

}  // namespace
}  // namespace spindrift::samples
