#pragma once

#include "context/shader_program.hpp"

#include <string>
#include <string_view>

namespace spindrift::samples {

/// A fragment shader that covers the viewport. Its context must be current for every call, and for the destructor.
class ScreenShader {
public:
    static Result<ScreenShader> create(Api api, const ShaderFile& fragment);
    /// Creates a shader from one of the stage's own embedded files.
    static Result<ScreenShader> create(Api api, std::string_view path);

    ScreenShader(ScreenShader&& other) noexcept;
    ScreenShader& operator=(ScreenShader&&) = delete;
    ~ScreenShader();

    /// Call this before setting uniforms, and before drawing.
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
