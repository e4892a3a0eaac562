#include "effect/refusal.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <array>
#include <locale>
#include <map>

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

std::string timesOver(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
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
    EXPECT_TRUE(refused(imported("bplist00"), "", "plutil", ErrorCode::Unsupported));
    EXPECT_TRUE(refused(imported("<!DOCTYPE a [<!ENTITY b 'c'>]>" + good), "", "entities", ErrorCode::Unsupported));
    for (const char* number : {"nan", "inf", "1e999", "0x10", "1 2"}) {
        EXPECT_TRUE(refused(imported(plist({{"speed", number}})), "speed", "must be a number"));
    }
}

TEST(ParticleDesigner, RefusesWhatIsPastALimit) {
    constexpr ErrorCode limit = ErrorCode::LimitExceeded;
    EXPECT_TRUE(refused(imported(plist({}, timesOver("<a>", 40) + timesOver("</a>", 40))), "", "nesting", limit));
    EXPECT_TRUE(refused(imported(plist({}, timesOver("<a/>", 30'000))), "", "tags", limit));
    EXPECT_TRUE(refused(imported(pex({{std::string(limits::textBytes + 1, 'a'), "1"}})), "", "name", limit));
    for (const char* key : {"maxParticles", "particleLifespan", "speed"}) {
        EXPECT_TRUE(refused(imported(plist({{key, "2e9"}})), key, "limit", limit));
    }
}

}  // namespace
}  // namespace spindrift::test
