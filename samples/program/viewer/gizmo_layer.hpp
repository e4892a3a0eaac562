#pragma once

#include "program/viewer/viewer.hpp"

// The gizmo layer lies over the viewport's picture, and holds the outlines, the handles and the legends.
namespace spindrift::samples {

/// Holds the gizmos of the selected emitter and, last, the instance's. They point into copies that it owns.
class EditorGizmos {
public:
    /// During a drag, the copies can be taken from how things were at its beginning.
    explicit EditorGizmos(const Viewer& viewer, const GizmoDrag* before = nullptr);
    EditorGizmos(const EditorGizmos&) = delete;
    EditorGizmos& operator=(const EditorGizmos&) = delete;

    const std::vector<Gizmo>& all() const { return gizmos_; }
    const Gizmo& selected() const { return gizmos_[selected_]; }
    glm::mat4 worldFromSpace(const Gizmo& gizmo) const;
    /// Passes on what has been changed through the selected gizmo.
    void commit(Viewer& viewer) const;

private:
    Emitter emitter_;
    InstancePath path_;
    glm::mat4 worldFromLocal_;
    std::vector<Gizmo> gizmos_;
    std::size_t selected_ = 0;
};

/// Lets the mouse drag a handle or click an outline, and returns whether it has taken the left button for that.
bool followGizmos(Viewer& viewer, bool isOverViewport);
/// Adds the layer to Dear ImGui's frame. Call it once the scene has been drawn, so that the two agree.
void drawGizmoLayer(Viewer& viewer);

}  // namespace spindrift::samples
