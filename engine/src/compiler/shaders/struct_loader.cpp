#include "compiler/shaders/struct_loader.hpp"

#include "compiler/shaders/shader_files.hpp"

#include <map>

namespace spindrift {
namespace {

int texelsIn(std::string_view type) {
    return (wordsOf(type) + 3) / 4;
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
    std::string arguments;
    const auto add = [&](const std::string& argument) { arguments += (arguments.empty() ? "" : ", ") + argument; };
    if (isStruct(type)) {
        for (const StructMember& member : membersOf(type)) {
            add(unpackExpression(member.type, firstWord));
            firstWord += wordsOf(member.type);
        }
    } else {
        for (int word = firstWord; word < firstWord + wordsOf(type); ++word) {
            const std::string bits = "words" + std::to_string(word / 4) + "." + "xyzw"[word % 4];
            add(type.starts_with('u') ? bits : "uintBitsToFloat(" + bits + ")");
        }
    }
    return std::string(type) + "(" + arguments + ")";
}

std::string attributeLoader(std::string_view name) {
    std::string text;
    for (int i = 0; i < texelsIn(name); ++i) {
        text += "layout(location = " + std::to_string(i) + ") in uvec4 words" + std::to_string(i) + ";\n";
    }
    return text.append(name).append(" load").append(name) + "() { return " + unpackExpression(name, 0) + "; }\n";
}

std::string texelLoader(std::string_view name, std::string_view fetch) {
    const std::string type(name);
    std::string text = "const uint texelsOf" + type + " = " + std::to_string(texelsIn(name)) + "u;\n";
    text += type + " load" + type + "(uint first) {\n";
    for (int i = 0; i < texelsIn(name); ++i) {
        text.append("    uvec4 words" + std::to_string(i) + " = ").append(fetch);
        text += "(first + " + std::to_string(i) + "u);\n";
    }
    return text + "    return " + unpackExpression(name, 0) + ";\n}\n";
}

}  // namespace spindrift
