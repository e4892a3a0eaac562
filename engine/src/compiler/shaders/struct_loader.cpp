#include "compiler/shaders/struct_loader.hpp"

#include "compiler/shaders/shader_files.hpp"

#include <map>
#include <set>

namespace spindrift {
namespace {

int texelsIn(std::string_view type) {
    return (wordsOf(type) + 3) / 4;
}

void addArgument(std::string& arguments, const std::string& argument) {
    arguments += (arguments.empty() ? "" : ", ") + argument;
}

/// Writes the constructor of a struct, and notes the texels that it reads.
std::string unpackStruct(std::string_view type, int firstWord, const MemberFilter& isUsed, std::set<int>& texels) {
    const auto nothing = [](std::string_view /*member*/) { return false; };
    std::string arguments;
    for (const auto& [memberType, name] : membersOf(type)) {
        const int words = wordsOf(memberType);
        if (isStruct(memberType)) {
            addArgument(arguments, unpackStruct(memberType, firstWord, isUsed(name) ? isUsed : nothing, texels));
        } else if (isUsed(name)) {
            addArgument(arguments, unpackExpression(memberType, firstWord));
            for (int word = firstWord; word < firstWord + words; ++word) texels.insert(word / 4);
        } else {
            addArgument(arguments, std::string(memberType) + "(0)");
        }
        firstWord += words;
    }
    return std::string(type) + "(" + arguments + ")";
}

}  // namespace

int wordsOf(std::string_view type) {
    static const std::map<std::string_view, int> builtIn{{"uint", 1},    {"uvec2", 2}, {"uvec3", 3}, {"uvec4", 4},
                                                         {"float", 1},   {"vec2", 2},  {"vec3", 3},  {"vec4", 4},
                                                         {"mat4x3", 12}, {"mat4", 16}};
    if (!isStruct(type)) return builtIn.at(type);
    int words = 0;
    for (const StructMember& member : membersOf(type)) words += wordsOf(member.type);
    return words;
}

std::string unpackExpression(std::string_view type, int firstWord) {
    const int words = wordsOf(type);
    // No argument spans two texels, or two of a matrix's four columns.
    const int column = type.starts_with("mat") ? words / 4 : words;
    std::string arguments;
    for (int word = firstWord; word < firstWord + words;) {
        const int run = std::min(4 - word % 4, column - (word - firstWord) % column);
        const std::string bits = "words" + std::to_string(word / 4) + "." + std::string("xyzw").substr(word % 4, run);
        addArgument(arguments, type.starts_with('u') ? bits : "uintBitsToFloat(" + bits + ")");
        word += run;
    }
    return std::string(type) + "(" + arguments + ")";
}

std::string attributeLoader(std::string_view name, const MemberFilter& isUsed) {
    std::string text;
    for (int i = 0; i < texelsIn(name); ++i) {
        text += "layout(location = " + std::to_string(i) + ") in uvec4 words" + std::to_string(i) + ";\n";
    }
    std::set<int> texels;
    return text.append(name).append(" load").append(name) + "() { return " + unpackStruct(name, 0, isUsed, texels) +
           "; }\n";
}

std::string texelLoader(std::string_view name, std::string_view fetch, const MemberFilter& isUsed) {
    const std::string type(name);
    std::set<int> texels;
    const std::string value = unpackStruct(name, 0, isUsed, texels);
    std::string text = "const uint texelsOf" + type + " = " + std::to_string(texelsIn(name)) + "u;\n";
    text += type + " load" + type + "(uint first) {\n";
    for (const int i : texels) {
        text.append("    uvec4 words" + std::to_string(i) + " = ").append(fetch);
        text += "(first + " + std::to_string(i) + "u);\n";
    }
    return text + "    return " + value + ";\n}\n";
}

}  // namespace spindrift
