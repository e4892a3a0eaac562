#include "program/viewer/controls.hpp"

#include "program/viewer/dialogs.hpp"
#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/gizmo_layer.hpp"
#include "program/viewer/viewport.hpp"
#include "program/viewer/widgets.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <cmath>

namespace spindrift::samples {
namespace {

constexpr float radiansPerWindowHeight = 3;
constexpr float zoomPerNotch = 0.9F;

constexpr KeyBinding bindings[] = {
    {GLFW_KEY_E, "E", "Editor", toggleEditor},
    {GLFW_KEY_SPACE, "Space", "Pause or play", togglePause},
    {GLFW_KEY_RIGHT, "Right", "Single step", stepOnce},
    {GLFW_KEY_R, "R", "Restart", restart},
    {GLFW_KEY_M, "M", "GPU or CPU mode", switchMode},
    {GLFW_KEY_B, "B", "Both, side by side", toggleComparison},
    {GLFW_KEY_DOWN, "Down", "Next effect", openNext},
    {GLFW_KEY_UP, "Up", "Previous effect", openPrevious},
    {GLFW_KEY_P, "P", "Perspective or flat", [](Viewer& viewer) { viewer.scene.camera().toggleProjection(); }},
    {GLFW_KEY_C, "C", "Reset the camera", [](Viewer& viewer) { viewer.scene.resetCamera(); }},
    {GLFW_KEY_G, "G", "Bloom", [](Viewer& viewer) { viewer.stage.toggleBloom(); }},
    {GLFW_KEY_H, "H", "This help", [](Viewer& viewer) { viewer.helpShown = !viewer.helpShown; }},
    {GLFW_KEY_TAB, "Tab", "All the panels", [](Viewer& viewer) { viewer.panelsShown = !viewer.panelsShown; }},
    {GLFW_KEY_ESCAPE, "Esc", "Quit", quit},
};

/// In the editor these come first. Its menus and tooltips name them, so they have no help.
struct EditorKey {
    int key;
    void (*action)(Viewer&);
};

constexpr EditorKey editorKeys[] = {
    {GLFW_KEY_DOWN, selectNextEmitter},
    {GLFW_KEY_UP, selectPreviousEmitter},
    {GLFW_KEY_DELETE, removeSelected},
    {GLFW_KEY_LEFT, stepBack},
    {GLFW_KEY_L, toggleLoop},
    {GLFW_KEY_F, frameSelection},
    {GLFW_KEY_A, frameAll},
    {GLFW_KEY_W, [](Viewer& viewer) { viewer.editor.workspace.tool = Tool::Move; }},
    {GLFW_KEY_T, [](Viewer& viewer) { viewer.editor.workspace.tool = Tool::Turn; }},
    {GLFW_KEY_S, [](Viewer& viewer) { viewer.editor.workspace.tool = Tool::Size; }},
    {GLFW_KEY_O, [](Viewer& viewer) { viewer.editor.workspace.overdraw = !viewer.editor.workspace.overdraw; }},
    {GLFW_KEY_X, [](Viewer& viewer) { viewer.editor.workspace.outlines = !viewer.editor.workspace.outlines; }},
};

void handleShortcut(Viewer& viewer, const KeyPress& press) {
    if (press.key == GLFW_KEY_S) return press.shift ? saveAs(viewer) : save(viewer);
    if (press.key == GLFW_KEY_O) return chooseEffect(viewer);
    if (press.key == GLFW_KEY_N) return chooseNew(viewer);
    if (press.key == GLFW_KEY_E) return chooseExport(viewer);
    if (ImGui::IsAnyItemActive()) return;  // A field has an undo of its own.
    if (press.key == GLFW_KEY_Z && !press.shift) return viewer.document.undo();
    if (press.key == GLFW_KEY_Z || press.key == GLFW_KEY_Y) return viewer.document.redo();
    if (!viewer.editor.shown) return;
    if (press.key == GLFW_KEY_D) duplicateSelected(viewer);
    if (press.key == GLFW_KEY_UP) drawSelectedEarlier(viewer);
    if (press.key == GLFW_KEY_DOWN) drawSelectedLater(viewer);
}

void handleKey(Viewer& viewer, const KeyPress& press) {
    keepSelectionInRange(viewer);
    if (viewer.files.dialog) return handleDialogKey(viewer, press);
    if (viewer.editor.gizmoDrag || viewer.editor.timelineDrag) return;  // A key could take away what is being dragged.
    if (press.control) return handleShortcut(viewer, press);
    if (ImGui::GetIO().WantTextInput) return;
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        // Taking the focus away closes the pop-up.
        if (press.key == GLFW_KEY_ESCAPE) ImGui::SetWindowFocus(nullptr);
        return;
    }
    for (const EditorKey& binding : editorKeys) {
        if (viewer.editor.shown && binding.key == press.key) return binding.action(viewer);
    }
    for (const KeyBinding& binding : bindings) {
        if (binding.key == press.key) binding.action(viewer);
    }
}

}  // namespace

std::span<const KeyBinding> keyBindings() {
    return bindings;
}

void handleEvents(Viewer& viewer, const Events& events) {
    for (const KeyPress& press : events.keys) handleKey(viewer, press);
    if (events.dropped.empty() && !events.closeAsked) return;
    cancelDialog(viewer);
    // Otherwise a field that is being typed in would carry its text to the next effect.
    ImGui::SetWindowFocus(nullptr);
    events.closeAsked ? quit(viewer) : openDocument(viewer, events.dropped);
}

void handleMouse(Viewer& viewer) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool isOurs = !io.WantCaptureMouse && ImGui::IsMousePosValid();
    keepSelectionInRange(viewer);
    if (viewer.isEditing() && followGizmos(viewer, isOurs)) return;
    if (!isOurs) return;
    const auto [corner, size] = viewportInWindow(viewer);
    const glm::vec2 place = (toVec(io.MousePos) - corner) / size;
    // The pointer in either half of a comparison moves the pointer of both.
    const float panes = viewer.cpuSide ? 2 : 1;

    Scene& scene = viewer.scene;
    scene.camera().zoom(std::pow(zoomPerNotch, io.MouseWheel));
    const bool isDragging = ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Right) || ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
        (isDragging && io.KeyShift)) {
        scene.camera().pan(scene.options().surface, toVec(io.MouseDelta) / size * glm::vec2(panes, 1));
    } else if (isDragging) {
        scene.camera().orbit(glm::vec2(-io.MouseDelta.x, io.MouseDelta.y) * radiansPerWindowHeight / io.DisplaySize.y);
    } else if (place.x >= 0 && place.x <= 1 && place.y >= 0 && place.y <= 1) {
        const glm::vec2 inPane(viewer.cpuSide ? std::fmod(panes * place.x, 1.0F) : place.x, place.y);
        for (Scene* each : scenesOf(viewer)) each->movePointer(inPane);
    }
    if (isClickReleased()) {
        for (Scene* each : scenesOf(viewer)) each->click();
    }
}

}  // namespace spindrift::samples
