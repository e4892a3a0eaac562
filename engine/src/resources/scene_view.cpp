#include "resources/scene_view.hpp"

#include "resources/program_cache.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <utility>

namespace spindrift {

SceneView::SceneView(gl::Context& gl) : block_(gl), sampler_(gl::plainSampler(gl)) {
    bind();
}

void SceneView::set(const View& view) {
    // The origin is folded into the matrices in double precision, where its large terms cancel exactly.
    const glm::vec3 eye = glm::inverse(glm::dmat4(view.viewFromWorld))[3];
    camera_.origin = std::isfinite(glm::length(eye)) ? eye : glm::vec3(0);
    const glm::dmat4 viewFromWorld = glm::translate(glm::dmat4(view.viewFromWorld), glm::dvec3(camera_.origin));
    const glm::dmat4 worldFromView = glm::inverse(viewFromWorld);
    camera_.clipFromWorld = glm::dmat4(view.clipFromView) * viewFromWorld;
    camera_.worldFromClip = worldFromView * glm::inverse(glm::dmat4(view.clipFromView));
    const bool isPerspective = view.clipFromView[2][3] != 0;
    camera_.eye = worldFromView[isPerspective ? 3 : 2];
    // A left-handed projection looks along +z.
    camera_.depthFromWorld = glm::row(viewFromWorld, 2) * (view.clipFromView[2][3] > 0 ? 1.0 : -1.0);

    // Only lengths count, so that sprites stay upright under a flipped projection and follow a scaled view.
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
    isUploaded_ = false;
}

void SceneView::bind() {
    gl::Context& gl = block_.context();
    if (!std::exchange(isUploaded_, true)) block_.stream(std::as_bytes(std::span(&camera_, 1)));
    gl.BindBufferBase(GL_UNIFORM_BUFFER, cameraBinding, block_.name());
    gl::bindTexture(gl, sceneDepthUnit, GL_TEXTURE_2D, depth_, sampler_.get());
}

}  // namespace spindrift
