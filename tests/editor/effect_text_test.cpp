#include "files/effect_text.hpp"

#include "files/json_syntax.hpp"
#include "program/editor/properties.hpp"
#include "scene/catalogue.hpp"

#include <gtest/gtest.h>

#include <random>
#include <regex>

namespace spindrift::samples {
namespace {

const std::string handWritten = R"(// A header.
{
  "emitters": [
    // The first.
    {
      "look": { "color": [1, 0.50, 0], "size": 2e-1 }, // Orange.
      "name": "a // no comment",
      "birth": {
        /* Wide. */
        "spread": 90, // In degrees.
        "lifetime": 1,
        "shape": { "radius": 0, "type": "sphere" }
      }
    },
    // The second.
    { "name": "b", "spawn": { "rate": 5 } } // Slow.
  ]
}
// A footer.
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

template <class Change>
std::string afterEdit(const std::string& text, Change change) {
    Effect effect = *io::parseDraft(text);
    change(effect.emitters);
    std::string revised = revisedText(text, effect);
    const Result<Effect> readBack = io::parseDraft(revised);
    EXPECT_TRUE(readBack && io::toJson(*readBack) == io::toJson(effect)) << readBack.message() << '\n' << revised;
    return revised;
}

TEST(EffectText, WithNoEditEveryByteStays) {
    EXPECT_EQ(afterEdit(handWritten, [](auto&) {}), handWritten);
    for (const std::string& name : sampleNames()) {
        const std::string text(*sampleText(name));
        EXPECT_EQ(afterEdit(text, [](auto&) {}), text);
    }
}

TEST(EffectText, AChangedValueIsTheOnlyDifference) {
    EXPECT_EQ(afterEdit(handWritten, [](auto& emitters) { emitters[0].birth.spread = 45; }),
              replaced(handWritten, "90", "45"));
    EXPECT_EQ(afterEdit(handWritten, [](auto& emitters) { emitters[0].look.size = 3; }),
              replaced(handWritten, "2e-1", "3"));
}

TEST(EffectText, ANewKeyTakesTheLayoutOfItsNeighbours) {
    EXPECT_EQ(afterEdit(handWritten, [](auto& emitters) { emitters[0].birth.speed = 4; }),
              replaced(handWritten, "degrees.\n", "degrees.\n        \"speed\": 4,\n"));
    EXPECT_EQ(afterEdit(handWritten, [](auto& emitters) { emitters[1].spawn.duration = 2; }),
              replaced(handWritten, "5 }", R"(5, "duration": 2 })"));
}

TEST(EffectText, AKeyThatGoesLeavesItsComments) {
    EXPECT_EQ(afterEdit(handWritten, [](auto& emitters) { emitters[0].birth.spread = 0; }),
              replaced(handWritten, R"("spread": 90, )", ""));
}

TEST(EffectText, CommentsFollowTheirEmitterEvenIfItChangesToo) {
    const std::string swapped = afterEdit(handWritten, [](auto& emitters) {
        std::swap(emitters[0], emitters[1]);
        emitters[0].spawn.rate = 6;
        emitters[1].birth.spread = 1;
    });
    EXPECT_NE(swapped.find(R"([
    // The second.
    { "name": "b", "spawn": { "rate": 6 } }, // Slow.
    // The first.
    {)"),
              std::string::npos)
        << swapped;
    const std::string rest = afterEdit(handWritten, [](auto& emitters) { emitters.erase(emitters.begin()); });
    EXPECT_EQ(rest, handWritten.substr(0, handWritten.find("// The first")) +
                        handWritten.substr(handWritten.find("// The second")));
}

TEST(EffectText, ASpeltOutDefaultGoesOnlyWhereItClashes) {
    EXPECT_EQ(afterEdit(handWritten, [](auto& emitters) { emitters[0].birth.shape = BoxShape{}; }),
              replaced(handWritten, R"("radius": 0, "type": "sphere")", R"("type": "box")"));
}

TEST(EffectText, AMarkTabsAndCrLfGiveTheSameResultAsACleanFile) {
    const auto asOnWindows = [](const std::string& text) {
        const std::string tabbed = std::regex_replace(text, std::regex("  "), "\t");
        return "\xEF\xBB\xBF" + std::regex_replace(tabbed, std::regex("\n"), "\r\n");
    };
    const auto change = [](auto& emitters) {
        emitters[0].birth.spread = 0;
        emitters.push_back({.name = "c", .spawn = {.rate = 1}});
    };
    EXPECT_EQ(afterEdit(asOnWindows(handWritten), change), asOnWindows(afterEdit(handWritten, change)));
}

TEST(EffectText, TextThatIsNoEffectIsWrittenAnew) {
    const Effect effect{.emitters = {{.name = "a"}}};
    for (const char* text : {"", "{", R"({"emitters": [{"nmae": 1}]})"}) {
        EXPECT_EQ(revisedText(text, effect), io::toJson(effect));
    }
}

TEST(EffectText, AnErrorsPathLeadsToItsKey) {
    EXPECT_EQ(offsetOfPath(handWritten, "emitters[1].name"), handWritten.find(R"("name": "b")"));
    EXPECT_EQ(offsetOfPath(handWritten, "emitters[0].look.color[1]"), handWritten.find("0.50"));
    EXPECT_EQ(offsetOfPath(handWritten, "emitters[0].birth.speed.min"), handWritten.find(R"("birth")"));
}

/// Makes one random change somewhere under the property, but never removes an item that is an object.
void mutate(const Property& property, std::mt19937& random) {
    using Kind = Property::Kind;
    const Kind kind = property.kind();
    if (kind == Kind::Number)
        return property.setNumber(std::clamp(static_cast<double>(random() % 3), property.least(), property.greatest()));
    if (kind == Kind::Flag) return property.setFlag(!property.flag());
    if (kind == Kind::Optional && property.size() > 0 && random() % 3 == 0) return property.erase(0);
    if ((kind == Kind::Optional || kind == Kind::List) && property.size() == 0) return appendValid(property);
    if (!property.components().empty()) property.components()[0] = 0.5F;
    if (!property.choices().empty() && random() % 3 == 0) return property.choose(random() % property.choices().size());
    if (property.size() > 0) mutate(property[random() % property.size()], random);
}

TEST(EffectText, RandomEditsOfTheSamplesReadBackAndKeepEveryComment) {
    std::mt19937 random(1);
    for (const std::string& name : sampleNames()) {
        // Every line gets a comment of its own.
        std::string text;
        int comments = 0;
        for (const char letter : *sampleText(name)) {
            text += letter == '\n' ? " // <" + std::to_string(comments++) + ">\n" : std::string(1, letter);
        }
        for (int round = 0; round < 3; ++round) {
            Effect effect = *io::parseDraft(text);
            const Property emitters = Property(effect).child("emitters");
            for (int i = 0; i < 30; ++i) mutate(emitters[random() % emitters.size()], random);
            const Result<Effect> writable = io::parseDraft(io::toJson(effect));
            ASSERT_TRUE(writable) << writable.message();
            const std::string revised = afterEdit(text, [&](auto& edited) { edited = writable->emitters; });
            for (int i = 0; i < comments; ++i) {
                ASSERT_NE(revised.find('<' + std::to_string(i) + '>'), std::string::npos) << name << i << revised;
            }
        }
    }
}

}  // namespace
}  // namespace spindrift::samples
