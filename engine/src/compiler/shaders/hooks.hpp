#pragma once

#include <spindrift/effect.hpp>

#include <span>

// Joins users' GLSL to the engine's. Their text is never parsed or changed, beyond what GLSL ES cannot read.
namespace spindrift {

struct Hook {
    std::string_view key;
    std::string_view function;     ///< The user's file defines this,
    std::string_view placeholder;  ///< and the engine's shader calls it by this name.
    /// Drivers disagree on file numbers in their logs, so each hook's lines are numbered on from its own offset.
    int lineOffset;
    Asset<ShaderCode> code;

    bool operator==(const Hook&) const = default;
};

std::vector<Hook> simulationHooks(const Hooks& hooks);
std::vector<Hook> shadingHooks(const Hooks& hooks);

void appendHooks(std::string& source, std::span<const Hook> hooks);

/// Turns the driver's log of a program with hooks into errors that name the user's file and line.
Errors hookErrors(const std::string& log, std::span<const Hook> hooks);

}  // namespace spindrift
