#pragma once

#include "compiler/shaders/permutation.hpp"

namespace spindrift {

enum class ShaderStage { Vertex, Fragment, Compute };

/// Writes one of the files that shaders include from "generated/":
///
///     driver.glsl     fetch, endCapturedVertex and targetIsLinear, which depend on the target
///     block.glsl      the emitter's block, from the uniform block or from the table
///     features.glsl   the features of compiler/features.hpp
///     particle.glsl   the struct Particle, and the functions that load and store its records
///     modules.glsl    the modules in use, and sampleShape, forceAt and colliderAt, which pick among them
std::string generatedFile(std::string_view name, ShaderStage stage, const Permutation& permutation,
                          const ShaderTarget& target);

}  // namespace spindrift
