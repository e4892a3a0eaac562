#include "stage/screen_shader.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr ShaderFile shaderFiles[] = {
#include "stage_shaders.inc"
};

const ShaderFile& fileAt(std::string_view path) {
    return *std::find_if(std::begin(shaderFiles), std::end(shaderFiles),
                         [&](const ShaderFile& file) { return file.path == path; });
}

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

Result<ScreenShader> ScreenShader::create(Api api, const ShaderFile& fragment) {
    ScreenShader shader;
    shader.program_ = glCreateProgram();
    glGenVertexArrays(1, &shader.vertexArray_);
    for (const ShaderFile& file : {fileAt("screen.vert"), fragment}) {
        if (const Status compiled = attach(shader.program_, file, api); !compiled) return compiled.errors();
    }
    if (const Status linked = link(shader.program_, fragment.path); !linked) return linked.errors();
    return shader;
}

Result<ScreenShader> ScreenShader::create(Api api, std::string_view path) {
    return create(api, fileAt(path));
}

ScreenShader::ScreenShader(ScreenShader&& other) noexcept
    : program_(std::exchange(other.program_, 0)), vertexArray_(std::exchange(other.vertexArray_, 0)) {}

ScreenShader::~ScreenShader() {
    glDeleteProgram(program_);
    glDeleteVertexArrays(1, &vertexArray_);
}

void ScreenShader::setTexture(const std::string& name, GLint unit, GLuint texture) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(uniform(name), unit);
}

void ScreenShader::draw() const {
    glBindVertexArray(vertexArray_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace spindrift::samples
