#include "runtime/scene_view.hpp"

#include "runtime/program_cache.hpp"

#include <glm/gtc/matrix_access.hpp>

#include <utility>

namespace spindrift {

SceneView::SceneView(gl::Context& gl) : block_(gl), sampler_(gl::plainSampler(gl)) {
    bind();
}

void SceneView::set(const View& view) {
    camera_.clipFromWorld = view.clipFromView * view.viewFromWorld;
    const glm::dmat4 worldFromView = glm::inverse(glm::dmat4(view.viewFromWorld));
    camera_.worldFromClip = worldFromView * glm::inverse(glm::dmat4(view.clipFromView));
    const bool perspective = view.clipFromView[2][3] != 0;
    camera_.eye = worldFromView[perspective ? 3 : 2];
    // A left-handed projection looks along +z.
    camera_.depthFromWorld = glm::row(view.viewFromWorld, 2) * (view.clipFromView[2][3] > 0 ? 1.0F : -1.0F);

    // Lengths, not signs, so that sprites stay upright under a flipped projection and follow a scaled view.
    for (int axis = 0; axis < 2; ++axis) {
        camera_.clipPerUnit[axis] = glm::length(glm::vec2(glm::row(view.clipFromView, axis))) *
                                    glm::length(glm::vec3(glm::row(view.viewFromWorld, axis)));
    }
    camera_.clipPerPixel = 2.0F / glm::vec2(glm::max(view.viewportSize, 1));
    camera_.pixelRatio = view.pixelRatio;

    glsl::Maths maths;
    camera_.towardLight = maths.normalizeOr(-view.light.direction, glm::vec3(0));
    camera_.lightOnScreen = maths.normalizeOr(glm::mat3(view.viewFromWorld) * camera_.towardLight, glm::vec3(0));
    camera_.lightColor = view.light.color;
    camera_.ambient = view.light.ambient;

    depth_ = view.depthTexture;
    camera_.hasDepth = depth_ != 0 ? 1 : 0;
    camera_.leastClipDepth = view.depthZeroToOne ? 0 : -1;
    uploaded_ = false;
}

void SceneView::bind() {
    gl::Context& gl = block_.context();
    if (!std::exchange(uploaded_, true)) block_.stream(std::as_bytes(std::span(&camera_, 1)));
    gl.BindBufferBase(GL_UNIFORM_BUFFER, cameraBinding, block_.name());
    gl::bindTexture(gl, depthUnit, GL_TEXTURE_2D, depth_, sampler_.get());
}

}  // namespace spindrift
