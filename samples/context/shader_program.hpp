#pragma once

#include "context/gl_api.hpp"

#include <span>
#include <string_view>

namespace spindrift::samples {

/// Holds GLSL with no #version line. A path that ends in .vert is a vertex shader's, and any other a fragment shader's.
struct ShaderFile {
    std::string_view path;
    std::string_view text;
};

/// GL. Compiles both shaders into a new program object, and links it.
Status buildProgram(GLuint program, Api api, const ShaderFile& vertex, const ShaderFile& fragment);

}  // namespace spindrift::samples
