#pragma once

#include <spindrift/effect.hpp>
#include <spindrift/result.hpp>

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace spindrift::samples {

/// A box with rounded edges, which may be a sphere or a capsule.
struct Obstacle {
    glm::mat4 worldFromLocal{1};
    glm::vec3 halfSize{0};
    float radius = 0;

    bool operator==(const Obstacle&) const = default;
};

/// Lists the colliders that the preview shows, each once, however many emitters share it. A collider that keeps
/// particles inside would hide them, so it is left out. `worldFromLocal` gives the transform of an instance.
Result<std::vector<Obstacle>> obstaclesOf(const Effect& effect, std::uint32_t instances,
                                          const std::function<glm::mat4(std::uint32_t)>& worldFromLocal);

}  // namespace spindrift::samples
