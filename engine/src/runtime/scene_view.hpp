#pragma once

#include "compose/glsl.hpp"
#include "gl/buffer.hpp"
#include "gl/texture.hpp"

namespace spindrift {

/// A View as shaders/scene.glsl reads it.
class SceneView {
public:
    explicit SceneView(gl::Context& gl);

    /// Touches no GL.
    void set(const View& view);
    /// Uploads it first, if it has been set since.
    void bind();
    const glsl::Camera& camera() const { return camera_; }

private:
    glsl::Camera camera_{};
    GLuint depth_ = 0;
    bool uploaded_ = false;
    gl::Buffer block_;
    gl::SamplerName sampler_;
};

}  // namespace spindrift
