#pragma once

#include "gl/batch.hpp"
#include "gl/name.hpp"

#include <glm/vec4.hpp>

#include <array>
#include <span>
#include <string>
#include <vector>

namespace spindrift::gl {

/// A sampler and its texture unit, or a uniform block and its binding point. A program need not have it.
struct Binding {
    const char* name;
    int index;
};

struct ProgramInterface {
    std::span<const Binding> samplers;
    std::span<const Binding> blocks;
    const char* range;          ///< These two uvec4 take a Draw, and then the invocations that share a row.
    const char* arguments;      ///< This is an array of uvec4.
    bool hasUsersCode = false;  ///< Then it is refused if it reads any other sampler or block.
};

/// A linked program, and its two plain uniforms. Setting those needs it to be in use.
struct Executable {
    ProgramName name;
    GLint rangeLocation = -1;
    GLint argumentsLocation = -1;

    void setRange(const Draw& draw, std::uint32_t invocationsPerRow = 0) const {
        const std::array<GLuint, 8> words{draw.firstRow, draw.rows, draw.itemsPerRow, draw.firstItem,
                                          invocationsPerRow};
        name.context().Uniform4uiv(rangeLocation, invocationsPerRow != 0 ? 2 : 1, words.data());
    }
    void setArguments(std::span<const glm::uvec4> texels) const {
        name.context().Uniform4uiv(argumentsLocation, static_cast<GLsizei>(texels.size()), &texels.front().x);
    }
};

/// A program that the driver is compiling and linking. Starting asks for no result, so a driver that has threads for
/// this works on while the host draws its frames.
class Linking {
public:
    /// Feedback captures the named outputs, interleaved. NVIDIA's driver keeps the pointers, so they must be static.
    Linking(Context& gl, const std::string& vertex, const std::string& fragment, std::span<const char* const> captured);
    Linking(Context& gl, const std::string& compute);

    /// Whether the driver says that finishing would wait. One that cannot say never does.
    bool isUnderWay() const;

    /// Leaves the program in use. An error's message is the driver's log.
    Result<Executable> finish(const ProgramInterface& description) &&;

private:
    void attach(GLenum stage, const std::string& source);

    ProgramName program_;
    std::vector<ShaderName> shaders_;
};

}  // namespace spindrift::gl
