#pragma once

#include <string>
#include <string_view>

// Writes the GLSL that unpacks a struct whose members lie word after word, as they do in C++. `declarations` holds the
// struct and those within it, with one member a line.
namespace spindrift {

/// Declares instanced attributes and `Name loadName()`.
std::string attributeLoader(std::string_view declarations, const std::string& name);

/// Declares `Name loadName(uint firstTexel)`, which reads this sampler, and the constant `texelsOfName`.
std::string texelLoader(std::string_view declarations, const std::string& name, const std::string& sampler);

}  // namespace spindrift
