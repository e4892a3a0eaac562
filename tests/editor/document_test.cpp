#include "program/editor/document.hpp"

#include "files/storage.hpp"
#include "program/editor/recovery.hpp"
#include "program/editor/stand_in.hpp"

#include <spindrift/limits.hpp>

#include <gtest/gtest.h>

#include <random>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;

class Documents : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder / "other"); }
    void TearDown() override { fs::remove_all(folder); }

    std::string nameOf(const std::string& file) const { return toUtf8(folder / file); }
    std::string textOf(const std::string& file) const { return *readFile(folder / file, limits::effectFileBytes); }

    /// Each write gets a later time, however coarse the file system's clock.
    void write(const std::string& file, const std::string& text) {
        ASSERT_TRUE(writeFile(folder / file, text));
        fs::last_write_time(folder / file, clock += std::chrono::seconds(10));
    }

    void writeEffect(int rate) {
        write("effect.json",
              R"({"emitters": [{"spawn": {"rate": )" + std::to_string(rate) + R"(}, "hooks": {"birth": "a.glsl"}}]})");
    }

    Document openNew() {
        write("a.glsl", "// first");
        writeEffect(1);
        return *Document::open(nameOf("effect.json"));
    }

    const fs::path folder = fs::temp_directory_path() / ("spindrift-" + std::to_string(std::random_device()()));
    fs::file_time_type clock = fs::file_time_type::clock::now();
};

void setRate(Document& document, double rate) {
    Effect effect = document.effect();
    effect.emitters[0].spawn.rate = rate;
    document.edit(effect);
}

double rateOf(const Document& document) {
    return document.effect().emitters[0].spawn.rate;
}

std::string hookOf(const Document& document) {
    return document.effect().emitters[0].hooks.birth->data->text;
}

void pollTwice(Document& document) {
    document.poll();
    document.poll();
}

TEST_F(Documents, AGestureIsOneStepAndANewEditEndsRedo) {
    Document document = openNew();
    setRate(document, 2);
    setRate(document, 3);
    document.finishStep();
    setRate(document, 4);
    document.undo();
    EXPECT_EQ(rateOf(document), 3);
    document.undo();
    EXPECT_FALSE(document.modified());
    EXPECT_FALSE(document.canUndo());
    document.redo();
    EXPECT_EQ(rateOf(document), 3);
    setRate(document, 5);
    EXPECT_FALSE(document.canRedo());
}

TEST_F(Documents, AnInvalidEditIsNamedAndIsNotSaved) {
    Document document = openNew();
    setRate(document, -1);
    ASSERT_EQ(document.errors().size(), 1U);
    EXPECT_EQ(document.errors()[0].path, "emitters[0].spawn.rate");
    EXPECT_FALSE(document.saveAs(document.name()));
    EXPECT_EQ(rateOf(*Document::open(document.name())), 1);
}

TEST_F(Documents, AReloadWaitsForTheFileToStandStillAndCanBeUndone) {
    Document document = openNew();
    write("effect.json", "{");
    document.poll();
    EXPECT_TRUE(document.reloadErrors().empty());
    document.poll();
    EXPECT_FALSE(document.reloadErrors().empty());
    EXPECT_TRUE(document.isBehindFile());
    writeEffect(7);
    pollTwice(document);
    EXPECT_TRUE(document.reloadErrors().empty());
    EXPECT_EQ(rateOf(document), 7);
    document.undo();
    EXPECT_EQ(rateOf(document), 1);
}

TEST_F(Documents, AChangeOnDiskConflictsWithEdits) {
    Document document = openNew();
    setRate(document, 2);
    writeEffect(7);
    EXPECT_TRUE(document.isBehindFile());
    pollTwice(document);
    EXPECT_TRUE(document.inConflict() && document.isBehindFile());
    EXPECT_EQ(rateOf(document), 2);
    document.keepEdits();
    EXPECT_FALSE(document.isBehindFile());
    EXPECT_TRUE(document.modified());
}

TEST_F(Documents, ANamedFileIsReloadedUnderEditsAndInTheHistory) {
    Document document = openNew();
    setRate(document, 2);
    write("a.glsl", "// second");
    pollTwice(document);
    EXPECT_FALSE(document.inConflict());
    EXPECT_EQ(rateOf(document), 2);
    EXPECT_EQ(hookOf(document), "// second");
    document.undo();
    EXPECT_EQ(hookOf(document), "// second");
    EXPECT_FALSE(document.modified());
}

TEST_F(Documents, ANewlyNamedFileIsLoadedWhenItAppears) {
    Document document = openNew();
    Effect effect = document.effect();
    effect.emitters[0].hooks.birth = {{"b.glsl"}};
    document.edit(effect);
    ASSERT_EQ(document.errors().size(), 1U);
    EXPECT_EQ(document.errors()[0].file, "b.glsl");
    write("b.glsl", "// new");
    pollTwice(document);
    ASSERT_TRUE(document.errors().empty());
    EXPECT_EQ(hookOf(document), "// new");
}

TEST_F(Documents, UndoAfterSavingElsewhereStillFindsTheNamedFiles) {
    Document document = openNew();
    setRate(document, 2);
    ASSERT_TRUE(document.saveAs(nameOf("other/copy.json")));
    pollTwice(document);
    EXPECT_FALSE(document.modified());
    document.undo();
    ASSERT_TRUE(document.saveAs(document.name()));
    const Result<Document> copy = Document::open(nameOf("other/copy.json"));
    ASSERT_TRUE(copy) << copy.message();
    EXPECT_EQ(rateOf(*copy), 1);
    EXPECT_EQ(hookOf(*copy), "// first");
}

