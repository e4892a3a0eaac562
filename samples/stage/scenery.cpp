#include "stage/scenery.hpp"

#include "context/framebuffer.hpp"
#include "scene/traits.hpp"

#include <glm/matrix.hpp>

#include <string>

namespace spindrift::samples {
namespace {

std::optional<glm::vec4> groundOf(const Scene& scene) {
    const std::optional<float> height = scene.effect().preview.ground;
    if (!height) return {};
    const glm::vec3 middle = scene.camera().pointAt(scene.options().surface, glm::vec2(0.5F));
    return glm::vec4(middle.x, *height, middle.z, scene.camera().stageSize(scene.options().surface).y);
}

/// GL writes depth only while the depth test is on, so the test is set to always pass.
void drawWithDepth(const ScreenShader& shader) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    shader.draw();
    glDepthFunc(GL_LESS);
    glDisable(GL_DEPTH_TEST);
}

}  // namespace

Result<std::unique_ptr<Scenery>> Scenery::create(Api api) {
    Result<ScreenShader> tracer = ScreenShader::create(api, "scenery.frag");
    if (!tracer) return tracer.errors();
    Result<ScreenShader> copier = ScreenShader::create(api, "backdrop.frag");
    if (!copier) return copier.errors();
    return std::make_unique<Scenery>(*std::move(tracer), *std::move(copier));
}

Status Scenery::update(const Scene& scene) {
    const View view = scene.view();
    Result<std::vector<Obstacle>> obstacles = obstaclesOf(scene.effect(), scene.options().instances,
                                                          [&](std::uint32_t i) { return scene.worldFromLocal(i); });
    if (!obstacles) return obstacles.errors();
    Inputs inputs{.size = view.viewportSize,
                  .clipFromWorld = view.clipFromView * view.viewFromWorld,
                  .background = scene.background(),
                  .ground = groundOf(scene),
                  .obstacles = *std::move(obstacles),
                  .hasMasonry = distorts(scene.effect())};
    if (inputs == rendered_) return {};
    rendered_.reset();
    if (Status resized = picture_.resize(inputs.size, false); !resized) return resized;

    const SavedFramebuffer before;
    picture_.bind();
    render(inputs);
    before.bind();
    rendered_ = std::move(inputs);
    return {};
}

void Scenery::render(const Inputs& inputs) const {
    const auto setMatrix = [&](const std::string& name, const glm::mat4& matrix) {
        glUniformMatrix4fv(tracer_.uniform(name), 1, GL_FALSE, &matrix[0].x);
    };
    const auto setVector = [&](const std::string& name, const glm::vec4& vector) {
        glUniform4fv(tracer_.uniform(name), 1, &vector.x);
    };
    const glm::vec3 toLight = -glm::normalize(Light{}.direction);
    tracer_.use();
    setMatrix("clipFromWorld", inputs.clipFromWorld);
    setMatrix("worldFromClip", glm::inverse(glm::dmat4(inputs.clipFromWorld)));
    setVector("ground", inputs.ground.value_or(glm::vec4(1)));
    glUniform1i(tracer_.uniform("hasGround"), inputs.ground ? 1 : 0);
    glUniform1i(tracer_.uniform("hasMasonry"), inputs.hasMasonry ? 1 : 0);
    glUniform3fv(tracer_.uniform("background"), 1, &inputs.background.x);
    glUniform3fv(tracer_.uniform("toLight"), 1, &toLight.x);
    glUniform1i(tracer_.uniform("obstacleCount"), static_cast<GLint>(inputs.obstacles.size()));
    for (std::size_t i = 0; i < inputs.obstacles.size(); ++i) {
        const Obstacle& obstacle = inputs.obstacles[i];
        const std::string name = "obstacles[" + std::to_string(i) + "]";
        setMatrix(name + ".localFromWorld", glm::inverse(obstacle.worldFromLocal));
        setVector(name + ".shape", {obstacle.halfSize, obstacle.radius});
    }
    clearTo(inputs.background);
    drawWithDepth(tracer_);
}

void Scenery::draw() const {
    copier_.use();
    copier_.setTexture("colors", 0, picture_.color());
    copier_.setTexture("depths", 1, picture_.depth());
    drawWithDepth(copier_);
}

}  // namespace spindrift::samples
