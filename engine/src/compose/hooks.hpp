#pragma once

#include <spindrift/effect.hpp>

// Joins users' GLSL to the engine's.
namespace spindrift {

struct Hook {
    const char* key;
    const char* macro;
    Asset<ShaderCode> code;
    int firstLine;  ///< Less one. Drivers disagree on file numbers in their logs, so each hook has lines of its own.
};

/// Those that this file of shaders/ calls.
std::vector<Hook> hooksIn(std::string_view file, const Hooks& hooks);

/// Appends their text. Any name in it that the engine's source also declares is renamed, so that no later release can
/// clash with a user's helper.
void appendHooks(std::string& source, const std::vector<Hook>& hooks);

/// Turns the driver's log of a program with hooks into errors that name the user's file and line.
Errors hookErrors(const std::string& log, const std::vector<Hook>& hooks);

}  // namespace spindrift
