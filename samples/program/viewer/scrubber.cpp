#include "program/viewer/scrubber.hpp"

#include "program/editor/span.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace spindrift::samples {
namespace {

/// Draws the ruler into the last item's rectangle.
void drawRuler(double span, double time) {
    constexpr int ticksPerLabel = 5;
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const auto across = [&](double seconds) {
        return std::floor(min.x + (max.x - min.x) * static_cast<float>(std::min(seconds / span, 1.0)));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 faint = ImGui::GetColorU32(ImGuiCol_TextDisabled);
    list.AddRectFilled(min, max, ImGui::GetColorU32(ImGuiCol_FrameBg));
    list.AddRectFilled(min, {across(time), max.y}, ImGui::GetColorU32(ImGuiCol_Button));

    const double tick = roundStep(span * lines(5) / (max.x - min.x)) / ticksPerLabel;
    for (int i = 0; i * tick < span; ++i) {
        const float x = across(i * tick);
        const bool labelled = i % ticksPerLabel == 0;
        list.AddLine({x, labelled ? min.y : max.y - lines(0.4F)}, {x, max.y}, faint);
        if (!labelled || x > max.x - lines(3)) continue;
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), "%g s", i * tick);
        list.AddText({x + lines(0.35F), min.y + lines(0.2F)}, faint, text.data());
    }
    list.AddRectFilled({across(time) - lines(0.15F), min.y - lines(0.2F)},
                       {across(time) + lines(0.15F), max.y + lines(0.2F)}, ImGui::GetColorU32(palette::accent));
}

}  // namespace

void scrubber(Viewer& viewer) {
    const double span = editingSpan(viewer.scene.effect());
    const float width = std::max(ImGui::GetContentRegionAvail().x, lines(1));
    ImGui::InvisibleButton("scrubber", {width, lines(2.2F)});
    const ImGuiIO& io = ImGui::GetIO();
    // Scrubbing replays from the start, so that every particle is born as the edited effect says.
    if (ImGui::IsItemActivated()) restart(viewer);
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0)) {
        const double fraction = std::clamp((io.MousePos.x - ImGui::GetItemRectMin().x) / width, 0.0F, 1.0F);
        scrubTo(viewer, std::round(fraction * span / viewer.singleStep) * viewer.singleStep);
    }
    drawRuler(span, viewer.scene.time());
}

}  // namespace spindrift::samples
