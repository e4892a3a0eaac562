#include "compiler/shaders/assembler.hpp"

#include "compiler/shaders/dead_branches.hpp"
#include "compiler/shaders/shader_files.hpp"
#include "compiler/shaders/struct_loader.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace spindrift {
namespace {

constexpr std::string_view generatedFolder = "generated/";
constexpr std::string_view hookInterface = "hooks/interface.glsl";

/// Each shader is written in the oldest version that has what it needs.
std::string headerFor(ShaderStage stage, const ShaderTarget& target) {
    const bool computes = stage == ShaderStage::Compute;
    const std::string workGroup = computes ? "layout(local_size_x = 64) in;\n" : "";
    if (target.dialect == Dialect::Gl330) return (computes ? "#version 430 core\n" : "#version 330 core\n") + workGroup;
    std::string version = computes ? "310 es" : "300 es";
    if (target.texelsPerRow == 0)
        version = target.textureBuffersAsExtension ? "310 es\n#extension GL_EXT_texture_buffer : require" : "320 es";
    return "#version " + version + "\nprecision highp float;\nprecision highp int;\n" + workGroup;
}

/// Hooks are written in GLSL ES 3.00, in which these words of 3.20 are still theirs to use.
std::string freeNewerWords() {
    std::string defines;
    for (const std::string word :
         {"buffer", "shared", "precise", "fma", "frexp", "ldexp", "bitCount", "bitfieldExtract", "bitfieldInsert",
          "bitfieldReverse", "findLSB", "findMSB", "packUnorm4x8", "unpackUnorm4x8", "packSnorm4x8", "unpackSnorm4x8"})
        defines.append("#define " + word).append(" sd_hook_" + word + "\n");
    return defines;
}

class Assembly {
public:
    Assembly(ShaderStage stage, const Permutation& permutation, const ShaderTarget& target)
        : stage_(stage), permutation_(permutation), target_(target) {}

    void include(std::string_view path) {
        if (std::find(files_.begin(), files_.end(), path) != files_.end()) return;
        files_.push_back(path);
        if (!path.starts_with(generatedFolder)) return add(shaderFile(path), path);
        add(parsed(generatedFile(path.substr(generatedFolder.size()), stage_, permutation_, target_)), path);
    }

