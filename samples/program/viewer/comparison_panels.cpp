#include "program/viewer/comparison_panels.hpp"

#include "program/text.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr int minParticles = 100;
constexpr int maxParticles = 1'000'000;

struct Graph {
    const char* name;
    const char* format;
    Meter::Figure figure;
};

constexpr std::array<Graph, 5> graphs{{
    {"CPU time, ms", "%.2f", [](const FrameCost& cost) { return cost.cpuMs; }},
    {"Simulation, ms", "%.2f", [](const FrameCost& cost) { return cost.updateMs; }},
    {"Draw, ms", "%.2f", [](const FrameCost& cost) { return cost.drawMs; }},
    {"Whole frame, ms", "%.2f", [](const FrameCost& cost) { return cost.frameMs; }},
    {"Sent, kB", "%.1f", [](const FrameCost& cost) { return static_cast<double>(cost.statistics.uploadBytes) / 1000; }},
}};

void halfPanel(const Scene& scene, const Meter& meter, float anchor) {
    const Mode mode = scene.options().mode;
    beginPanel(modeName(mode), {anchor, 0}, 0);
    modeHeading(mode);
    const std::optional<std::size_t>& live = meter.reading().live;
    ImGui::TextDisabled("%s particles", live ? formatCount(*live).c_str() : "-");
    ImGui::End();
}

void drawDivider() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::GetBackgroundDrawList()->AddLine({size.x / 2, 0}, {size.x / 2, size.y}, ImGui::GetColorU32(ImGuiCol_Border));
}

/// Draws a trace into the last item's rectangle, from zero at its bottom to `top`.
void drawTrace(const Meter::Trace& trace, float top, const ImVec4& color) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const float across = static_cast<float>(i) / static_cast<float>(trace.size() - 1);
        list.PathLineTo({corner.x + size.x * across, corner.y + size.y * (1 - trace[i] / top)});
    }
    list.PathStroke(ImGui::GetColorU32(color), ImDrawFlags_None, lines(0.1F));
}

/// Plots both modes on one scale, with their latest values underneath.
void showGraph(const Graph& graph, const Viewer& viewer, float width) {
    const std::array<std::pair<Mode, Meter::Trace>, 2> traces{
        {{Mode::Cpu, viewer.cpuSide->meter.trace(graph.figure)}, {Mode::Gpu, viewer.meter.trace(graph.figure)}}};
    float top = 1e-3F;
    for (const auto& [mode, trace] : traces) top = std::max(top, 1.1F * *std::max_element(trace.begin(), trace.end()));

    ImGui::BeginGroup();
    ImGui::TextDisabled("%s", graph.name);
    ImGui::Dummy({width, lines(3.5F)});
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32(ImGuiCol_FrameBg));
    for (const auto& [mode, trace] : traces) drawTrace(trace, top, modeColor(mode));
    for (const auto& [mode, trace] : traces) {
        if (mode == Mode::Gpu) ImGui::SameLine(width / 2);
        ImGui::TextColored(modeColor(mode), graph.format, static_cast<double>(trace.back()));
    }
    ImGui::EndGroup();
}

/// The slider shows the living particles until the user holds it. Scaling rebuilds both scenes, so that waits until the
/// slider is released.
void countSlider(Viewer& viewer) {
    int count = viewer.wantedCount > 0 ? viewer.wantedCount : static_cast<int>(viewer.meter.reading().live.value_or(0));
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderInt("##count", &count, minParticles, maxParticles, count > 0 ? "%d particles" : "",
                         ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput)) {
        viewer.wantedCount = count;
    }
    landmark("count");
    if (!ImGui::IsItemActive() && viewer.wantedCount > 0) setCount(viewer, std::exchange(viewer.wantedCount, 0));
}

}  // namespace

void showComparisonPanels(Viewer& viewer) {
    drawDivider();
    halfPanel(viewer.cpuSide->scene, viewer.cpuSide->meter, 0);
    halfPanel(viewer.scene, viewer.meter, 1);

    beginPanel("Comparison", {0.5F, 1}, ImGui::GetIO().DisplaySize.x / lines(1) - 2);
    const float width = itemWidth(ImGui::GetContentRegionAvail().x, graphs.size());
    for (const Graph& graph : graphs) {
        if (&graph != &graphs.front()) ImGui::SameLine();
        showGraph(graph, viewer, width);
    }
    rendererNote(viewer);
    transportButtons(viewer);
    ImGui::SameLine();
    countSlider(viewer);
    ImGui::End();
}

}  // namespace spindrift::samples
