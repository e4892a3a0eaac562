#pragma once

#include <functional>
#include <string>
#include <string_view>

// Writes the GLSL that unpacks a struct whose members lie word after word, as they do in C++.
namespace spindrift {

/// Says whether a shader names a member anywhere. One that it does not name is left at zero, which spares the driver
/// from compiling its fetch only to drop it.
using MemberFilter = std::function<bool(std::string_view member)>;

/// Counts the 32-bit words in a GLSL type, or in a struct of shaders/.
int wordsOf(std::string_view type);

/// Writes the expression for a scalar, a vector or a matrix that starts at this word of the vectors words0, words1 and
/// so on.
std::string unpackExpression(std::string_view type, int firstWord);

/// Declares instanced attributes and `Name loadName()`.
std::string attributeLoader(std::string_view name, const MemberFilter& isUsed);

/// Declares the constant `texelsOfName`, and `Name loadName(uint first)`, which calls a function that fetches one
/// texel.
std::string texelLoader(std::string_view name, std::string_view fetch, const MemberFilter& isUsed);

}  // namespace spindrift
