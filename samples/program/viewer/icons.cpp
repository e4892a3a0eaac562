#include "program/viewer/icons.hpp"

#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <cmath>

namespace spindrift::samples {

void drawIcon(Icon icon, ImGuiCol color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = ImGui::GetColorU32(color);
    const glm::vec2 middle = glm::round((toVec(ImGui::GetItemRectMin()) + toVec(ImGui::GetItemRectMax())) / 2.0F);
    // The shapes are laid out on a grid of 13 steps to a line.
    const auto at = [&](float x, float y) { return toImVec(middle + glm::vec2(x, y) * lines(1.0F / 13)); };
    const auto bar = [&](float left, float right) { list.AddRectFilled(at(left, -5), at(right, 5), ink); };
    const auto wedge = [&](float base, float tip) {
        list.AddTriangleFilled(at(base, tip > base ? -5.0F : 5.0F), at(tip, 0), at(base, tip > base ? 5.0F : -5.0F),
                               ink);
    };
    switch (icon) {
        case Icon::Play:
            return wedge(-4, 5);
        case Icon::Pause:
            bar(-4, -1);
            return bar(1, 4);
        case Icon::StepBack:
            wedge(1, -5);
            return bar(3, 5);
        case Icon::Step:
            wedge(-1, 5);
            return bar(-5, -3);
        case Icon::Restart:
            wedge(5, -3);
            return bar(-5, -3);
        case Icon::Folded:
            return list.AddTriangleFilled(at(-2, -4), at(3, 0), at(-2, 4), ink);
        case Icon::Unfolded:
            return list.AddTriangleFilled(at(-4, -2), at(4, -2), at(0, 3), ink);
        case Icon::Remove:
            for (const float side : {-3.5F, 3.5F})
                list.AddLine(at(-4, side - 0.5F), at(3, -side - 0.5F), ink, lines(0.11F));
    }
}

bool iconButton(Icon icon, const char* name, const char* help, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    ImGui::PushID(name);
    const bool pressed = ImGui::Button("##icon", {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    ImGui::PopID();
    drawIcon(icon);
    ImGui::EndDisabled();
    landmark(name);
    tooltip(help);
    return pressed;
}

}  // namespace spindrift::samples
