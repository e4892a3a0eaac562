#pragma once

#include <glm/mat4x4.hpp>

namespace spindrift::samples {

/// Says where an instance stands, and how it travels about that place, as a game might move it.
struct InstancePath {
    enum class Route { Still, Line, Circle, FigureOfEight };

    glm::vec3 position{0};
    glm::vec3 rotation{0};  ///< Degrees about x, then y, then z.
    float scale = 1;
    Route route = Route::Still;
    float radius = 1;   ///< The route keeps within this distance of `position`.
    double period = 4;  ///< One lap takes this many seconds.

    /// The line and the figure of eight lie in the xy plane, and the circle in the xz plane.
    glm::vec3 positionAt(double seconds) const;
    glm::mat4 worldFromLocal(double seconds) const;

    bool operator==(const InstancePath&) const = default;
};

/// Returns the rotation by so many degrees about x, then y, then z.
glm::mat3 rotationOf(const glm::vec3& degrees);

}  // namespace spindrift::samples
