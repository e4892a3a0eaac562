#pragma once

#include "compiler/shaders/glsl_parser.hpp"

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace spindrift {

/// The values of a shader's constants by name, with 0 and 1 for false and true.
using Constants = std::unordered_map<std::string_view, int>;

/// Gives the value of a declaration such as `const int name = 3;` or `const bool name = other;`, if it has one.
std::optional<int> constantValueOf(const Declaration& declaration, const Constants& constants);

/// Gives a declaration's tokens without the statements that the constants keep from ever running. A driver would drop
/// those too, but only after it had parsed and inlined all that they call. A token that is taken out keeps its white
/// space and loses its text, so that every line keeps its number.
std::vector<Token> withoutDeadBranches(const Declaration& declaration, const Constants& constants);

}  // namespace spindrift