TEST_F(Documents, ASampleIsSavedWithItsPictureButNeverAsAnImport) {
    Document document = *Document::open("campfire");
    EXPECT_FALSE(document.hasOwnFile());
    EXPECT_FALSE(document.saveAs(nameOf("fire.plist")));
    EXPECT_EQ(document.name(), "campfire");
    ASSERT_TRUE(document.saveAs(nameOf("fire.json")));
    EXPECT_TRUE(document.hasOwnFile());
    EXPECT_TRUE(fs::exists(folder / "smoke.png"));
    EXPECT_TRUE(fs::exists(folder / "noise.png"));  // It is named only as a mask.
    const std::string_view sample = *sampleText("campfire");
    const std::size_t comment = sample.rfind("// ");
    EXPECT_NE(textOf("fire.json").find(sample.substr(comment, sample.find('\n', comment) - comment)),
              std::string::npos);
}

TEST_F(Documents, AnEffectWithMissingFilesOpensAndAStandInPlays) {
    write("effect.json", R"({"emitters": [
        {"spawn": {"rate": 1}, "look": {"sprite": {"type": "image", "file": "gone.png"}}},
        {"spawn": {"rate": 2}, "hooks": {"birth": "gone.glsl"}},
        {"spawn": {"rate": 3}}]})");
    const Document document = *Document::open(nameOf("effect.json"));
    ASSERT_EQ(document.errors().size(), 2U);
    EXPECT_EQ(document.errors()[0].path, "emitters[0].look.sprite.file");
    EXPECT_EQ(document.errors()[0].file, "gone.png");
    EXPECT_FALSE(document.modified() || document.canMendText());
    const Effect standIn = standInFor(document.effect());
    ASSERT_TRUE(validate(standIn));
    EXPECT_EQ(standIn.emitters.at(0).spawn.rate, 1);
    EXPECT_EQ(standIn.emitters.at(1).spawn.rate, 0);
    EXPECT_EQ(standIn.emitters.at(2).spawn.rate, 3);
}

TEST_F(Documents, AValueOutOfRangeIsMendedAndSavedWithItsComment) {
    write("effect.json", R"({"emitters": [{"spawn": {"rate": -1 /* Oops. */}}]})");
    Document document = *Document::open(nameOf("effect.json"));
    ASSERT_EQ(document.errors().size(), 1U);
    setRate(document, 2);
    ASSERT_TRUE(document.saveAs(document.name()));
    EXPECT_EQ(textOf("effect.json"), R"({"emitters": [{"spawn": {"rate": 2 /* Oops. */}}]})");
}

TEST_F(Documents, TextThatCannotBeParsedOpensButIsNeverSavedOver) {
    for (const std::string text : {"{", "", R"({"emitters": []})", R"({"emitters": [{"nmae": "a"}]})"}) {
        write("effect.json", text);
        Document document = *Document::open(nameOf("effect.json"));
        ASSERT_TRUE(!document.isReadable() && document.canMendText()) << text;
        EXPECT_EQ(document.faultyText(), text);
        setRate(document, 2);
        EXPECT_FALSE(document.modified());
        EXPECT_FALSE(document.saveAs(document.name()));
        EXPECT_EQ(textOf("effect.json"), text);

        ASSERT_TRUE(document.saveText(R"({"emitters": [{"spawn": {"rate": 7}}]})"));
        EXPECT_TRUE(document.isReadable() && document.reloadErrors().empty());
        EXPECT_EQ(rateOf(document), 7);
        EXPECT_FALSE(document.canUndo());
    }
    EXPECT_FALSE(Document::open(nameOf("gone.json")));
}

TEST_F(Documents, MendedTextDoesNotReplaceAnotherProgramsChange) {
    write("effect.json", "{");
    Document document = *Document::open(nameOf("effect.json"));
    write("effect.json", "{ theirs");
    EXPECT_FALSE(document.saveText("{ ours"));
    EXPECT_EQ(textOf("effect.json"), "{ theirs");
}

TEST_F(Documents, UnsavedEditsAreRecoveredAsOneStep) {
    Document crashed = openNew();
    fs::last_write_time(folder / "effect.json", clock - std::chrono::hours(1));
    setRate(crashed, -2);
    ASSERT_TRUE(Recovery().update(crashed));

    Document document = *Document::open(crashed.name());
    Recovery recovery;
    ASSERT_TRUE(*recovery.restore(document));
    EXPECT_EQ(rateOf(document), -2);
    EXPECT_EQ(hookOf(document), "// first");
    EXPECT_FALSE(document.inConflict());
    document.undo();
    EXPECT_FALSE(document.modified());
    ASSERT_TRUE(recovery.update(document));
    EXPECT_FALSE(fs::exists(folder / "effect.json.recovery"));
}

TEST_F(Documents, RecoveredEditsConflictWithALaterChangeOnDisk) {
    Document crashed = openNew();
    setRate(crashed, 2);
    ASSERT_TRUE(Recovery().update(crashed));
    writeEffect(7);
    Document document = *Document::open(crashed.name());
    ASSERT_TRUE(*Recovery().restore(document));
    EXPECT_TRUE(document.isBehindFile());
}

TEST_F(Documents, ADamagedRecoveryFileIsNamedAndLeftAlone) {
    Document document = openNew();
    write("effect.json.recovery", "{");
    Recovery recovery;
    EXPECT_NE(recovery.restore(document).message().find("effect.json.recovery: line 1"), std::string::npos);
    ASSERT_TRUE(recovery.update(document));
    EXPECT_EQ(textOf("effect.json.recovery"), "{");
}

}  // namespace
}  // namespace spindrift::samples
