#include "program.hpp"

#include "require.hpp"

#include <GL/glew.h>

#include <array>
#include <fstream>
#include <iterator>

namespace {

void attachShaderFile(GLuint program, GLenum stage, const std::string& name) {
    std::ifstream file("shaders/" + name);
    require(file.is_open(), "cannot read the shaders: run the game in its own folder");
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const char* source = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

}  // namespace

Program::Program(const std::string& vertexFile, const std::string& fragmentFile) : name_(glCreateProgram()) {
    attachShaderFile(name_, GL_VERTEX_SHADER, vertexFile);
    attachShaderFile(name_, GL_FRAGMENT_SHADER, fragmentFile);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    std::array<char, 1024> log{};
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    require(linked == GL_TRUE, (fragmentFile + ": " + log.data()).c_str());
}

void Program::use() const {
    glUseProgram(name_);
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
    glUniform3fv(glGetUniformLocation(name_, uniform), 1, &value[0]);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0][0]);
}

void Program::set(const char* uniform, std::span<const glm::vec4> values) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), static_cast<GLsizei>(values.size()), &values.data()->x);
}
