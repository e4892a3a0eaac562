#include "gl/program.hpp"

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
