#pragma once

#include "compiler/glsl.hpp"
#include "compiler/host_world.hpp"
#include "gl/buffer.hpp"
#include "gl/texture.hpp"

namespace spindrift {

/// Takes a host's view into the engine's axes.
glsl::Camera cameraOf(const View& view, const HostWorld& world);

void shiftCamera(glsl::Camera& camera, const glm::dvec3& offset);

/// A View as shaders/gpu/scene.glsl reads it.
class SceneView {
public:
    explicit SceneView(gl::Context& gl);

    /// These two touch no GL.
    void set(const View& view, const HostWorld& world);
    void shiftOrigin(const glm::dvec3& offset);
    /// Uploads the view first, if it has been set since the last time.
    void bind();
    /// Binds the scene's colour, which only a distortion reads.
    void bindColor() const;
    const glsl::Camera& camera() const { return camera_; }

private:
    glsl::Camera camera_{};
    GLuint depth_ = 0;
    GLuint color_ = 0;
    bool isUploaded_ = false;
    gl::Buffer block_;
    gl::SamplerName depthSampler_;
    gl::SamplerName colorSampler_;
};

}  // namespace spindrift
