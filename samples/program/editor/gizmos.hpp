#pragma once

#include "program/editor/outline.hpp"
#include "scene/instance_path.hpp"

#include <string>
#include <vector>

namespace spindrift::samples {

/// A length that can be dragged. Its handle lies at base + direction * share * the length.
struct GizmoLength {
    std::string name;
    float* length;
    glm::vec3 base;
    glm::vec3 direction;  ///< It is a unit vector.
    float share = 1;      ///< A box's side reaches only half its size from the middle.
};

/// A part of an emitter as the viewport shows and changes it. It points into that emitter, and lasts until the
/// emitter's structure changes.
struct Gizmo {
    enum class Role { Birth, Force, Collider, Instance };

    std::string name;  ///< It is unique within the emitter.
    Role role = Role::Birth;
    Space space = Space::Local;  ///< All the coordinates here are in this space.
    glm::vec3 origin{0};
    Outline outline{};
    std::vector<glm::vec3*> positions{};   ///< A move adds to all of these.
    std::vector<glm::vec3*> directions{};  ///< A turn rotates all of these.
    std::vector<glm::vec3*> orbiters{};    ///< It carries these points round the origin.
    glm::vec3* eulerDegrees = nullptr;     ///< It is also added to this rotation.
    std::vector<GizmoLength> lengths{};

    bool canTurn() const { return !directions.empty() || !orbiters.empty() || eulerDegrees != nullptr; }
};

/// These size the parts that have no size of their own.
struct GizmoScale {
    float unit = 1;      ///< It comes from workingUnit.
    glm::vec2 stage{0};  ///< This is what RectangleShape::stageShare refers to.
};

/// Returns the emitter's shape, and then its points, forces, targets and colliders. The emitter need not be valid.
std::vector<Gizmo> gizmosOf(Emitter& emitter, const GizmoScale& scale);
/// Returns the gizmo that places an instance. Its outline is the route.
Gizmo instanceGizmo(InstancePath& path, const GizmoScale& scale);

}  // namespace spindrift::samples
