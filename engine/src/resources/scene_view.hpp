#pragma once

#include "compiler/glsl.hpp"
#include "compiler/host_world.hpp"
#include "gl/buffer.hpp"
#include "gl/texture.hpp"

#include <array>

namespace spindrift {

/// Takes a host's view into the engine's axes, but for its lights.
glsl::Camera cameraOf(const View& view, const HostWorld& world);

void shiftCamera(glsl::Camera& camera, const glm::dvec3& offset);

/// What the uniform block of a view holds.
struct ViewBlock {
    glsl::Camera camera{};
    std::array<glsl::PointLightSettings, glsl::mostPointLights> pointLights{};
};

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
    const glsl::Camera& camera() const { return contents_.camera; }

private:
    ViewBlock contents_;
    GLuint depth_ = 0;
    GLuint color_ = 0;
    bool isUploaded_ = false;
    gl::Buffer block_;
    gl::SamplerName depthSampler_;
    gl::SamplerName colorSampler_;
};

}  // namespace spindrift
