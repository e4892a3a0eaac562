#include "stage/screen_shader.hpp"

#include <algorithm>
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

}  // namespace

Result<ScreenShader> ScreenShader::create(Api api, const ShaderFile& fragment) {
    ScreenShader shader;
    shader.program_ = glCreateProgram();
    glGenVertexArrays(1, &shader.vertexArray_);
    const Status built = buildProgram(shader.program_, api, fileAt("screen.vert"), fragment);
    if (!built) return built.errors();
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
