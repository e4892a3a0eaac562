#pragma once

#include <string>
#include <string_view>
#include <vector>

// Writes the GLSL that unpacks a struct whose members lie word after word, as they do in C++. `declarations` holds the
// struct and those within it, with one member a line.
namespace spindrift {

struct StructMember {
    std::string type;
    std::string name;
};

std::vector<StructMember> membersOf(std::string_view declarations, const std::string& name);

/// Declares instanced attributes and `Name loadName()`.
std::string attributeLoader(std::string_view declarations, const std::string& name);

/// Declares `Name loadName(uint first)` and the constant `texelsOfName`. `fetch` is an expression for the uvec4 that is
/// @ texels after `first`.
std::string texelLoader(std::string_view declarations, const std::string& name, const std::string& fetch);

}  // namespace spindrift
