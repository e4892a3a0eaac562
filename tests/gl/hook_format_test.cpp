// A hook means the same however its text is laid out, and whatever it calls its helpers.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"

#include <cctype>
#include <set>
#include <sstream>

namespace spindrift::test {
namespace {

/// The hooks' tokens have a space between each two and a newline after each declaration.
constexpr std::string_view cleanHooks =
    "const float lift = 3.0 ;\n"
    "struct Sway { float amount ; } ;\n"
    "float swayOf ( Sway sway , float age ) { return sway . amount * sin ( 4.0 * age ) ; }\n"
    "void onBirth ( inout Live p ) { p . position = 80.0 * p . random . xyz - 40.0 ; p . velocity . y = lift ; }\n"
    "void onUpdate ( inout Live p , float seconds ) { p . velocity . x += swayOf ( Sway ( 9.0 ) , p . age ) * seconds "
    "; }\n"
    "vec4 onShade ( vec4 color , Shading at ) { return vec4 ( 1.0 , at . uv / lift , color . a ) ; }\n";

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (std::size_t at = 0; (at = result.find(from, at)) != std::string::npos; at += to.size()) {
        result.replace(at, from.size(), to);
    }
    return result;
}

Emitter withHookText(std::string_view text) {
    Emitter emitter = streamOf(20);
    emitter.look.size = 8;
    const Asset<ShaderCode> file = hookOf(std::string(text));
    emitter.hooks = {.birth = file, .update = file, .shade = file};
    return emitter;
}

/// Adds the names that a shader declares outside all braces and parentheses. Such a name follows another word, which
/// is its type, and is not followed by one.
void addGlobalNames(std::set<std::string>& names, const std::string& shader) {
    int depth = 0;
    std::vector<std::string> words(1);
    std::istringstream lines(shader);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t start = line.find_first_not_of(' ');
        if (start == std::string::npos || line[start] == '#' || line.starts_with("precision")) continue;
        for (const char letter : line.substr(0, line.find("//")) + ' ') {
            if (std::isalnum(static_cast<unsigned char>(letter)) || letter == '_') {
                words.back() += letter;
                continue;
            }
            if (!words.back().empty()) words.emplace_back();
            if (letter == ' ') continue;
            if (depth == 0 && words.size() > 2) names.insert(words[words.size() - 2]);
            words.assign(1, "");
            depth += (letter == '{' || letter == '(') - (letter == '}' || letter == ')');
        }
    }
}

/// Lists the engine's global names, but for the hooks' own interface and for names with a prefix such as an engine
/// reserves.
std::set<std::string> enginesGlobalNames() {
    std::set<std::string> names{"settings", "camera", "particle", "random", "hash", "pi", "Particle"};
    const Effect effect = effectOf(withHookText(cleanHooks));
    for (const ShaderSource& source : shaderSources(effect, Dialect::Es300)) {
        addGlobalNames(names, source.vertex);
        addGlobalNames(names, source.fragment);
    }
    std::set<std::string> taken{"main", "Live", "Shading", "hookTexture0", "hookTexture1"};
    addGlobalNames(taken, std::string(cleanHooks));
    std::erase_if(names, [&](const std::string& name) {
        return taken.contains(name) || name.find('_') != std::string::npos || name.starts_with("spindrift") ||
               name.starts_with("Spindrift");
    });
    return names;
}

class HookFormatting : public EngineTest {
protected:
    void expectAsClean(const std::vector<std::string>& texts) {
        const auto run = [&](std::string_view text) {
            const InstanceId instance = play(withHookText(text));
            advance(1, atFps(8));
            std::pair result(read(instance), draw());
            engine().kill(instance);
            return result;
        };
        const auto [cleanParticles, cleanPicture] = run(cleanHooks);
        EXPECT_TRUE(allHave(
            cleanParticles, [](const Particle& p) { return p.velocity.y; }, 3, floatTolerance));
        EXPECT_GT(cleanPicture.light(), 100);
        for (const std::string& text : texts) {
            SCOPED_TRACE(text);
            const auto [particles, picture] = run(text);
            EXPECT_TRUE(areSame(particles, cleanParticles, floatTolerance));
            EXPECT_TRUE(picture.matches(cleanPicture));
        }
    }
};

SPINDRIFT_RUN_ON(HookFormatting, Backend::Gl, Backend::Gles);

TEST_P(HookFormatting, WhiteSpaceAndLineEndsChangeNothing) {
    const std::string commented = replaceAll(cleanHooks, "\n", " // The line ends here.\n");
    expectAsClean({replaceAll(cleanHooks, "\n", ""), replaceAll(cleanHooks, " ", "\n"),
                   "\t" + replaceAll(replaceAll(cleanHooks, " ", "\t"), "\n", "\n\t"),
                   replaceAll(commented, "\n", "\r\n"), replaceAll(commented, "\n", "\r")});
}

TEST_P(HookFormatting, CommentsChangeNothingWhateverTheyHold) {
    const std::string blockComment =
        "/*\n"
        "#version 100\n"
        "#include \"missing.glsl\"\n"
        "#define lift 0.0\n"
        "} } ) struct Live { float broken;\n"
        "void main() {\n"
        "void onBirth(inout Live p) { p.lifetime = 0.0; }\n"
        "uniform sampler2D settings; // */\n";
    const std::string lineComments = "// #include \"missing.glsl\" { ( /* void main() {\n// \"\n";
    expectAsClean({blockComment + std::string(cleanHooks) + blockComment,
                   lineComments + std::string(cleanHooks) + "// } onUpdate, and no newline",
                   replaceAll(cleanHooks, " ", " /*{;*/ ")});
}

TEST_P(HookFormatting, HelpersMayTakeEveryGlobalNameOfTheEngine) {
    std::string declarations;
    std::string sum = "0.0";
    const std::set<std::string> names = enginesGlobalNames();
    for (const std::string& name : names) {
        declarations += "const float " + name + " = 1.0;\n";
        sum += " + " + name;
    }
    // The sum is the number of names only if each of them means the hook's own constant.
    const std::string three = "3.0 + ((" + sum + ") - " + std::to_string(names.size()) + ".0)";
    expectAsClean({declarations + replaceAll(cleanHooks, "lift = 3.0", "lift = " + three)});
}

}  // namespace
}  // namespace spindrift::test
