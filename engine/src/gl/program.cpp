#include "gl/program.hpp"

#include <algorithm>
#include <array>

namespace spindrift::gl {
namespace {

Status outcome(GLuint id, GLenum which, PFNGLGETSHADERIVPROC getInteger, PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint succeeded = GL_FALSE;
    getInteger(id, which, &succeeded);
    if (succeeded == GL_TRUE) return {};
    GLsizei length = 0;
    getInteger(id, GL_INFO_LOG_LENGTH, &length);
    std::string log(length, '\0');
    getLog(id, length, &length, log.data());
    log.resize(length);
    return Error{ErrorCode::Shader, "", log};
}

Status attach(Context& gl, GLuint program, GLenum stage, const std::string& source) {
    const ShaderName shader(gl, gl.CreateShader(stage));
    const char* text = source.c_str();
    gl.ShaderSource(shader.get(), 1, &text, nullptr);
    gl.CompileShader(shader.get());
    gl.AttachShader(program, shader.get());
    return outcome(shader.get(), GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog);
}

bool isSampler(GLenum type) {
    const auto isWithin = [type](GLenum first, GLenum last) { return type >= first && type <= last; };
    return isWithin(GL_SAMPLER_1D, GL_SAMPLER_2D_RECT_SHADOW) ||
           isWithin(GL_SAMPLER_1D_ARRAY, GL_SAMPLER_CUBE_SHADOW) ||
           isWithin(GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           isWithin(GL_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
}

/// A program that reads a sampler or a block to which nothing is bound fails every draw.
Status checkAllIsBound(Context& gl, GLuint program, const ProgramDescription& description) {
    std::array<char, 256> name{};
    const auto isAmong = [&](std::span<const Binding> bindings) {
        return std::any_of(bindings.begin(), bindings.end(),
                           [&](const Binding& binding) { return std::string_view(binding.name) == name.data(); });
    };
    const auto refuse = [&](const std::string& kind) {
        return Error{ErrorCode::Shader, "",
                     "reads the " + kind + " \"" + name.data() + "\", to which nothing is bound"};
    };
    GLint count = 0;
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        GLint size = 0;
        GLenum type = 0;
        gl.GetActiveUniform(program, i, name.size(), nullptr, &size, &type, name.data());
        if (isSampler(type) && !isAmong(description.samplers)) return refuse("sampler");
    }
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &count);
    for (GLint i = 0; i < count; ++i) {
        gl.GetActiveUniformBlockName(program, i, name.size(), nullptr, name.data());
        if (!isAmong(description.blocks)) return refuse("uniform block");
    }
    return {};
}

}  // namespace

Result<ProgramName> linkProgram(Context& gl, const ProgramDescription& description) {
    ProgramName program(gl, gl.CreateProgram());
    const GLuint id = program.get();
    if (Status done = attach(gl, id, GL_VERTEX_SHADER, description.vertex); !done) return done.errors();
    if (Status done = attach(gl, id, GL_FRAGMENT_SHADER, description.fragment); !done) return done.errors();
    if (const auto captured = description.captured; !captured.empty()) {
        // Mesa refuses the names while the bound feedback object is active, as one that the host has paused still is.
        const FeedbackName idle = gl.has.feedbackObjects ? FeedbackName(gl) : FeedbackName();
        if (idle) gl.BindTransformFeedback(GL_TRANSFORM_FEEDBACK, idle.get());
        gl.TransformFeedbackVaryings(id, static_cast<GLsizei>(captured.size()), captured.data(),
                                     GL_INTERLEAVED_ATTRIBS);
    }
    gl.LinkProgram(id);
    if (Status done = outcome(id, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); !done) return done.errors();

    if (description.hasUsersCode) {
        if (Status bound = checkAllIsBound(gl, id, description); !bound) return bound.errors();
    }
    gl.UseProgram(id);
    for (const auto& [name, unit] : description.samplers) gl.Uniform1i(gl.GetUniformLocation(id, name), unit);
    for (const auto& [name, point] : description.blocks) {
        const GLuint block = gl.GetUniformBlockIndex(id, name);
        if (block != GL_INVALID_INDEX) gl.UniformBlockBinding(id, block, point);
    }
    ++gl.counted.programsCompiled;
    return program;
}

}  // namespace spindrift::gl
