#include "program/editor/clipboard.hpp"
#include "program/editor/colors.hpp"
#include "program/editor/gradient_tracks.hpp"
#include "program/editor/labels.hpp"
#include "program/editor/parameters.hpp"
#include "program/editor/stops.hpp"
#include "scene/catalogue.hpp"

#include <gtest/gtest.h>

namespace spindrift::samples {
namespace {

/// Returns the indices that lead to a property, from its keys. An empty key stands for the first child.
std::vector<std::size_t> indicesOf(Effect& effect, const std::vector<std::string>& keys) {
    std::vector<std::size_t> indices;
    Property property(effect);
    for (const std::string& key : keys) {
        std::size_t index = 0;
        while (property[index].key() != key) ++index;
        indices.push_back(index);
        property = property[index];
    }
    return indices;
}

TEST(Labels, AreWords) {
    EXPECT_EQ(wordsFor("overLife"), "Over life");
    EXPECT_EQ(wordsFor("birth.speed"), "Birth speed");
    EXPECT_EQ(wordsFor("fov"), "Field of view");
    EXPECT_TRUE(matchesSearch("softDistance", "T dist"));
    EXPECT_FALSE(matchesSearch("softDistance", "size"));
}

TEST(Colors, HexGoesBothWays) {
    EXPECT_EQ(hexOf(*colorFromHex("#30A8ff"), true), "#30a8ffff");
    EXPECT_EQ(hexOf(*colorFromHex("00ff0080"), false), "#00ff00");
    for (const char* const text : {"", "#30a8f", "#30a8fg", "#-1a8ff"}) EXPECT_FALSE(colorFromHex(text)) << text;
}

TEST(Clipboard, CarriesAnyEmitterIntoAnyOther) {
    Effect target{.emitters = {{}}};
    for (const std::string& name : sampleNames()) {
        Effect source = *openEffect(name);
        const Property emitters = Property(source).child("emitters");
        for (std::size_t i = 0; i < emitters.size(); ++i) {
            ASSERT_TRUE(pasteProperty(copyProperty(emitters[i]), Property(target).child("emitters")[0]));
            // The text leaves out the files' data, which the document loads afterwards.
            EXPECT_EQ(io::toJson(target), io::toJson({.emitters = {source.emitters[i]}})) << name << " " << i;
        }
    }
}

TEST(Clipboard, RefusesAnotherType) {
    Effect effect{.emitters = {{}}};
    const Effect before = effect;
    const Property look = Property(effect).child("emitters")[0].child("look");
    EXPECT_FALSE(pasteProperty(copyProperty(look.child("size")), look.child("color")));
    EXPECT_FALSE(
        pasteProperty(copyProperty(look.child("size").child("overLife")), look.child("color").child("overLife")));
    EXPECT_TRUE(effect == before);
}

TEST(Clipboard, ResetsToWhatALeftOutKeyGives) {
    Effect effect{.emitters = {{}}};
    effect.emitters[0].look.sprite = RingSprite{.band = {.weight = 3}, .halo = {.weight = 2}};
    resetProperty(effect, indicesOf(effect, {"emitters", "", "look", "sprite", "", "halo", "weight"}));
    EXPECT_TRUE(effect.emitters[0].look.sprite == Sprite(RingSprite{.band = {.weight = 3}}));
}

TEST(GradientTracks, EachKeepsOnlyItsOwnStops) {
    const Gradient stops{{0, {1, 0, 0, 0}}, {0.25F, {0.75F, 0, 0.25F, 1}}, {1, {0, 0, 1, 1}}};
    const GradientTracks tracks = splitGradient(stops);
    EXPECT_EQ(tracks.colors.size(), 2U);
    EXPECT_EQ(tracks.alphas.size(), 3U);
    EXPECT_EQ(mergeGradient(tracks), stops);
}

TEST(GradientTracks, EasingsHoldsAndHardStepsSurviveExactly) {
    const Gradient stops{{0, {4, 0, 0, 1}},
                         {0.25F, {0, 1, 0, 0.5F}, Easing::CubicOut},
                         {0.5F, {0, 0, 1, 0.5F}, Easing::Hold},
                         {0.5F, {1, 1, 1, 0.5F}},
                         {1, {1, 1, 1, 0}, Easing::SineIn}};
    const Gradient merged = mergeGradient(splitGradient(stops));
    for (int i = 0; i < 100; ++i) {
        const float at = (static_cast<float>(i) + 0.5F) / 100;
        EXPECT_EQ(valueAt(merged, at), valueAt(stops, at)) << at;
    }
}

TEST(GradientTracks, AnEasedPieceThatIsCutKeepsItsShape) {
    const GradientTracks tracks{{{0, {0, 0, 0, 1}}, {1, Color(1), Easing::CubicOut}},
                                {{0, {1, 1, 1, 0}}, {0.3F, Color(1)}, {1, {1, 1, 1, 0}}}};
    const Gradient merged = mergeGradient(tracks);
    for (int i = 0; i <= 100; ++i) {
        const float at = static_cast<float>(i) / 100;
        EXPECT_LT(glm::distance(valueAt(merged, at), valueAt(tracks.colors, at) * valueAt(tracks.alphas, at)), 0.015F);
    }
}

TEST(Parameters, ControlsRestAtWhatIsWritten) {
    const std::vector<ParameterControl> controls = parameterControls(*openEffect("coins"));
    ASSERT_EQ(controls.size(), 3U);
    EXPECT_EQ(controls[0].resting, ParameterValue(glm::vec3(3, 3.4F, 0)));
    EXPECT_EQ(controls[1].resting, ParameterValue(26.0F));
    EXPECT_TRUE(controls[1].isWhole);
    EXPECT_EQ(controls[2].resting, ParameterValue(1.0F));
}

TEST(Parameters, EveryBindingOfTheSamplesHasAControl) {
    for (const std::string& name : sampleNames()) {
        const Effect sample = *openEffect(name);
        for (const Emitter& emitter : sample.emitters) {
            for (const Binding& binding : emitter.bind) {
                Effect alone{.emitters = {emitter}};
                alone.emitters[0].bind = {binding};
                EXPECT_EQ(parameterControls(alone).size(), 1U) << name << " " << binding.key;
            }
        }
    }
}

TEST(Parameters, AreOfferedOnlyForKeysThatCanBeBound) {
    const Emitter emitter{.spawn = {.from = SpawnFrom{.count = 1}}};
    EXPECT_EQ(suggestParameter(emitter, "look.size"), "power");
    EXPECT_EQ(suggestParameter(emitter, "look.color"), "color");
    EXPECT_EQ(suggestParameter(emitter, "motion.wind"), "wind");
    EXPECT_FALSE(suggestParameter(emitter, "spawn.from.count"));
    EXPECT_FALSE(suggestParameter(emitter, "look.blend"));
}

}  // namespace
}  // namespace spindrift::samples
