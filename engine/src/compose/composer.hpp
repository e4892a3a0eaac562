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

    ColorSpace colorSpace = ColorSpace::Srgb;
};

/// The whole source of a file in shaders/, for the driver. It takes these directives of its own:
///
///     #include "file"              the file, once, with #line so that errors keep their place
///     #pragma features             a constant for each feature that the shader mentions
///     #pragma row Name             the loader of that struct of layout/rows.glsl, from attributes
///     #pragma texels Name sampler  the loader of Settings or Sprites, from texels
///     #pragma elements             the forces and colliders in use, and the functions that pick among them
///
/// The source ends with the list of its files, by the numbers that a driver's log uses for them, and the user's hooks.
std::string composeShader(std::string_view file, const Structure& structure, const ShaderTarget& target);

}  // namespace spindrift
