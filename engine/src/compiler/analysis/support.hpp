#pragma once

#include "compiler/analysis/emitter_view.hpp"
#include "compiler/analysis/placement.hpp"

// These are the support functions of what an emitter can do. Each takes a direction d, and bounds dot(x, d) over every
// x in the world that can occur. d need not be a unit vector.
namespace spindrift {

/// Bounds the offsets in the shape, in the instance's own space and without any curve.
float shapeSupport(const EmitterView& emitter, const glm::vec2& stageSize, const glm::vec3& d);

/// Bounds the places of births or, for a morph, every place that it prescribes.
float birthplaceSupport(const EmitterView& emitter, const Placement& placement, const glm::vec3& d);

/// Bounds the velocities at birth.
float launchSupport(const EmitterView& emitter, const Placement& placement, const glm::vec3& d);

/// Gives the box of a set from its support function.
Bounds boxOf(const auto& support) {
    Bounds box;
    for (int i = 0; i < 3; ++i) {
        box.min[i] = -support(-glm::mat3(1)[i]);
        box.max[i] = support(glm::mat3(1)[i]);
    }
    return box;
}

/// Gravity, wind and linear drag, in the space of a placement.
struct Ballistics {
    glm::vec3 gravity;
    glm::vec3 wind;
    Range drag;

    Ballistics(const EmitterView& emitter, const Placement& placement)
        : gravity(placement.gravityTransform * emitter.settings.motion.gravity),
          wind(placement.gravityTransform * emitter.settings.motion.wind),
          drag(emitter.drag()) {}

    /// Whether gravity and wind leave the distance from an axis alone, as the closed form of an orbit needs.
    bool actsAlong(const glm::vec3& axis) const;
};

}  // namespace spindrift
