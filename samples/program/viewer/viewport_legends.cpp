#include "program/viewer/viewport_legends.hpp"

#include "program/viewer/widgets.hpp"

#include <string>

namespace spindrift::samples {
namespace {

void drawTriad(const glm::mat3& viewFromWorld, glm::vec2 center) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec2 direction(viewFromWorld[axis].x, -viewFromWorld[axis].y);
        const std::string name(1, static_cast<char>('x' + axis));
        list.AddLine(toImVec(center), toImVec(center + lines(1.6F) * direction), axisColors[axis], lines(0.13F));
        list.AddText(toImVec(center + lines(2.2F) * direction - toVec(ImGui::CalcTextSize(name.c_str())) / 2.0F),
                     axisColors[axis], name.c_str());
    }
}

void drawOverdrawScale(glm::vec2 bottomRight) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const glm::vec2 cell(lines(2.4F), lines(1.5F));
    glm::vec2 corner = bottomRight - cell * glm::vec2(overdrawLevels.size(), 1);
    list.AddText(toImVec(corner - glm::vec2(0, cell.y)), ImGui::GetColorU32(ImGuiCol_Text), "Layers, at least");
    for (const OverdrawLevel& level : overdrawLevels) {
        const std::string text = std::to_string(level.layers);
        list.AddRectFilled(toImVec(corner), toImVec(corner + cell),
                           ImGui::GetColorU32({level.color.r, level.color.g, level.color.b, 1}));
        list.AddText(toImVec(corner + (cell - toVec(ImGui::CalcTextSize(text.c_str()))) / 2.0F),
                     level.color.g > 0.45F ? IM_COL32_BLACK : IM_COL32_WHITE, text.c_str());
        corner.x += cell.x;
    }
}

}  // namespace

void drawLegends(const Viewer& viewer) {
    const auto [corner, size] = viewportInWindow(viewer);
    const Workspace& workspace = viewer.editor.workspace;
    const glm::vec2 bottomRight = corner + size - lines(0.7F);
    if (workspace.overdraw) drawOverdrawScale(bottomRight);
    if (!workspace.grid || workspace.overdraw) return;
    drawTriad(glm::mat3(viewer.scene.view().viewFromWorld), {corner.x + lines(3), corner.y + size.y - lines(3)});
    const std::string scale = formatted("Grid %g", gridCell(viewer.scene));
    ImGui::GetBackgroundDrawList()->AddText(toImVec(bottomRight - toVec(ImGui::CalcTextSize(scale.c_str()))),
                                            ImGui::GetColorU32(ImGuiCol_TextDisabled), scale.c_str());
}

}  // namespace spindrift::samples
