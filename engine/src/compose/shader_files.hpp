#pragma once

#include <string_view>

namespace spindrift {

/// A file of shaders/, as the build embedded it; empty if there is none.
std::string_view shaderFile(std::string_view path);

}  // namespace spindrift
