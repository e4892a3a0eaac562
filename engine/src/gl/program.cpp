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

bool isSampler(GLenum type) {
    const auto isWithin = [type](GLenum first, GLenum last) { return type >= first && type <= last; };
    return isWithin(GL_SAMPLER_1D, GL_SAMPLER_2D_RECT_SHADOW) ||
           isWithin(GL_SAMPLER_1D_ARRAY, GL_SAMPLER_CUBE_SHADOW) ||
           isWithin(GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           isWithin(GL_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
}

/// A program that reads a sampler or a block to which nothing is bound fails every draw.
Status checkAllIsBound(Context& gl, GLuint program, const ProgramInterface& description) {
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

Linking::Linking(Context& gl, const std::string& vertex, const std::string& fragment,
                 std::span<const char* const> captured)
    : program_(gl, gl.CreateProgram()) {
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    if (!captured.empty()) {
        // Mesa refuses the names while the bound feedback object is active, as one that the host has paused still is.
        const FeedbackName idle = gl.has.feedbackObjects ? FeedbackName(gl) : FeedbackName();
        if (idle) gl.BindTransformFeedback(GL_TRANSFORM_FEEDBACK, idle.get());
        gl.TransformFeedbackVaryings(program_.get(), static_cast<GLsizei>(captured.size()), captured.data(),
                                     GL_INTERLEAVED_ATTRIBS);
    }
    gl.LinkProgram(program_.get());
}

Linking::Linking(Context& gl, const std::string& compute) : program_(gl, gl.CreateProgram()) {
    attach(GL_COMPUTE_SHADER, compute);
    gl.LinkProgram(program_.get());
}

void Linking::attach(GLenum stage, const std::string& source) {
    Context& gl = program_.context();
    const GLuint shader = shaders_.emplace_back(ShaderName(gl, gl.CreateShader(stage))).get();
    const char* text = source.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program_.get(), shader);
}

bool Linking::isUnderWay() const {
    const Context& gl = program_.context();
    GLint isComplete = GL_TRUE;
    if (gl.KHR_parallel_shader_compile != 0) gl.GetProgramiv(program_.get(), GL_COMPLETION_STATUS_KHR, &isComplete);
    return isComplete == GL_FALSE;
}

Result<Executable> Linking::finish(const ProgramInterface& description) && {
    Context& gl = program_.context();
    const GLuint id = program_.get();
    if (Status linked = outcome(id, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); !linked) {
        for (const ShaderName& shader : shaders_) {
            const Status compiled = outcome(shader.get(), GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog);
            if (!compiled) return compiled.errors();
        }
        return linked.errors();
    }
    if (description.hasUsersCode) {
        if (Status bound = checkAllIsBound(gl, id, description); !bound) return bound.errors();
    }
    useProgram(gl, id);
    for (const auto& [name, unit] : description.samplers) gl.Uniform1i(gl.GetUniformLocation(id, name), unit);
    for (const auto& [name, point] : description.blocks) {
        const GLuint block = gl.GetUniformBlockIndex(id, name);
        if (block != GL_INVALID_INDEX) gl.UniformBlockBinding(id, block, point);
    }
    ++gl.counted.programsCompiled;
    return Executable{std::move(program_), gl.GetUniformLocation(id, description.range),
                      gl.GetUniformLocation(id, description.arguments)};
}

}  // namespace spindrift::gl
