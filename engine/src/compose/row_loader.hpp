#pragma once

#include <string>
#include <string_view>

namespace spindrift {

/// GLSL that declares the attributes of a row and a function `Name loadName()` that unpacks them. `declarations` holds
/// the struct, with one member a line; its members lie word after word, as they do in C++.
std::string rowLoader(std::string_view declarations, const std::string& name);

}  // namespace spindrift
