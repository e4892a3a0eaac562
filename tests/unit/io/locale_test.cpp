#include "io/seeds.hpp"

#include <spindrift/engine.hpp>
#include <spindrift/io.hpp>

#include <gtest/gtest.h>

#include <clocale>
#include <cstdlib>
#include <locale>

namespace spindrift::test {
namespace {

/// All that is read from some files and written from them, as one text.
std::string readAndWrite() {
    const auto meshes = seedFiles("mesh");
    const io::FileReader reader = [&](const std::string& name) {
        if (name == "WIND.FGA") return seedFiles("grid").at("wind.fga");
        if (name == "A.OBJ") return std::string("v 1000.5 0 0\nv 0 0.25 0\nv 0 0 1e-1\nf 1 2 3\n");
        return replaced(meshes.at("text.ply"), "2 2 0", "2.125 2 0");
    };
    const Result<Effect> effect = io::parseEffect(R"({"emitters": [
        {"spawn": {"rate": 12345.5}, "birth": {"shape": {"type": "mesh", "file": "A.OBJ"}}, "look": {"color": "#FFD0aB"},
         "motion": {"drag": 1.5e-3, "forces": [{"type": "field", "file": "WIND.FGA"}]}},
        {"birth": {"shape": {"type": "mesh", "file": "A.PLY"}}}]})",
                                                  "", reader);
    if (!effect) return effect.message();

    std::string text = io::toJson(*effect) + io::jsonSchema();
    for (const ShaderSource& source : shaderSources(*effect, Dialect::Es300)) text += source.vertex + source.fragment;
    const auto add = [&text](const std::vector<glm::vec3>& values) {
        text.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(glm::vec3));
    };
    for (const Emitter& emitter : effect->emitters) add(std::get<MeshShape>(emitter.birth.shape).file.data->positions);
    add(std::get<FieldForce>(effect->emitters[0].motion.forces[0]).file.data->values);
    return text + io::parseEffect(R"({"emitters": [{"birth": {"spread": 1234.5}}]})").message();
}

// Turkish has a decimal comma, points between thousands, and its own capital of i.
TEST(Locale, OfTheHostChangesNothingThatIsReadOrWritten) {
    const std::string expected = readAndWrite();
    ASSERT_NE(expected.find("12345.5"), std::string::npos) << expected;

    setenv("LOCPATH", SPINDRIFT_LOCALES_FOLDER, 1);
    const std::locale before = std::locale::global(std::locale("tr_TR"));  // It sets the C locale too.
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_TRUE(readAndWrite() == expected);
    std::locale::global(before);
}

}  // namespace
}  // namespace spindrift::test
