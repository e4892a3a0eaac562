#include "program/viewer/controls.hpp"

#include "program/viewer/dialogs.hpp"
#include "program/viewer/file_commands.hpp"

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
    {GLFW_KEY_C, "C", "Reset the camera",
     [](Viewer& viewer) { viewer.scene.camera() = Camera(viewer.scene.effect()); }},
    {GLFW_KEY_G, "G", "Bloom", [](Viewer& viewer) { viewer.stage.toggleBloom(); }},
    {GLFW_KEY_H, "H", "This help", [](Viewer& viewer) { viewer.helpShown = !viewer.helpShown; }},
    {GLFW_KEY_TAB, "Tab", "All the panels", [](Viewer& viewer) { viewer.panelsShown = !viewer.panelsShown; }},
    {GLFW_KEY_ESCAPE, "Esc", "Quit", quit},
};

void handleShortcut(Viewer& viewer, const KeyPress& press) {
    if (press.key == GLFW_KEY_S) return press.shift ? saveAs(viewer) : save(viewer);
    if (press.key == GLFW_KEY_O) return chooseEffect(viewer);
    if (ImGui::IsAnyItemActive()) return;  // A field has an undo of its own.
    if (press.key == GLFW_KEY_Z && !press.shift) return viewer.document.undo();
    if (press.key == GLFW_KEY_Z || press.key == GLFW_KEY_Y) viewer.document.redo();
}

void handleKey(Viewer& viewer, const KeyPress& press) {
    if (viewer.question || viewer.prompt) return handleDialogKey(viewer, press.key);
    if (press.control) return handleShortcut(viewer, press);
    if (ImGui::GetIO().WantTextInput) return;
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        // Taking the focus away closes the pop-up.
        if (press.key == GLFW_KEY_ESCAPE) ImGui::SetWindowFocus(nullptr);
        return;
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
    if (io.WantCaptureMouse || !ImGui::IsMousePosValid()) return;
    const glm::vec2 place(io.MousePos.x / io.DisplaySize.x, io.MousePos.y / io.DisplaySize.y);

    Scene& scene = viewer.scene;
    scene.camera().zoom(std::pow(zoomPerNotch, io.MouseWheel));
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        scene.camera().orbit(glm::vec2(-io.MouseDelta.x, io.MouseDelta.y) * radiansPerWindowHeight / io.DisplaySize.y);
    } else if (place.x >= 0 && place.x <= 1 && place.y >= 0 && place.y <= 1) {
        // The pointer in either half of a comparison moves the pointer of both.
        const glm::vec2 inPane(viewer.cpuSide ? std::fmod(2 * place.x, 1.0F) : place.x, place.y);
        for (Scene* each : scenesOf(viewer)) each->movePointer(inPane);
    }
    const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && dragged.x == 0 && dragged.y == 0) {
        for (Scene* each : scenesOf(viewer)) each->click();
    }
}

}  // namespace spindrift::samples
