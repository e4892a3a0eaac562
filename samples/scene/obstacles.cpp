#include "scene/obstacles.hpp"

#include "scene/instance_path.hpp"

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

}  // namespace

Result<std::vector<Obstacle>> obstaclesOf(const Effect& effect, std::uint32_t instances,
                                          const std::function<glm::mat4(std::uint32_t)>& worldFromLocal) {
    std::vector<Obstacle> found;
    if (!effect.preview.obstacles) return found;
    for (const Emitter& emitter : effect.emitters) {
        for (const Collider& collider : emitter.motion.colliders) {
            const auto surface = std::visit([](const auto& shape) { return shape.surface; }, collider);
            const std::optional<Obstacle> obstacle = obstacleOf(collider);
            if (!obstacle || surface.inside) continue;
            const std::uint32_t copies = surface.space == Space::Local ? instances : 1;
            for (std::uint32_t i = 0; i < copies && found.size() <= maxObstacles; ++i) {
                Obstacle copy = *obstacle;
                if (surface.space == Space::Local) copy = transformed(copy, worldFromLocal(i));
                if (std::find(found.begin(), found.end(), copy) == found.end()) found.push_back(copy);
            }
        }
    }
    if (found.size() <= maxObstacles) return found;
    return Error{ErrorCode::LimitExceeded, "preview.obstacles",
                 "can show at most " + std::to_string(maxObstacles) + " different colliders"};
}

}  // namespace spindrift::samples
