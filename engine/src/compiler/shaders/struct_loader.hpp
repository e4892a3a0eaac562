#pragma once

#include <string>
#include <string_view>

// Writes the GLSL that unpacks a struct whose members lie word after word, as they do in C++.
namespace spindrift {

/// Counts the 32-bit words in a GLSL type, or in a struct of shaders/.
int wordsOf(std::string_view type);

/// Writes the expression for a value that starts at this word of the vectors words0, words1 and so on.
std::string unpackExpression(std::string_view type, int firstWord);

/// Declares instanced attributes and `Name loadName()`.
std::string attributeLoader(std::string_view name);

/// Declares `Name loadName(uint first)`, which calls a function that fetches one texel, and the constant
/// `texelsOfName`.
std::string texelLoader(std::string_view name, std::string_view fetch);

}  // namespace spindrift
