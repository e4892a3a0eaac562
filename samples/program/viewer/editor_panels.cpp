#include "program/viewer/editor_panels.hpp"

#include "program/viewer/inspector.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/menu_bar.hpp"
#include "program/viewer/parameter_panel.hpp"
#include "program/viewer/timeline_panel.hpp"
#include "program/viewer/tree_panel.hpp"
#include "program/viewer/viewport.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

constexpr ImGuiWindowFlags paneFlags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                       ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                                       ImGuiWindowFlags_NoScrollWithMouse;

void beginPane(const char* name, glm::vec2 min, glm::vec2 max, glm::vec2 paddingLines, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toImVec(min));
    ImGui::SetNextWindowSize(toImVec(max - min));
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, toImVec(glm::round(paddingLines * lines(1))));
    ImGui::Begin(name, nullptr, paneFlags | flags);
    ImGui::PopStyleVar(3);
}

/// The panes stay behind the splitters, the notices and the menus.
void showPane(Viewer& viewer, const char* name, glm::vec2 min, glm::vec2 max, void (*contents)(Viewer&)) {
    beginPane(name, min, max, {0.6F, 0.45F}, ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::BeginDisabled(!viewer.document.isReadable());
    contents(viewer);
    ImGui::EndDisabled();
    ImGui::End();
}

/// Lets the user drag the edge between two points, and returns the mouse's place while that goes on.
std::optional<glm::vec2> splitter(const char* name, glm::vec2 from, glm::vec2 to) {
    const bool isUpright = from.x == to.x;
    const glm::vec2 reach = lines(0.23F) * (isUpright ? glm::vec2(1, 0) : glm::vec2(0, 1));
    beginPane(name, from - reach, to + reach, glm::vec2(0), ImGuiWindowFlags_NoBackground);
    ImGui::InvisibleButton("edge", toImVec(glm::max(to - from + 2.0F * reach, 1.0F)));
    landmark(name);
    const bool isHeld = ImGui::IsItemActive() && ImGui::IsMousePosValid();
    if (isHeld || ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(isUpright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    ImGui::End();
    return isHeld ? std::optional(toVec(ImGui::GetMousePos())) : std::nullopt;
}

/// Returns a pane's width or height in whole pixels. It never takes more than its share of the window.
float paneSize(float wantedLines, float leastLines, float most) {
    return std::floor(std::min(lines(std::max(wantedLines, leastLines)), most));
}

/// The parameters take the room that they need, up to two fifths of the pane.
void treeAndParameters(Viewer& viewer) {
    const std::vector<ParameterControl> controls = parameterControls(viewer.document.effect());
    const float room = ImGui::GetContentRegionAvail().y;
    const auto rows = static_cast<float>(std::max<std::size_t>(controls.size(), 1) + 1);
    showTree(viewer, room - std::min(rows * ImGui::GetFrameHeightWithSpacing() + lines(0.6F), 0.4F * room));
    ImGui::Separator();
    showParameters(viewer, controls);
}

}  // namespace

void showEditorPanels(Viewer& viewer) {
    const float top = std::floor(showMenuBar(viewer));
    keepSelectionInRange(viewer);
    if (!viewer.editor.shown) return;

    Workspace& workspace = viewer.editor.workspace;
    const glm::vec2 window = glm::max(toVec(ImGui::GetIO().DisplaySize), lines(12));
    const float left = paneSize(workspace.treeWidth, 16, 0.3F * window.x);
    const float right = window.x - paneSize(workspace.inspectorWidth, 24, 0.45F * window.x);
    const float bottom = window.y - paneSize(workspace.timelineHeight, 6, 0.55F * window.y);
    const float barBottom = top + ImGui::GetFrameHeight() + 2 * std::round(lines(0.45F));
    viewer.viewport = {glm::vec2(left, barBottom) / window, glm::vec2(right - left, bottom - barBottom) / window};

    showPane(viewer, "Tree", {0, top}, {left, bottom}, treeAndParameters);
    showPane(viewer, "Viewport bar", {left, top}, {right, barBottom}, showViewportBar);
    showPane(viewer, "Timeline", {0, bottom}, {right, window.y}, showTimeline);
    showPane(viewer, "Inspector", {right, top}, window, showInspector);
    viewer.editor.revealSelected = false;

    if (const auto at = splitter("tree edge", {left, top}, {left, bottom})) workspace.treeWidth = at->x / lines(1);
    if (const auto at = splitter("inspector edge", {right, top}, {right, window.y})) {
        workspace.inspectorWidth = (window.x - at->x) / lines(1);
    }
    if (const auto at = splitter("timeline edge", {0, bottom}, {right, bottom})) {
        workspace.timelineHeight = (window.y - at->y) / lines(1);
    }
    const bool isEditing = ImGui::IsAnyItemActive() || ImGui::GetIO().WantTextInput || viewer.editor.gizmoDrag;
    if (!isEditing) viewer.document.finishStep();
}

}  // namespace spindrift::samples
