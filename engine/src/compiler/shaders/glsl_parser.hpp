#pragma once

#include <string_view>
#include <vector>

// Splits the engine's own GLSL into its top-level declarations. It works on tokens, so no formatting matters.
namespace spindrift {

struct Token {
    std::string_view space;  ///< This is the white space and the comments before it.
    std::string_view text;
    /// It is an identifier that is looked up in a scope, unlike a struct's member or a swizzle.
    bool isName = false;
};

struct StructMember {
    std::string_view type;
    std::string_view name;
};

/// A struct, a function, a variable or a uniform block, or else a preprocessor directive.
struct Declaration {
    int line = 0;
    std::vector<Token> tokens{};
    std::vector<std::string_view> names{};  ///< A uniform block declares its members' names as well as its own.
    std::vector<StructMember> members{};

    bool isDirective() const { return tokens.front().text == "#"; }
    bool isStruct() const { return tokens.front().text == "struct"; }
};

/// The result points into the text. Each declaration must declare one variable at most.
std::vector<Declaration> parseGlsl(std::string_view text);

}  // namespace spindrift
