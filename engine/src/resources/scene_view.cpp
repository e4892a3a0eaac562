#include "resources/scene_view.hpp"

#include "resources/program_cache.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <utility>

namespace spindrift {

namespace {

static_assert(glsl::mostPointLights == limits::pointLights);

/// Gives the screen's axes in the world. A flipped projection turns one round, and a left-handed one looks along +z.
void setScreenAxes(glsl::Camera& camera, const View& view, const glm::mat3& viewFromWorld) {
    glsl::Maths maths;
    const auto axis = [&](int row, bool isFlipped) {
        return maths.normalizeOr(glm::row(viewFromWorld, row), glm::mat3(1)[row]) * (isFlipped ? -1.0F : 1.0F);
    };
    camera.screenRight = axis(0, view.clipFromView[0][0] < 0);
    camera.screenTop = axis(1, view.clipFromView[1][1] < 0);
    camera.screenFront = axis(2, view.clipFromView[2][3] > 0);

    // Seen from straight above or below, the world's up has no direction on screen.
    constexpr float leastUpOnScreen = 1e-3F;
    const glm::vec2 up(camera.screenRight.y, camera.screenTop.y);
    const bool turns = view.upright && glm::length(up) > leastUpOnScreen;
    camera.spriteRight = turns ? glm::normalize(glm::vec2(up.y, -up.x)) : glm::vec2(1, 0);
}

void setLights(ViewBlock& block, const View& view, const HostWorld& world) {
    glsl::Camera& camera = block.camera;
    const glm::vec3& direction = view.light.direction;
    camera.towardLight =
        glsl::Maths().normalizeOr(-(direction == Light().direction ? direction : world.toEngine(direction)), {});
    camera.lightColor = view.light.color;
    camera.ambient = view.light.ambient;
    for (const PointLight& light : view.pointLights) {
        if (light.range <= 0 || camera.pointLightCount == limits::pointLights) continue;
        block.pointLights[camera.pointLightCount++] = {world.toEngine(light.position) - camera.origin,
                                                       1 / (light.range * light.range), light.color, 0};
    }
}

glsl::FogSettings fogOf(const Fog& fog, const glsl::Camera& camera) {
    const glm::vec2 linear = fog.end > fog.start ? glm::vec2(fog.end, 1) / (fog.end - fog.start) : glm::vec2(1, 0);
    const bool isClear = fog.end <= fog.start && fog.density == 0 && fog.squaredDensity == 0 && fog.heightDensity == 0;
    return {.color = fog.color,
            .isPlanar = fog.planar || camera.eye.w == 0 ? 1U : 0U,
            .linear = linear,
            .density = fog.density,
            .squaredDensity = fog.squaredDensity,
            .heightDensity = fog.heightDensity,
            .height = fog.height - camera.origin.y,
            .heightFalloff = fog.heightFalloff,
            .isClear = isClear ? 1U : 0U};
}

}  // namespace

glsl::Camera cameraOf(const View& view, const HostWorld& world) {
    glsl::Camera camera{};

    // The origin is folded into the matrices in double precision, where its large terms cancel exactly.
    const glm::dmat4 viewFromEngine = view.viewFromWorld * glm::mat4(world.hostFromEngine);
    const glm::vec3 eye = glm::inverse(viewFromEngine)[3];
    camera.origin = std::isfinite(glm::length(eye)) ? eye : glm::vec3(0);
    camera.originForHooks = shifted(camera.origin, -world.offset);
    const glm::dmat4 viewFromWorld = glm::translate(viewFromEngine, glm::dvec3(camera.origin));
    const glm::dmat4 worldFromView = glm::inverse(viewFromWorld);
    camera.clipFromWorld = glm::dmat4(view.clipFromView) * viewFromWorld;
    camera.worldFromClip = worldFromView * glm::inverse(glm::dmat4(view.clipFromView));

    const bool isPerspective = view.clipFromView[2][3] != 0;
    camera.eye = worldFromView[isPerspective ? 3 : 2];
    // A left-handed projection looks along +z.
    camera.depthFromWorld = glm::row(viewFromWorld, 2) * (view.clipFromView[2][3] > 0 ? 1.0 : -1.0);

    // Only lengths count, so that sprites stay upright under a flipped projection and follow a scaled view.
    for (int axis = 0; axis < 2; ++axis) {
        camera.clipPerUnit[axis] = glm::length(glm::vec2(glm::row(view.clipFromView, axis))) *
                                   glm::length(glm::vec3(glm::row(view.viewFromWorld, axis)));
    }
    camera.clipPerPixel = 2.0F / glm::vec2(glm::max(view.viewportSize, 1));
    camera.pixelRatio = view.pixelRatio;
    camera.hasDepth = view.depthTexture != 0 ? 1 : 0;
    camera.hasColor = view.colorTexture != 0 ? 1 : 0;
    camera.leastClipDepth = view.depthZeroToOne ? 0 : -1;
    setScreenAxes(camera, view, glm::dmat3(viewFromWorld));
    camera.fog = fogOf(view.fog, camera);
    return camera;
}

void shiftCamera(glsl::Camera& camera, const glm::dvec3& offset) {
    camera.origin = shifted(camera.origin, offset);
}

SceneView::SceneView(gl::Context& gl)
    : block_(gl), depthSampler_(gl::plainSampler(gl)), colorSampler_(gl::smoothSampler(gl)) {
    bind();
}

void SceneView::set(const View& view, const HostWorld& world) {
    contents_.camera = cameraOf(view, world);
    setLights(contents_, view, world);
    depth_ = view.depthTexture;
    color_ = view.colorTexture;
    isUploaded_ = false;
}

void SceneView::shiftOrigin(const glm::dvec3& offset) {
    shiftCamera(contents_.camera, offset);
    isUploaded_ = false;
}

void SceneView::bind() {
    gl::Context& gl = block_.context();
    if (!std::exchange(isUploaded_, true)) block_.stream(std::as_bytes(std::span(&contents_, 1)));
    gl::bindUniforms(gl, cameraBinding, block_.name());
    gl::bindTexture(gl, sceneDepthUnit, GL_TEXTURE_2D, depth_, depthSampler_.get());
}

void SceneView::bindColor() const {
    gl::bindTexture(block_.context(), sceneColorUnit, GL_TEXTURE_2D, color_, colorSampler_.get());
}

}  // namespace spindrift