    /// Settles how each name is written.
    void spellNames(std::span<const Hook> hooks) {
        for (auto& [name, global] : globals_) {
            const bool isPublic = name == "main" || entries_[global.entries.front()].file == hookInterface;
            global.spelling = std::string(isPublic ? "" : globalPrefix).append(name);
        }
#define SPINDRIFT_CALL_IF_DYNAMIC(Type, name, ...) \
    if (permutation_.dynamic.name) globals_[#name].spelling += "()";
        SPINDRIFT_FEATURES(SPINDRIFT_CALL_IF_DYNAMIC)
#undef SPINDRIFT_CALL_IF_DYNAMIC
        globals_["Texels"] = {target_.texelsPerRow == 0 ? "highp usamplerBuffer" : "highp usampler2D"};
        globals_["varying"] = {stage_ == ShaderStage::Vertex ? "out" : stage_ == ShaderStage::Fragment ? "in" : ""};
        globals_["perSprite"] = {spritesAreFlat(permutation_, target_) ? "flat" : ""};
        for (const Hook& hook : hooks) globals_[hook.placeholder] = {std::string(hook.function)};
    }

    /// Keeps the declarations of a name, and all that they use.
    void keep(std::string_view name) {
        const auto found = globals_.find(name);
        if (found == globals_.end()) return;
        for (const std::size_t index : found->second.entries) {
            Entry& entry = entries_[index];
            if (!entry.keptTokens.empty()) continue;
            entry.keptTokens = withoutDeadBranches(*entry.declaration, constants_);
            for (const Token& token : entry.keptTokens) {
                if (token.isName) keep(token.text);
            }
        }
    }

    /// A fragment shader may name a varying in a branch that it never takes, and then does not link without it.
    void keepVaryings() {
        for (const Entry& entry : entries_) {
            const std::string_view first = entry.declaration->tokens.front().text;
            if (first == "varying" || first == "perSprite") keep(entry.declaration->names.front());
        }
    }

    /// Writes each loader that is kept once more, for only the members that the kept code names.
    void narrowLoaders() {
        std::unordered_set<std::string_view> members;
        for (const Entry& entry : entries_) {
            for (std::size_t i = 1; i < entry.keptTokens.size(); ++i) {
                if (entry.keptTokens[i - 1].text == ".") members.insert(entry.keptTokens[i].text);
            }
        }
        for (Entry& entry : entries_) {
            if (entry.pragma == nullptr || entry.keptTokens.empty()) continue;
            const auto isUsed = [&](std::string_view member) { return members.contains(member); };
            entry.keptTokens = loaderFor(*entry.pragma, isUsed).back().tokens;
        }
    }

    std::string write() const {
        std::string source = headerFor(stage_, target_);
        std::vector<std::string_view> files;
        for (const auto& [declaration, file, keptTokens, pragma] : entries_) {
            if (keptTokens.empty()) continue;
            const auto number = static_cast<std::size_t>(std::find(files.begin(), files.end(), file) - files.begin());
            if (number == files.size()) files.push_back(file);
            // A generated line has no place that anyone could look up, and its number would make equal sources differ.
            const int line = file.starts_with(generatedFolder) ? 1 : declaration->line;
            source += "#line " + std::to_string(line) + " " + std::to_string(number) + "\n";
            write(keptTokens, declaration->names.front(), source);
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            source.append("// " + std::to_string(i) + ": ").append(files[i]).append("\n");
        }
        return source;
    }

private:
    struct Entry {
        const Declaration* declaration;
        std::string_view file;
        std::vector<Token> keptTokens{};             ///< There are none unless `main` reaches the declaration.
        const std::vector<Token>* pragma = nullptr;  ///< If it is a struct's loader, this directive asked for it.
    };
    struct Global {
        std::string spelling;
        std::vector<std::size_t> entries{};  ///< A function may have several overloads.
    };

    const std::vector<Declaration>& parsed(std::string text) {
        return generated_.emplace_back(parseGlsl(texts_.emplace_back(std::move(text))));
    }

    void add(const std::vector<Declaration>& declarations, std::string_view file) {
        for (const Declaration& declaration : declarations) {
            if (declaration.isDirective()) {
                expand(declaration.tokens);
                continue;
            }
            for (const std::string_view name : declaration.names) globals_[name].entries.push_back(entries_.size());
            entries_.push_back({&declaration, file});
            if (const auto value = constantValueOf(declaration, constants_)) constants_[declaration.names[0]] = *value;
        }
    }

    void expand(const std::vector<Token>& directive) {
        const std::string_view last = directive.back().text;
        if (directive[1].text == "include") return include(last.substr(1, last.size() - 2));
        add(loaderFor(directive, [](std::string_view /*member*/) { return true; }), "generated/loaders.glsl");
        entries_.back().pragma = &directive;
    }

    /// Gives the declarations for `#pragma load Struct from source`. The function comes last.
    const std::vector<Declaration>& loaderFor(const std::vector<Token>& pragma, const MemberFilter& isUsed) {
        const std::string_view name = pragma[3].text;
        const std::string_view source = pragma.back().text;
        return parsed(source == "attributes" ? attributeLoader(name, isUsed) : texelLoader(name, source, isUsed));
    }

    void write(const std::vector<Token>& tokens, std::string_view declared, std::string& source) const {
        for (const Token& token : tokens) {
            if (token.text.empty()) {
                source.append(std::count(token.space.begin(), token.space.end(), '\n'), '\n');
                continue;
            }
            if (&token != &tokens.front()) source += token.space;
            const auto global = token.isName ? globals_.find(token.text) : globals_.end();
            if (global == globals_.end()) {
                source += token.text;
                continue;
            }
            // A dynamic feature is called wherever it is named, but its own declaration has parentheses already.
            std::string_view spelling = global->second.spelling;
            if (token.text == declared && spelling.ends_with("()")) spelling.remove_suffix(2);
            source += spelling;
        }
        source += '\n';
    }

    ShaderStage stage_;
    const Permutation& permutation_;
    const ShaderTarget& target_;
    std::vector<std::string_view> files_;
    std::deque<std::string> texts_;
    std::deque<std::vector<Declaration>> generated_;
    std::vector<Entry> entries_;
    std::unordered_map<std::string_view, Global> globals_;
    Constants constants_;
};

}  // namespace

std::string assembleShader(std::string_view file, ShaderStage stage, const Permutation& permutation,
                           std::span<const Hook> hooks, const ShaderTarget& target) {
    Assembly assembly(stage, permutation, target);
    assembly.include(file);
    assembly.spellNames(hooks);
    assembly.keep("main");
    if (stage == ShaderStage::Vertex) assembly.keepVaryings();
    if (!hooks.empty()) {
        for (const Declaration& declaration : shaderFile(hookInterface)) assembly.keep(declaration.names.front());
    }
    assembly.narrowLoaders();
    std::string source = assembly.write();
    if (!hooks.empty() && target.dialect == Dialect::Es300 && target.texelsPerRow == 0) source += freeNewerWords();
    appendHooks(source, hooks);
    return source;
}

}  // namespace spindrift
