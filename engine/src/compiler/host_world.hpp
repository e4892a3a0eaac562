#pragma once

#include <spindrift/engine.hpp>

namespace spindrift {

/// How the host's world lies to the effects'. Inside the engine +y is always up, so whatever crosses the API is turned.
/// The engine's origin is the host's, and moves with it.
struct HostWorld {
    glm::mat3 hostFromEngine{1};  ///< It only swaps and mirrors axes, so it rounds nothing.
    /// The origin shifts so far add up to this. The point (0, 0, 0) of an effect's world is now here.
    glm::dvec3 offset{0};

    explicit HostWorld(Up up = Up::PositiveY) {
        if (up == Up::PositiveZ) hostFromEngine = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
        if (up == Up::NegativeY) hostFromEngine[1].y = -1;
    }

    glm::vec3 toEngine(const glm::vec3& vector) const { return vector * hostFromEngine; }
    glm::vec3 toHost(const glm::vec3& vector) const { return hostFromEngine * vector; }

    // An instance's own axes follow the host's convention as well, so both sides of its transform are turned.
    glm::mat4 toEngine(const glm::mat4& transform) const {
        return glm::mat4(glm::transpose(hostFromEngine)) * transform * glm::mat4(hostFromEngine);
    }
    glm::mat4 toHost(const glm::mat4& transform) const {
        return glm::mat4(hostFromEngine) * transform * glm::mat4(glm::transpose(hostFromEngine));
    }

    bool operator==(const HostWorld&) const = default;
};

/// Moves a point by an origin shift, with one rounding.
inline glm::vec3 shifted(const glm::vec3& point, const glm::dvec3& offset) {
    return glm::dvec3(point) + offset;
}

/// Does the same to the place of a transform.
template <class Matrix>
void shiftPlace(Matrix& transform, const glm::dvec3& offset) {
    for (int i = 0; i < 3; ++i) transform[3][i] = static_cast<float>(transform[3][i] + offset[i]);
}

}  // namespace spindrift
