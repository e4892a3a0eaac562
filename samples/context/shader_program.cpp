#include "context/shader_program.hpp"

#include <array>

namespace spindrift::samples {
namespace {

using Log = std::array<char, 2048>;

Status attach(GLuint program, const ShaderFile& file, Api api) {
    const std::string source = (api == Api::Gl ? "#version 330 core\n" : "#version 300 es\n") + std::string(file.text);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(file.path.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_TRUE) return {};
    return Error{ErrorCode::Shader, {}, log.data(), std::string(file.path)};
}

Status link(GLuint program, std::string_view path) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return {};
    Log log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return Error{ErrorCode::Shader, {}, std::string("does not link: ") + log.data(), std::string(path)};
}

}  // namespace

Status buildProgram(GLuint program, Api api, const ShaderFile& vertex, const ShaderFile& fragment) {
    for (const ShaderFile& file : {vertex, fragment}) {
        if (Status compiled = attach(program, file, api); !compiled) return compiled;
    }
    return link(program, fragment.path);
}

}  // namespace spindrift::samples
