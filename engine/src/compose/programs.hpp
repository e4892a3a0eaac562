#pragma once

#include "compose/composer.hpp"
#include "compose/hooks.hpp"

#include <span>

// Every program that the engine has.
namespace spindrift {

struct ProgramSource {
    ShaderSource shaders;
    std::span<const char* const> captured{};  ///< The outputs that feedback captures, in static storage.
    std::vector<Hook> hooks{};
};

ProgramSource updateProgram(const Structure& features, const ShaderTarget& target);
/// The update shader without its births. Where a vertex pays for both sides of a branch, it steps long runs of
/// survivors in two thirds of the time.
ProgramSource carryProgram(const Structure& features, const ShaderTarget& target);
/// Quicker again, for survivors that have a drift.
ProgramSource driftProgram(const Structure& features, const ShaderTarget& target);
ProgramSource drawProgram(const Structure& features, const ShaderTarget& target);
ProgramSource sortKeysProgram(const Structure& features, const ShaderTarget& target);
ProgramSource sortMergeProgram(const Structure& features, const ShaderTarget& target);
ProgramSource censusProgram(const ShaderTarget& target);

}  // namespace spindrift
