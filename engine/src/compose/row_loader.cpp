#include "compose/row_loader.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <sstream>

namespace spindrift {
namespace {

struct MemberType {
    std::string_view name;
    int words;
    std::string_view fromBits;
};

constexpr std::string_view toFloat = "uintBitsToFloat";
constexpr std::array<MemberType, 6> memberTypes{{{"uint", 1, ""},
                                                 {"float", 1, toFloat},
                                                 {"vec2", 2, toFloat},
                                                 {"vec3", 3, toFloat},
                                                 {"vec4", 4, toFloat},
                                                 {"mat4x3", 12, toFloat}}};

}  // namespace

std::string rowLoader(std::string_view declarations, const std::string& name) {
    const std::size_t open = declarations.find('{', declarations.find("struct " + name + " "));
    std::istringstream members(std::string(declarations.substr(open + 1, declarations.find('}', open) - open - 1)));

    std::string body;
    int word = 0;
    for (std::string type, member, rest; members >> type; std::getline(members, rest)) {
        if (type == "//") continue;
        members >> member;
        member.pop_back();  // The semicolon.
        const auto known =
            std::find_if(memberTypes.begin(), memberTypes.end(), [&](const MemberType& t) { return t.name == type; });
        assert(known != memberTypes.end());
        body.append("    row.").append(member).append(" = ").append(type).append("(");
        for (int i = 0; i < known->words; ++i, ++word) {
            body.append(i == 0 ? "" : ", ").append(known->fromBits);
            body += "(row" + std::to_string(word / 4) + "." + "xyzw"[word % 4] + ")";
        }
        body += ");\n";
    }

    std::string text;
    for (int i = 0; 4 * i < word; ++i) {
        text += "layout(location = " + std::to_string(i) + ") in uvec4 row" + std::to_string(i) + ";\n";
    }
    return text + name + " load" + name + "() {\n    " + name + " row;\n" + body + "    return row;\n}\n";
}

}  // namespace spindrift
