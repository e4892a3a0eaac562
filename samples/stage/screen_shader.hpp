#pragma once

#include "context/shader_program.hpp"

#include <string>
#include <string_view>

namespace spindrift::samples {

/// A fragment shader that covers the viewport. Its context must be current for every call, and for the destructor.
class ScreenShader {
public:
    static Result<ScreenShader> create(Api api, const ShaderFile& fragment);
    /// From one of the stage's own files.
    static Result<ScreenShader> create(Api api, std::string_view path);

    ScreenShader(ScreenShader&& other) noexcept;
    ScreenShader& operator=(ScreenShader&&) = delete;
    ~ScreenShader();

    /// Comes before its uniforms are set, and before it draws.
    void use() const { glUseProgram(program_); }
    GLint uniform(const std::string& name) const { return glGetUniformLocation(program_, name.c_str()); }
    void setTexture(const std::string& name, GLint unit, GLuint texture) const;
    void draw() const;

private:
    ScreenShader() = default;

    GLuint program_ = 0;
    GLuint vertexArray_ = 0;
};

}  // namespace spindrift::samples
