#pragma once

#include "compiler/glsl.hpp"
#include "gl/buffer.hpp"
#include "gl/texture.hpp"

namespace spindrift {

/// A View as shaders/gpu/scene.glsl reads it.
class SceneView {
public:
    explicit SceneView(gl::Context& gl);

    /// This touches no GL.
    void set(const View& view);
    /// Uploads the view first, if it has been set since the last time.
    void bind();
    const glsl::Camera& camera() const { return camera_; }

private:
    glsl::Camera camera_{};
    GLuint depth_ = 0;
    bool isUploaded_ = false;
    gl::Buffer block_;
    gl::SamplerName sampler_;
};

}  // namespace spindrift
