#include "stage/scenery.hpp"

#include "context/framebuffer.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <variant>

namespace spindrift::samples {
namespace {

constexpr std::size_t maxObstacles = 32;  // This is the length of the array in scenery.frag.

glm::mat4 placed(const glm::vec3& center, const glm::vec3& degrees) {
    return glm::translate(glm::mat4(1), center) * glm::mat4(rotationOf(degrees));
}

std::optional<Obstacle> obstacleOf(const Collider& collider) {
    if (const auto* sphere = std::get_if<SphereCollider>(&collider)) {
        return Obstacle{placed(sphere->center, glm::vec3(0)), glm::vec3(0), sphere->radius};
    }
    if (const auto* box = std::get_if<BoxCollider>(&collider)) {
        return Obstacle{placed(box->center, box->rotation), box->size / 2.0F, 0};
    }
    if (const auto* capsule = std::get_if<CapsuleCollider>(&collider)) {
        const glm::vec3 half = (capsule->to - capsule->from) / 2.0F;
        const glm::vec3 turn(std::atan2(std::hypot(half.x, half.z), half.y), std::atan2(half.x, half.z), 0);
        return Obstacle{placed(capsule->from + half, glm::degrees(turn)), {0, glm::length(half), 0}, capsule->radius};
    }
    return {};
}

/// The transform's scale must be uniform. It goes into the obstacle's sizes, because the tracer measures distances.
Obstacle transformed(const Obstacle& obstacle, const glm::mat4& transform) {
    const float scale = glm::length(transform[0]);
    return {glm::scale(transform * obstacle.worldFromLocal, glm::vec3(1 / scale)), scale * obstacle.halfSize,
            scale * obstacle.radius};
}

/// Lists each obstacle once, however many emitters share it. A collider that keeps particles inside would hide them, so
/// it is left out.
std::vector<Obstacle> obstaclesOf(const Scene& scene) {
    std::vector<Obstacle> found;
    for (const Emitter& emitter : scene.effect().emitters) {
        for (const Collider& collider : emitter.motion.colliders) {
            const auto surface = std::visit([](const auto& shape) { return shape.surface; }, collider);
            const std::optional<Obstacle> obstacle = obstacleOf(collider);
            if (!obstacle || surface.inside) continue;
            const std::uint32_t copies = surface.space == Space::Local ? scene.options().instances : 1;
            for (std::uint32_t i = 0; i < copies && found.size() <= maxObstacles; ++i) {
                Obstacle copy = *obstacle;
                if (surface.space == Space::Local) copy = transformed(copy, scene.worldFromLocal(i));
                if (std::find(found.begin(), found.end(), copy) == found.end()) found.push_back(copy);
            }
        }
    }
    return found;
}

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

bool distorts(const Effect& effect) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(),
                       [](const Emitter& emitter) { return emitter.look.material.distortion.has_value(); });
}

Result<std::unique_ptr<Scenery>> Scenery::create(Api api) {
    Result<ScreenShader> tracer = ScreenShader::create(api, "scenery.frag");
    if (!tracer) return tracer.errors();
    Result<ScreenShader> copier = ScreenShader::create(api, "backdrop.frag");
    if (!copier) return copier.errors();
    return std::make_unique<Scenery>(*std::move(tracer), *std::move(copier));
}

Status Scenery::update(const Scene& scene) {
    const View view = scene.view();
    Inputs inputs{
        view.viewportSize,       view.clipFromView * view.viewFromWorld, scene.background(), groundOf(scene), {},
        distorts(scene.effect())};
    if (scene.effect().preview.obstacles) inputs.obstacles = obstaclesOf(scene);
    if (inputs == rendered_) return {};
    if (inputs.obstacles.size() > maxObstacles) {
        return Error{ErrorCode::LimitExceeded, "preview.obstacles",
                     "can show at most " + std::to_string(maxObstacles) + " different colliders"};
    }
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
