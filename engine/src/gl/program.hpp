#pragma once

#include "gl/name.hpp"

#include <array>
#include <span>
#include <string>

namespace spindrift::gl {

/// A sampler and its texture unit, or a uniform block and its binding point. A program need not have it.
struct Binding {
    const char* name;
    int index;
};

struct ProgramInterface {
    std::span<const Binding> samplers;
    std::span<const Binding> blocks;
    bool hasUsersCode = false;  ///< Then it is refused if it reads any other sampler or block.
};

/// A program that the driver is compiling and linking. Starting asks for no result, so a driver that has threads for
/// this works on while the host draws its frames.
class Linking {
public:
    /// Feedback captures the named outputs, interleaved. NVIDIA's driver keeps the pointers, so they must be static.
    Linking(Context& gl, const std::string& vertex, const std::string& fragment, std::span<const char* const> captured);

    /// Whether the driver says that finishing would wait. One that cannot say never does.
    bool isUnderWay() const;

    /// Leaves the program in use. An error's message is the driver's log.
    Result<ProgramName> finish(const ProgramInterface& description) &&;

private:
    ProgramName program_;
    std::array<ShaderName, 2> shaders_;
};

}  // namespace spindrift::gl
