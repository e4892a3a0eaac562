#pragma once

#include "context/gl_api.hpp"
#include "program/measure.hpp"

namespace spindrift::samples {

/// The third way: a sparkShow drawn by one full-screen fragment shader, with random numbers of its own. The GL context
/// must be current for every call, and for the destructor.
class SparkShader {
public:
    static Result<SparkShader> create(Api api);

    SparkShader(SparkShader&& other) noexcept;
    SparkShader& operator=(SparkShader&&) = delete;
    ~SparkShader();

    /// Takes every number from the effect of a sparkShow.
    void load(const Effect& show, const SceneOptions& options) const;
    /// Draws a moment of the show into the bound framebuffer, and waits for the GPU.
    FrameCost runFrame(double time) const;

private:
    SparkShader() = default;

    GLuint program_ = 0;
    GLuint vertexArray_ = 0;
};

}  // namespace spindrift::samples
