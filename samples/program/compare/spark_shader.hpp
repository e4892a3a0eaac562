#pragma once

#include "program/measure.hpp"
#include "stage/screen_shader.hpp"

#include <utility>

namespace spindrift::samples {

/// Draws a sparkShow with one full-screen fragment shader, which has random numbers of its own. This is the third
/// method, beside the two modes. The GL context must be current for every call, and for the destructor.
class SparkShader {
public:
    static Result<SparkShader> create(Api api);

    /// Sets the shader's uniforms from the effect of a sparkShow.
    void load(const Effect& show, const SceneOptions& options) const;
    /// Draws a moment of the show into the bound framebuffer, and waits for the GPU.
    FrameCost runFrame(double time) const;

private:
    explicit SparkShader(ScreenShader shader) : shader_(std::move(shader)) {}

    ScreenShader shader_;
};

}  // namespace spindrift::samples
