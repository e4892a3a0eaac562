#include <spindrift/spindrift.h>

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

constexpr std::string_view named = R"({"emitters": [{"name": "smoke"}, {"name": "sparks"}]})";
constexpr std::string_view withImage = R"({"emitters": [{"look": {"sprite": {"type": "image", "file": "a.tga"}}}]})";

struct CEffect : testing::Test {
    SpindriftEffect* effect = nullptr;
    SpindriftErrors* errors = nullptr;

    SpindriftResult parse(std::string_view json, SpindriftFileReader reader = nullptr, void* user = nullptr) {
        TearDown();
        return spindriftParseEffect(json.data(), json.size(), "test.json", reader, user, &effect, &errors);
    }
    void TearDown() override {
        spindriftDestroyEffect(effect);
        spindriftDestroyErrors(errors);
    }
};

TEST_F(CEffect, FindsAnEmitterByName) {
    ASSERT_EQ(parse(named), SPINDRIFT_OK);
    EXPECT_EQ(errors, nullptr);
    EXPECT_EQ(spindriftEmitterCount(effect), 2U);
    size_t emitter = 0;
    EXPECT_TRUE(spindriftFindEmitter(effect, "sparks", &emitter));
    EXPECT_EQ(emitter, 1U);
    EXPECT_FALSE(spindriftFindEmitter(effect, "embers", &emitter));
    EXPECT_FALSE(spindriftFindEmitter(effect, nullptr, &emitter));
    EXPECT_FALSE(spindriftFindEmitter(effect, "sparks", nullptr));
    EXPECT_FALSE(spindriftFindEmitter(nullptr, "sparks", &emitter));
}

TEST_F(CEffect, GivesEveryErrorWholeAndInParts) {
    EXPECT_EQ(parse(R"({"emitters": [{"nam": "a", "spawn": {"rate": -1}}]})"), SPINDRIFT_ERROR_UNKNOWN_KEY);
    EXPECT_EQ(effect, nullptr);
    ASSERT_EQ(spindriftErrorCount(errors), 2U);
    EXPECT_EQ(spindriftErrorCode(errors, 1), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_STREQ(spindriftErrorFile(errors, 1), "test.json");
    EXPECT_STREQ(spindriftErrorPath(errors, 1), "emitters[0].spawn.rate");
    EXPECT_EQ(spindriftErrorsText(errors),
              std::string("test.json: emitters[0].nam: ") + spindriftErrorMessage(errors, 0) +
                  "\ntest.json: emitters[0].spawn.rate: " + spindriftErrorMessage(errors, 1));
    EXPECT_EQ(spindriftErrorCode(errors, 2), SPINDRIFT_OK);
    EXPECT_STREQ(spindriftErrorPath(errors, 2), "");
    EXPECT_STREQ(spindriftErrorsText(nullptr), "");
}

TEST_F(CEffect, RefusesNullArguments) {
    EXPECT_EQ(spindriftReadEffect(nullptr, &effect, &errors), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_STREQ(spindriftErrorsText(errors), "path: must not be null");
    EXPECT_EQ(spindriftReadEffect("a.json", nullptr, nullptr), SPINDRIFT_ERROR_INVALID_VALUE);
    EXPECT_EQ(parse({}), SPINDRIFT_ERROR_INVALID_VALUE);
}

TEST_F(CEffect, ReadsAUtf8Path) {
    const std::filesystem::path file = u8"étincelles 火.json";
    std::ofstream(file) << named;
    EXPECT_EQ(spindriftReadEffect("étincelles 火.json", &effect, nullptr), SPINDRIFT_OK);
    std::filesystem::remove(file);
    spindriftDestroyEffect(effect);
    EXPECT_EQ(spindriftReadEffect("étincelles 火.json", &effect, &errors), SPINDRIFT_ERROR_FILE);
    EXPECT_STREQ(spindriftErrorFile(errors, 0), "étincelles 火.json");
}

TEST_F(CEffect, AsksTheReaderForNamedFiles) {
    const auto reader = [](void* user, const char* name, const void** bytes, size_t* size) -> SpindriftResult {
        static constexpr unsigned char redPixel[]{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0, 0, 255};
        *static_cast<std::string*>(user) = name;
        *bytes = redPixel;
        *size = sizeof redPixel;
        return SPINDRIFT_OK;
    };
    std::string asked;
    EXPECT_EQ(parse(withImage, reader, &asked), SPINDRIFT_OK) << spindriftErrorsText(errors);
    EXPECT_EQ(asked, "a.tga");
    EXPECT_NE(parse(withImage), SPINDRIFT_OK);
}

TEST_F(CEffect, SurvivesAReaderThatFails) {
    const auto missing = [](auto...) -> SpindriftResult { return SPINDRIFT_ERROR_FILE; };
    EXPECT_EQ(parse(withImage, missing), SPINDRIFT_ERROR_FILE);
    EXPECT_STREQ(spindriftErrorPath(errors, 0), "emitters[0].look.sprite.file");
    const auto starved = [](auto...) -> SpindriftResult { throw std::bad_alloc(); };
    EXPECT_EQ(parse(withImage, starved), SPINDRIFT_ERROR_OUT_OF_MEMORY);
    const auto throwing = [](auto...) -> SpindriftResult { throw std::runtime_error("no disk"); };
    EXPECT_EQ(parse(withImage, throwing), SPINDRIFT_ERROR_UNEXPECTED);
    EXPECT_STREQ(spindriftErrorsText(errors), "no disk");
}

}  // namespace
