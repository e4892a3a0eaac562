#include "effect/refusal.hpp"
#include "io/seeds.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <array>
#include <locale>
#include <map>
#include <random>

// How the particles move and look is tested through the program, in tests/program/test_import.py.
namespace spindrift::test {
namespace {

using Keys = std::map<std::string, std::string>;

/// With what a file needs to import without a warning, but for its texture.
Keys completed(Keys keys) {
    keys.insert({{"maxParticles", "11"}, {"particleLifespan", "2"}, {"duration", "-1"}});
    return keys;
}

std::string plist(const Keys& keys, const std::string& more = {}) {
    std::string xml = "<plist><dict>\n<key>textureFileName</key><string>dot.tga</string>\n" + more;
    for (const auto& [key, value] : completed(keys)) {
        xml.append("<key>").append(key).append("</key><real>").append(value).append("</real>");
    }
    return xml + "</dict></plist>";
}

std::string pex(const Keys& keys) {
    std::string xml = "<particleEmitterConfig><texture name='dot.tga'/>";
    for (const auto& [key, value] : completed(keys)) xml.append("<" + key).append(" value='" + value + "'/>");
    return xml + "</particleEmitterConfig>";
}

Result<io::Import> imported(const std::string& xml) {
    return io::parseParticleDesigner(xml, "file", [](const std::string& /*name*/) {
        return std::string("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\xff\xff\xff\xff", 22);
    });
}

Emitter emitterFrom(const std::string& xml) {
    const Result<io::Import> import = imported(xml);
    EXPECT_TRUE(import) << import.message();
    return import ? import->effect.emitters.at(0) : Emitter();
}

/// The keys that the warnings name.
std::string warnedOf(const std::string& xml) {
    const Result<io::Import> import = imported(xml);
    if (!import) return import.message();
    std::string keys;
    for (const Error& warning : import->warnings) keys += warning.path;
    return keys;
}

/// Returns a binary property list whose root is the first of the objects. A reference is one byte.
std::string binaryPlist(const std::vector<std::string>& objects) {
    const auto bigEndian = [](std::uint64_t number) {
        const std::string bytes = bytesOf<std::uint64_t>({number});
        return std::string(bytes.rbegin(), bytes.rend());
    };
    std::string file = "bplist00";
    std::string offsets;
    for (const std::string& object : objects) {
        offsets += bigEndian(file.size());
        file += object;
    }
    return file + offsets + bigEndian(0x0801) + bigEndian(objects.size()) + bigEndian(0) + bigEndian(file.size());
}

TEST(ParticleDesigner, KeepsEveryBlendPair) {
    constexpr std::array codes{"0", "1", "768", "769", "770", "771", "772", "773", "774", "775"};
    for (std::size_t i = 0; i < codes.size() * codes.size(); ++i) {
        const Keys keys{{"blendFuncSource", codes[i / codes.size()]},
                        {"blendFuncDestination", codes[i % codes.size()]}};
        Blend blend{static_cast<BlendFactor>(i / codes.size()), static_cast<BlendFactor>(i % codes.size())};
        EXPECT_EQ(emitterFrom(pex(keys)).look.blend, blend) << i;
        if (blend != Blend::alpha()) blend.premultiply = Premultiply::SpriteOnly;
        EXPECT_EQ(emitterFrom(plist(keys)).look.blend, blend) << i;
    }
}

TEST(ParticleDesigner, FollowsEachEngineWhereTheyDiffer) {
    const Keys keys{{"startParticleSize", "8"}, {"finishParticleSize", "-1"}, {"duration", "0"}};
    const Emitter cocos = emitterFrom(plist(keys));
    EXPECT_EQ(cocos.spawn, (Spawn{5.5, 1.0 / 60}));
    EXPECT_EQ(cocos.look.size, Value(8));
    EXPECT_EQ(cocos.look.colorClamp, ColorClamp::Ends);
    const Emitter starling = emitterFrom(pex(keys));
    EXPECT_EQ(starling.spawn, Spawn{5});
    EXPECT_EQ(starling.look.size.end, Range(0.1F));
    EXPECT_EQ(starling.look.colorClamp, ColorClamp::Result);

    EXPECT_TRUE(refused(imported(plist({{"emitterType", "2"}})), "emitterType", "0 for gravity"));
    EXPECT_EQ(emitterFrom(pex({{"emitterType", "2"}})), emitterFrom(pex({})));
}

TEST(ParticleDesigner, TruncatesTheRadiiOfANamedConfiguration) {
    const Emitter emitter = emitterFrom(plist({{"emitterType", "1.0"}, {"configName", "a"}, {"maxRadius", "9.75"}}));
    EXPECT_EQ(emitter.motion.orbit.value().radius.value().start, Range(9));
}

TEST(ParticleDesigner, ReadsOnlyTheKeysOfItsMode) {
    EXPECT_EQ(warnedOf(plist({{"maxRadius", "__maxRadius__"}})), "");
    EXPECT_TRUE(refused(imported(plist({{"maxRadius", "__maxRadius__"}, {"emitterType", "1"}})), "maxRadius",
                        "must be a number"));
}

TEST(ParticleDesigner, NamesWhatItCannotCarryOver) {
    EXPECT_EQ(warnedOf(plist({{"tinted", "0"}})), "");
    for (const auto& [key, value] : Keys{{"emissionRate", "30"},
                                         {"blendFuncSource", "2"},
                                         {"angleVariance", "200"},
                                         {"particleLifespan", "0"},
                                         {"maxParticles", "0"}}) {
        EXPECT_EQ(warnedOf(plist({{key, value}})), key);
    }
    for (const auto& [key, value] : Keys{{"duration", "1"}, {"maxParticles", "20000"}, {"fadeInTime", "0.5"}}) {
        EXPECT_EQ(warnedOf(pex({{key, value}})), key);
    }
    EXPECT_EQ(warnedOf(plist({}, "<key>frames</key><array><true/></array>")), "frames");
    EXPECT_EQ(warnedOf(plist({{"particleLifespanVariance", "50"}})), "maxParticles");
    EXPECT_EQ(warnedOf(plist({{"emitterType", "1"}, {"yCoordFlipped", "0"}})), "yCoordFlipped");
    EXPECT_EQ(warnedOf(plist({{"angleVariance", "9"}, {"gravityy", "9"}}, "<key>rotationIsDir</key><true/>")),
              "rotationIsDir");
}

TEST(ParticleDesigner, IgnoresTheHostsLocale) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    const Emitter emitter = emitterFrom(plist({{"speed", "1.5"}}));
    std::locale::global(before);
    EXPECT_EQ(emitter.birth.speed, Range(1.5F));
}

TEST(ParticleDesigner, TakesACommaAsTheDecimalMarkOnlyInAFileWithoutPoints) {
    EXPECT_EQ(emitterFrom(pex({{"speed", "1,5"}})).birth.speed, Range(1.5F));
    EXPECT_TRUE(refused(imported(pex({{"speed", "1,500"}, {"angle", "0.5"}})), "speed", "\"1,500\""));
}

TEST(ParticleDesigner, RefusesWhatIsNotSuchAFile) {
    const std::string good = plist({});
    for (std::size_t size = 0; size < good.size(); ++size) EXPECT_FALSE(imported(good.substr(0, size))) << size;
    EXPECT_TRUE(refused(imported(plist({}, "<key>a</real>")), "", "line 3", ErrorCode::Syntax));
    EXPECT_TRUE(refused(imported("<plist><dict/></plist>"), "maxParticles", "is missing", ErrorCode::Syntax));
    EXPECT_TRUE(refused(imported("bplist00"), "", "binary property list", ErrorCode::Syntax));
    EXPECT_TRUE(refused(imported("<!DOCTYPE a [<!ENTITY b 'c'>]>" + good), "", "entities", ErrorCode::Unsupported));
    for (const char* number : {"nan", "inf", "1e999", "0x10", "1 2"}) {
        EXPECT_TRUE(refused(imported(plist({{"speed", number}})), "speed", "must be a number"));
    }
}

TEST(ParticleDesigner, ReadsABinaryPlistAsItsXmlAndRefusesEveryTruncation) {
    const auto files = seedFiles("designer");
    const std::string& binary = files.at("binary.plist");
    EXPECT_EQ(emitterFrom(binary), emitterFrom(files.at("gravity.plist")));
    EXPECT_EQ(warnedOf(binary), warnedOf(files.at("gravity.plist")));
    for (std::size_t size = 0; size < binary.size(); ++size) EXPECT_FALSE(imported(binary.substr(0, size))) << size;
}

TEST(ParticleDesigner, RefusesABinaryPlistThatExpandsPastALimit) {
    constexpr ErrorCode limit = ErrorCode::LimitExceeded;
    // Each array holds the next one ten times over.
    std::vector<std::string> arrays;
    for (char next = 1; next <= 20; ++next) arrays.push_back('\xAA' + std::string(10, next));
    arrays.emplace_back("\xA0");
    EXPECT_TRUE(refused(imported(binaryPlist(arrays)), "", "objects", limit));
    EXPECT_TRUE(refused(imported(binaryPlist({std::string("\xA1\0", 2)})), "", "nesting", limit));
    const std::string mebibyte = std::string("\x4F\x12\0\x10\0\0", 6).append(1U << 20U, 'a');
    EXPECT_TRUE(
        refused(imported(binaryPlist({"\xAF\x10\x7F" + std::string(127, '\1'), mebibyte})), "", "16 MiB", limit));
}

TEST(ParticleDesigner, NeverAsksForAFileOutsideItsFolder) {
    for (const char* path :
         {"../private/a.png", R"(..\private\a.png)", "art/../../a.png", "./../a.png", "art//../../a.png",
          "/private/a.png", R"(C:\private\a.png)", "C:private/a.png", R"(\\server\share\a.png)"}) {
        std::vector<std::string> asked;
        const Result<io::Import> import =
            io::parseParticleDesigner(replaced(plist({}), "dot.tga", path), "", [&](const std::string& name) {
                asked.push_back(name);
                return Error{ErrorCode::File, "", "is missing"};
            });
        ASSERT_EQ(import.message(), "") << path;
        EXPECT_EQ(asked, std::vector<std::string>{"a.png"}) << path;
        EXPECT_TRUE(refused(import->warnings, "texture", "outside", ErrorCode::Unsupported)) << path;
    }
}

TEST(ParticleDesigner, FollowsNoLinkOutOfItsFolder) {
    namespace fs = std::filesystem;
    const fs::path folder = fs::path(testing::TempDir()) / ("spindrift-" + std::to_string(std::random_device()()));
    fs::create_directory(folder);
    fs::create_symlink(SPINDRIFT_SEEDS_FOLDER "/image/color-24bit.tga", folder / "dot.tga");
    std::ofstream(folder / "a.plist") << plist({});
    const Result<io::Import> import = io::readParticleDesigner(folder / "a.plist");
    fs::remove_all(folder);
    ASSERT_EQ(import.message(), "");
    EXPECT_TRUE(std::holds_alternative<GlowSprite>(import->effect.emitters.at(0).look.sprite));
    EXPECT_TRUE(refused(import->warnings, "texture", "outside", ErrorCode::Unsupported));
}

TEST(ParticleDesigner, RefusesWhatIsPastALimit) {
    constexpr ErrorCode limit = ErrorCode::LimitExceeded;
    EXPECT_TRUE(refused(imported(plist({}, repeated("<a>", 40) + repeated("</a>", 40))), "", "nesting", limit));
    EXPECT_TRUE(refused(imported(plist({}, repeated("<a/>", 30'000))), "", "tags", limit));
    EXPECT_TRUE(refused(imported(pex({{std::string(limits::textBytes + 1, 'a'), "1"}})), "", "name", limit));
    for (const char* key : {"maxParticles", "particleLifespan", "speed"}) {
        EXPECT_TRUE(refused(imported(plist({{key, "2e9"}})), key, "limit", limit));
    }
}

}  // namespace
}  // namespace spindrift::test
