#pragma once

#include "compose/composer.hpp"

#include <span>

// Every program that the engine has.
namespace spindrift {

struct ProgramSource {
    ShaderSource shaders;
    std::span<const char* const> captured{};  ///< The outputs that feedback captures, in static storage.
};

ProgramSource updateProgram(const glsl::Features& features, const ShaderTarget& target);
/// The update shader without its births, for an emitter that has a schedule. Where a vertex pays for both sides of a
/// branch, it steps long runs of survivors in two thirds of the time.
ProgramSource carryProgram(glsl::Features features, const ShaderTarget& target);
ProgramSource drawProgram(const glsl::Features& features, const ShaderTarget& target);
ProgramSource censusProgram(const ShaderTarget& target);

}  // namespace spindrift
