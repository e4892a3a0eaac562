#include "program/viewer/panels.hpp"

#include "program/text.hpp"
#include "program/viewer/comparison_panels.hpp"
#include "program/viewer/controls.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui.h>

#include <algorithm>
#include <string>

namespace spindrift::samples {
namespace {

void galleryPanel(Viewer& viewer) {
    beginPanel("Gallery", {0, 0}, 16);
    heading("Spindrift", palette::accent);
    ImGui::Separator();
    for (std::size_t i = 0; i < viewer.gallery.size(); ++i) {
        const std::string& name = viewer.gallery[i];
        const std::string fileName = name.substr(name.find_last_of("/\\") + 1);
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::Selectable(("  " + fileName).c_str(), i == viewer.shown)) show(viewer, i);
        ImGui::PopID();
    }
    if (const std::string& description = viewer.scene.effect().preview.description; !description.empty()) {
        ImGui::Separator();
        note(description);
    }
    if (bool on = viewer.stage.bloomOn(); viewer.scene.effect().preview.bloom > 0 && ImGui::Checkbox("Bloom", &on)) {
        viewer.stage.toggleBloom();
    }
    ImGui::End();
}

void figuresPanel(const Viewer& viewer) {
    constexpr float column = 7;
    const Meter::Reading& reading = viewer.meter.reading();
    beginPanel("Figures", {1, 0}, 18);
    modeHeading(viewer.scene.options().mode);
    ImGui::Separator();
    label("Frames", column);
    ImGui::Text("%.0f a second", reading.framesPerSecond);
    label("Particles", column);
    ImGui::TextUnformatted(reading.live ? grouped(*reading.live).c_str() : "-");
    label("Update", column);
    ImGui::Text("%.2f ms", reading.updateMs);
    label("Draw", column);
    ImGui::Text("%.2f ms", reading.drawMs);
    label("Sent", column);
    ImGui::Text("%s B/frame", grouped(reading.uploadBytes).c_str());

    const Meter::Trace trace = viewer.meter.trace([](const FrameCost& cost) { return cost.frameMs; });
    const float top = 1.1F * *std::max_element(trace.begin(), trace.end());
    ImGui::PlotLines("##history", trace.data(), static_cast<int>(trace.size()), 0, nullptr, 0, top,
                     {ImGui::GetContentRegionAvail().x, lines(3)});
    rendererNote(viewer);
    ImGui::End();
}

void transportPanel(Viewer& viewer) {
    beginPanel("Transport", {0.5F, 1}, 0);
    transportButtons(viewer);
    ImGui::End();
}

void helpPanel(const Viewer& viewer) {
    const auto row = [](const char* input, const char* effect) {
        label(input, 5);
        ImGui::TextUnformatted(effect);
    };
    beginPanel("Help", {1, 1}, 18);
    row("Drag", "Orbit");
    row("Wheel", "Zoom");
    if (viewer.scene.effect().preview.burstOnClick) row("Click", "Another burst");
    for (const KeyBinding& binding : keyBindings()) row(binding.label, binding.help);
    ImGui::End();
}

void problemPanel(const Viewer& viewer) {
    beginPanel("Problem", {0.5F, 0.5F}, 36);
    ImGui::PushTextWrapPos();
    ImGui::TextColored(palette::warning, "%s", viewer.problem.c_str());
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace

void showPanels(Viewer& viewer) {
    if (!viewer.problem.empty()) problemPanel(viewer);
    if (!viewer.panelsShown) return;
    if (viewer.twin) return showComparisonPanels(viewer);
    galleryPanel(viewer);
    figuresPanel(viewer);
    transportPanel(viewer);
    // In a small window the help would cover the other panels.
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    if (viewer.helpShown && size.x > lines(72) && size.y > lines(44)) helpPanel(viewer);
}

}  // namespace spindrift::samples
