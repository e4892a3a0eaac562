#pragma once

#include "gl/name.hpp"

#include <span>
#include <string>

namespace spindrift::gl {

/// A sampler and its texture unit, or a uniform block and its binding point. A program need not have it.
struct Binding {
    const char* name;
    int index;
};

struct ProgramDescription {
    const std::string& vertex;
    const std::string& fragment;
    /// The outputs that feedback captures, interleaved. NVIDIA's driver keeps the pointers, so they must be static.
    std::span<const char* const> captured;
    std::span<const Binding> samplers;
    std::span<const Binding> blocks;
    bool hasUsersCode = false;  ///< Then it is refused if it reads any other sampler or block.
};

/// Compiles and links, and leaves the program in use. An error's message is the driver's log.
Result<ProgramName> linkProgram(Context& gl, const ProgramDescription& description);

}  // namespace spindrift::gl
