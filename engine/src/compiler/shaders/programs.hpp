#pragma once

#include "compiler/shaders/permutation.hpp"

namespace spindrift {

struct ProgramSource {
    ShaderSource shaders;
    /// Feedback captures these outputs. NVIDIA's driver keeps the pointers, so they are in static storage.
    std::span<const char* const> captured{};
    std::string compute{};  ///< A program that has this has no other shader.
};

ProgramSource assembleProgram(const Permutation& permutation, const ShaderTarget& target);

}  // namespace spindrift
