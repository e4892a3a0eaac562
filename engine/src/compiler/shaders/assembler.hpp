#pragma once

#include "compiler/shaders/generated_files.hpp"

namespace spindrift {

/// Every global name of the engine's gets this prefix in an assembled shader, so that none can clash with a hook's.
inline constexpr std::string_view globalPrefix = "sd_";

/// Assembles the whole source of a file in shaders/ for the driver. The files may use these additions to GLSL:
///
///     #include "file"                    takes in a file once; generated_files.hpp lists those that are written here
///     #pragma load Name from attributes  declares `loadName()`, which reads the struct from instanced attributes
///     #pragma load Name from fetch       declares `loadName(first)`, which reads it from texels through `fetch`
///     Texels                             is the type of a sampler of a buffer
///     varying                            is `out` in a vertex shader, `in` in a fragment shader, and nothing
///                                        in a compute shader, which does the work of both
///     perSprite                          before a varying, is `flat` where spritesAreFlat holds, and else nothing
///
/// Only the declarations that `main` reaches are kept, by the branches that the constant features leave open. So the
/// driver parses less, and emitters that differ only in a feature which a shader never reads get the same source. It
/// ends with the list of its files, by the numbers that a driver's log uses for them, and then the user's hooks.
std::string assembleShader(std::string_view file, ShaderStage stage, const Permutation& permutation,
                           std::span<const Hook> hooks, const ShaderTarget& target);

}  // namespace spindrift
