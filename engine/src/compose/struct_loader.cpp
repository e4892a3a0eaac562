#include "compose/struct_loader.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace spindrift {
namespace {

constexpr std::array<std::pair<std::string_view, int>, 7> wordsOfType{
    {{"uint", 1}, {"float", 1}, {"vec2", 2}, {"vec3", 3}, {"vec4", 4}, {"mat4x3", 12}, {"mat4", 16}}};

/// The assignments that fill `loaded` from the vectors words0, words1 and so on.
struct Unpacking {
    std::string_view declarations;
    std::string body{};
    int words = 0;

    void add(const std::string& type, const std::string& target) {
        const auto* plain =
            std::find_if(wordsOfType.begin(), wordsOfType.end(), [&](auto t) { return t.first == type; });
        if (plain == wordsOfType.end()) return addMembers(type, target);
        body.append("    ").append(target).append(" = ").append(type).append("(");
        for (int i = 0; i < plain->second; ++i, ++words) {
            body.append(i == 0 ? "" : ", ").append(type == "uint" ? "" : "uintBitsToFloat");
            body += "(words" + std::to_string(words / 4) + "." + "xyzw"[words % 4] + ")";
        }
        body += ");\n";
    }

    void addMembers(const std::string& name, const std::string& target) {
        for (const StructMember& member : membersOf(declarations, name)) add(member.type, target + "." + member.name);
    }

    int vectors() const { return (words + 3) / 4; }
    std::string function(const std::string& name, const std::string& parameters, const std::string& prologue) const {
        return name + " load" + name + "(" + parameters + ") {\n" + prologue + "    " + name + " loaded;\n" + body +
               "    return loaded;\n}\n";
    }
};

}  // namespace

std::vector<StructMember> membersOf(std::string_view declarations, const std::string& name) {
    const std::size_t open = declarations.find('{', declarations.find("struct " + name + " "));
    std::istringstream lines(std::string(declarations.substr(open + 1, declarations.find('}', open) - open - 1)));
    std::vector<StructMember> members;
    for (std::string type, rest; lines >> type && std::getline(lines >> std::ws, rest);) {
        if (type != "//") members.push_back({type, rest.substr(0, rest.find(';'))});
    }
    return members;
}

std::string attributeLoader(std::string_view declarations, const std::string& name) {
    Unpacking unpacking{declarations};
    unpacking.add(name, "loaded");
    std::string attributes;
    for (int i = 0; i < unpacking.vectors(); ++i) {
        attributes += "layout(location = " + std::to_string(i) + ") in uvec4 words" + std::to_string(i) + ";\n";
    }
    return attributes + unpacking.function(name, "", "");
}

std::string texelLoader(std::string_view declarations, const std::string& name, const std::string& fetch) {
    Unpacking unpacking{declarations};
    unpacking.add(name, "loaded");
    std::string fetches;
    for (int i = 0; i < unpacking.vectors(); ++i) {
        const std::string texel = std::string(fetch).replace(fetch.find('@'), 1, std::to_string(i));
        fetches += "    uvec4 words" + std::to_string(i) + " = " + texel + ";\n";
    }
    return "const uint texelsOf" + name + " = " + std::to_string(unpacking.vectors()) + "u;\n" +
           unpacking.function(name, "uint first", fetches);
}

}  // namespace spindrift
