#include "program/viewer/viewport.hpp"

#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/gizmo_layer.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"
#include "scene/framing.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace spindrift::samples {
namespace {

std::vector<Sphere> livingSpheres(Scene& scene, std::optional<std::size_t> emitter) {
    Result<std::vector<Particle>> particles = scene.readParticles();
    if (!particles) return {};
    std::erase_if(*particles, [&](const Particle& particle) { return emitter && particle.emitter != emitter; });
    return spheresAround(scene.effect(), *particles, scene.worldFromLocal());
}

void saveView(Viewer& viewer) {
    Effect effect = viewer.document.effect();
    effect.preview.camera = viewer.scene.camera().asPreview(viewer.scene.options().surface);
    viewer.document.edit(std::move(effect));
}

void gizmoChooser(Viewer& viewer) {
    const LandmarkScope scope("gizmo");
    EditorGizmos gizmos(viewer);
    if (!beginChoices(gizmos.selected().name, lines(7.5F))) return tooltip("The part that has the handles");
    for (const Gizmo& gizmo : gizmos.all()) {
        if (choiceItem(gizmo.name, &gizmo == &gizmos.selected())) viewer.editor.gizmo = gizmo.name;
    }
    ImGui::EndCombo();
}

void testPathButton(Viewer& viewer) {
    constexpr float widthLines = 16;
    InstancePath& path = viewer.editor.path;
    if (switchButton("Test path", path != InstancePath{}, "Move the instance, as a game would. This is not saved.")) {
        ImGui::OpenPopup("path");
    }
    if (!ImGui::BeginPopup("path")) return;
    const std::array names{"Stand still", "Back and forth", "Circle", "Figure of eight"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto route = static_cast<InstancePath::Route>(i);
        if (ImGui::RadioButton(names[i], path.route == route)) {
            if (path.route == InstancePath::Route::Still) path.radius = 2 * unitOf(viewer);
            path.route = route;
        }
        landmark(names[i]);
    }
    ImGui::PushItemWidth(lines(widthLines));
    ImGui::DragFloat("##radius", &path.radius, path.radius / 100, 1e-3F, 1e6F, "Radius %.3g",
                     ImGuiSliderFlags_AlwaysClamp);
    if (auto period = static_cast<float>(path.period);
        ImGui::DragFloat("##period", &period, period / 100, 0.1F, 60, "%.2f s a lap", ImGuiSliderFlags_AlwaysClamp)) {
        path.period = period;
    }
    ImGui::PopItemWidth();
    if (toolButton("Put the instance back", lines(widthLines), "At the origin, unturned and at rest")) path = {};
    ImGui::EndPopup();
}

void toggleItem(const char* text, const char* key, bool& on) {
    if (menuItem(text, key, true, on)) on = !on;
}

}  // namespace

void showViewportBar(Viewer& viewer) {
    Workspace& workspace = viewer.editor.workspace;
    const auto tool = [&](const char* name, Tool which, const char* help) {
        if (switchButton(name, workspace.tool == which, help)) workspace.tool = which;
        ImGui::SameLine(0, lines(0.15F));
    };
    const auto toggle = [](const char* name, bool& on, const char* help) {
        ImGui::SameLine(0, lines(0.15F));
        if (switchButton(name, on, help)) on = !on;
    };
    gizmoChooser(viewer);
    ImGui::SameLine();
    tool("Move", Tool::Move, "W. Hold Ctrl to snap.");
    tool("Turn", Tool::Turn, "T. Hold Ctrl to snap.");
    tool("Size", Tool::Size, "S. Hold Ctrl to snap.");
    ImGui::SameLine();
    testPathButton(viewer);
    ImGui::SameLine();
    if (toolButton("Frame", 0, "F frames the selection, and A all the particles.")) frameSelection(viewer);
    ImGui::SameLine();
    ImGui::Spacing();
    toggle("Grid", workspace.grid, "");
    toggle("Bounds", workspace.bounds, "The box by which the engine culls the instance");
    toggle("Overdraw", workspace.overdraw, "O. Shows how many times each pixel is drawn.");
}

void viewMenuItems(Viewer& viewer) {
    Workspace& workspace = viewer.editor.workspace;
    Scene& scene = viewer.scene;
    if (menuItem("Frame the selection", "F")) frameSelection(viewer);
    if (menuItem("Frame all", "A")) frameAll(viewer);
    if (menuItem("Reset the camera", "C")) scene.resetCamera();
    if (menuItem("Save as the preview's camera")) saveView(viewer);
    if (menuItem("Orthographic", "P", true, !scene.camera().isPerspective())) scene.camera().toggleProjection();
    ImGui::Separator();
    toggleItem("Grid", "", workspace.grid);
    toggleItem("Outlines", "X", workspace.outlines);
    toggleItem("Bounds", "", workspace.bounds);
    toggleItem("Overdraw", "O", workspace.overdraw);
    if (menuItem("Bloom", "G", scene.effect().preview.bloom > 0, viewer.stage.bloomOn())) viewer.stage.toggleBloom();
}

void frameSelection(Viewer& viewer) {
    EditorGizmos gizmos(viewer);
    const Gizmo& gizmo = gizmos.selected();
    std::vector<Sphere> spheres;
    if (&gizmo == &gizmos.all().front()) spheres = livingSpheres(viewer.scene, viewer.editor.selected);
    if (gizmo.role == Gizmo::Role::Instance) spheres = livingSpheres(viewer.scene, {});
    // A sub-emitter's shape is drawn at the instance, which is not where its particles are.
    const bool isAtParents = viewer.document.effect().emitters[viewer.editor.selected].spawn.from && !spheres.empty();
    if (!isAtParents) {
        const glm::mat4 worldFromSpace = gizmos.worldFromSpace(gizmo);
        spheres.push_back({worldFromSpace * glm::vec4(gizmo.origin, 1)});
        for (const Polyline& line : gizmo.outline) {
            for (const glm::vec3& point : line) spheres.push_back({worldFromSpace * glm::vec4(point, 1)});
        }
    }
    viewer.scene.camera().focus(viewer.scene.options().surface, spheres);
}

void frameAll(Viewer& viewer) {
    const std::vector<Sphere> spheres = livingSpheres(viewer.scene, {});
    if (!spheres.empty()) viewer.scene.camera().focus(viewer.scene.options().surface, spheres);
}

}  // namespace spindrift::samples
