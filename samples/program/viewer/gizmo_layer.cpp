#include "program/viewer/gizmo_layer.hpp"

#include "program/editor/completion.hpp"
#include "program/editor/emitters.hpp"
#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/viewport_legends.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float handleReachLines = 5.5F;
constexpr float grabLines = 0.65F;

/// These are in the order of Gizmo::Role.
constexpr std::array<ImU32, 4> roleColors{IM_COL32(110, 205, 255, 255), IM_COL32(205, 150, 255, 255),
                                          IM_COL32(255, 184, 92, 255), IM_COL32(235, 235, 235, 255)};
constexpr ImU32 heldColor = IM_COL32(255, 235, 110, 255);

Projection projectionFor(const Viewer& viewer, const glm::mat4& worldFromSpace) {
    const auto [corner, size] = viewportInWindow(viewer);
    return {viewer.scene.view(), worldFromSpace, corner, size};
}

std::vector<Handle> selectedHandles(const Viewer& viewer, const EditorGizmos& gizmos) {
    const Gizmo& gizmo = gizmos.selected();
    return handlesOf(gizmo, viewer.editor.workspace.tool, projectionFor(viewer, gizmos.worldFromSpace(gizmo)),
                     lines(handleReachLines));
}

/// An instance that stands at the origin is left out until it is chosen, since it would lie on most shapes.
bool isDrawn(const Viewer& viewer, const EditorGizmos& gizmos, const Gizmo& gizmo) {
    return gizmo.role != Gizmo::Role::Instance || &gizmo == &gizmos.selected() || viewer.editor.path != InstancePath{};
}

/// Returns the name of the gizmo whose origin or outline lies under the mouse, or an empty one.
std::string gizmoUnderMouse(const Viewer& viewer, const EditorGizmos& gizmos) {
    std::vector<Handle> origins;
    std::vector<Handle> outlines;
    for (const Gizmo& gizmo : gizmos.all()) {
        if (!isDrawn(viewer, gizmos, gizmo)) continue;
        const Projection projection = projectionFor(viewer, gizmos.worldFromSpace(gizmo));
        if (const auto origin = projection.project(gizmo.origin))
            origins.push_back({.name = gizmo.name, .line = {*origin}});
        for (const Polyline& line : gizmo.outline) {
            for (const auto& run : projection.project(line)) outlines.push_back({.name = gizmo.name, .line = run});
        }
    }
    for (const std::vector<Handle>* targets : {&origins, &outlines}) {
        if (const Handle* found = handleAt(*targets, toVec(ImGui::GetMousePos()), lines(grabLines))) return found->name;
    }
    return {};
}

void continueDrag(Viewer& viewer) {
    GizmoDrag& drag = *viewer.editor.gizmoDrag;
    const EditorGizmos gizmos(viewer, &drag);
    const std::optional<float> snap = ImGui::GetIO().KeyCtrl ? std::optional(gridCell(viewer.scene) / 2) : std::nullopt;
    dragHandle(gizmos.selected(), drag.handle, drag.projection,
               {drag.from, toVec(ImGui::GetMousePos()), lines(handleReachLines), snap});
    gizmos.commit(viewer);
    drag.revision = viewer.document.revision();
}

ImU32 faded(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, static_cast<int>(255 * alpha));
}

void strokeLine(const std::vector<glm::vec2>& line, ImU32 color, float thickness) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    // Each piece is drawn by itself, because Dear ImGui's joins grow spikes where a ring is seen edge on.
    for (std::size_t i = 1; i < line.size(); ++i)
        list.AddLine(toImVec(line[i - 1]), toImVec(line[i]), color, thickness);
}

void drawOutline(const Outline& outline, const Projection& projection, ImU32 color) {
    for (const Polyline& line : outline) {
        for (const std::vector<glm::vec2>& run : projection.project(line)) strokeLine(run, color, lines(0.09F));
    }
}

void drawGizmo(const Gizmo& gizmo, const Projection& projection, bool isProminent) {
    const ImU32 color = roleColors[static_cast<std::size_t>(gizmo.role)];
    drawOutline(gizmo.outline, projection, faded(color, isProminent ? 0.85F : 0.4F));
    const std::optional<glm::vec2> origin = projection.project(gizmo.origin);
    if (!origin) return;
    ImGui::GetBackgroundDrawList()->AddCircleFilled(toImVec(*origin), lines(0.25F), color);
    landmarkAt("outline/" + gizmo.name, toImVec(*origin), toImVec(*origin));
}

void drawHandle(const Handle& handle, bool isLit) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const bool hasAxis = handle.tool != Tool::Size && handle.index < static_cast<int>(axisColors.size());
    const ImU32 color = isLit ? heldColor : hasAxis ? axisColors[handle.index] : IM_COL32_WHITE;
    const glm::vec2 end = handle.line.back();
    strokeLine(handle.line, color, lines(0.17F));
    if (handle.tool == Tool::Size) {
        list.AddRectFilled(toImVec(end - lines(0.42F)), toImVec(end + lines(0.42F)), IM_COL32_BLACK);
        list.AddRectFilled(toImVec(end - lines(0.34F)), toImVec(end + lines(0.34F)), color);
        if (isLit) list.AddText(toImVec(end + lines(0.7F)), color, handle.name.c_str());
    } else if (!hasAxis) {
        list.AddCircle(toImVec(end), lines(0.6F), color, 0, lines(0.12F));
    } else if (handle.tool == Tool::Move && handle.line.front() != end) {
        const glm::vec2 along = glm::normalize(end - handle.line.front()) * lines(0.5F);
        const glm::vec2 across = 0.7F * glm::vec2(-along.y, along.x);
        list.AddTriangleFilled(toImVec(end + along), toImVec(end - along + across), toImVec(end - along - across),
                               color);
    }
    // A ring's landmark lies an eighth of the way round, where it crosses no other.
    const ImVec2 grip = toImVec(handle.tool == Tool::Turn ? handle.line[handle.line.size() / 8] : end);
    landmarkAt("handle/" + handle.name, grip, grip);
}

