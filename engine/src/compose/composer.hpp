#pragma once

#include "compose/features.hpp"

#include <spindrift/engine.hpp>

namespace spindrift {

/// What a shader is composed for.
struct ShaderTarget {
    Dialect dialect = Dialect::Gl330;
    // As in gl::Capabilities:
    int texelsPerRow = 0;
    bool softwareVertices = false;
};

/// The whole source of a file in shaders/, for the driver. It takes these directives of its own:
///
///     #include "file"    the file, with #line so that errors keep their place
///     #pragma features   a constant for each feature that the shader mentions
///     #pragma row Name   the loader of that struct of layout/rows.glsl
///     #pragma texels Settings sampler   the loader of an instance's own settings
///
/// The source ends with the list of its files, by the numbers that a driver's log uses for them.
std::string composeShader(std::string_view file, const glsl::Features& features, const ShaderTarget& target);

}  // namespace spindrift