void drawGizmos(const Viewer& viewer) {
    const EditorGizmos gizmos(viewer);
    const std::optional<GizmoDrag>& drag = viewer.editor.gizmoDrag;
    const bool canHover = !ImGui::GetIO().WantCaptureMouse && !ImGui::IsAnyMouseDown();
    const std::vector<Handle> handles = selectedHandles(viewer, gizmos);
    const Handle* const lit = drag       ? &drag->handle
                              : canHover ? handleAt(handles, toVec(ImGui::GetMousePos()), lines(grabLines))
                                         : nullptr;
    const std::string hovered = canHover && lit == nullptr ? gizmoUnderMouse(viewer, gizmos) : "";
    for (const Gizmo& gizmo : gizmos.all()) {
        if (!isDrawn(viewer, gizmos, gizmo)) continue;
        drawGizmo(gizmo, projectionFor(viewer, gizmos.worldFromSpace(gizmo)),
                  &gizmo == &gizmos.selected() || gizmo.name == hovered);
    }
    for (const Handle& handle : handles) drawHandle(handle, lit != nullptr && lit->index == handle.index);
    if (hovered.empty()) return;
    ImGui::GetBackgroundDrawList()->AddText(toImVec(toVec(ImGui::GetMousePos()) + lines(1)), IM_COL32_WHITE,
                                            hovered.c_str());
}

void drawBounds(Viewer& viewer) {
    const std::optional<Bounds> box = viewer.scene.engine().bounds(viewer.scene.firstInstance());
    if (!box) return;
    Outline outline;
    addBox(outline, *box);
    drawOutline(outline, projectionFor(viewer, glm::mat4(1)), IM_COL32(240, 240, 130, 200));
}

}  // namespace

EditorGizmos::EditorGizmos(const Viewer& viewer, const GizmoDrag* before)
    : emitter_(before != nullptr ? before->emitter : viewer.document.effect().emitters[viewer.editor.selected]),
      path_(before != nullptr ? before->path : viewer.editor.path),
      worldFromLocal_(viewer.scene.worldFromLocal()) {
    const glm::vec2 stage = viewer.scene.camera().stageSize(viewer.scene.options().surface);
    const GizmoScale scale{workingUnit(stage.y), stage};
    gizmos_ = gizmosOf(emitter_, scale);
    gizmos_.push_back(instanceGizmo(path_, scale));
    for (std::size_t i = 0; i < gizmos_.size(); ++i) {
        if (gizmos_[i].name == viewer.editor.gizmo) selected_ = i;
    }
}

glm::mat4 EditorGizmos::worldFromSpace(const Gizmo& gizmo) const {
    return gizmo.space == Space::Local ? worldFromLocal_ : glm::mat4(1);
}

void EditorGizmos::commit(Viewer& viewer) const {
    viewer.editor.path = path_;
    Effect effect = viewer.document.effect();
    Emitter& edited = effect.emitters[viewer.editor.selected];
    const Emitter before = viewer.editor.gizmoDrag ? viewer.editor.gizmoDrag->emitter : edited;
    edited = emitter_;
    completeEdit(before, edited, unitOf(viewer));
    viewer.document.edit(std::move(effect));
}

bool followGizmos(Viewer& viewer, bool isOverViewport) {
    Editor& editor = viewer.editor;
    if (editor.gizmoDrag) {
        const bool goesOn =
            ImGui::IsMouseDown(ImGuiMouseButton_Left) && editor.gizmoDrag->revision == viewer.document.revision();
        if (goesOn && ImGui::IsMousePosValid()) continueDrag(viewer);
        if (!goesOn) editor.gizmoDrag.reset();
        return true;
    }
    const bool isPressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (!isOverViewport || !editor.workspace.outlines || (!isPressed && !isClickReleased())) return false;
    const EditorGizmos gizmos(viewer);
    if (!isPressed) {
        const std::string clicked = gizmoUnderMouse(viewer, gizmos);
        if (!clicked.empty()) editor.gizmo = clicked;
        return !clicked.empty();
    }
    const glm::vec2 mouse = toVec(ImGui::GetMousePos());
    const std::vector<Handle> handles = selectedHandles(viewer, gizmos);
    const Handle* const held = handleAt(handles, mouse, lines(grabLines));
    if (held == nullptr) return false;
    editor.gizmoDrag = {*held,
                        projectionFor(viewer, gizmos.worldFromSpace(gizmos.selected())),
                        mouse,
                        viewer.document.revision(),
                        viewer.document.effect().emitters[editor.selected],
                        editor.path};
    return true;
}

void drawGizmoLayer(Viewer& viewer) {
    const auto [corner, size] = viewportInWindow(viewer);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(toImVec(corner), toImVec(corner + size));
    landmarkAt("viewport", toImVec(corner), toImVec(corner + size));
    if (viewer.editor.workspace.bounds) drawBounds(viewer);
    if (viewer.editor.workspace.outlines) drawGizmos(viewer);
    drawLegends(viewer);
    list.PopClipRect();
}

}  // namespace spindrift::samples
