#include "program/viewer/panels.hpp"

#include "program/text.hpp"
#include "program/viewer/comparison_panels.hpp"
#include "program/viewer/controls.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/editor_panels.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"
#include "scene/catalogue.hpp"

#include <imgui.h>

#include <algorithm>
#include <string>

namespace spindrift::samples {
namespace {

void galleryItem(Viewer& viewer, const std::string& name) {
    ImGui::PushID(name.c_str());
    if (ImGui::Selectable(("  " + fileNameOf(name)).c_str(), name == viewer.document.name()))
        openDocument(viewer, name);
    landmark(name);
    ImGui::PopID();
}

/// Two columns let all the samples fit a small window.
void galleryGroup(Viewer& viewer, const SampleGroup& group) {
    ImGui::TextDisabled("%s", group.name.c_str());
    if (!ImGui::BeginTable(group.name.c_str(), 2, ImGuiTableFlags_SizingStretchSame)) return;
    for (const std::string& name : group.samples) {
        ImGui::TableNextColumn();
        galleryItem(viewer, name);
    }
    ImGui::EndTable();
}

void galleryPanel(Viewer& viewer) {
    beginPanel("Gallery", {0, 0}, 16);
    heading("Spindrift", palette::accent);
    ImGui::Separator();
    // The user's files come before the samples. Each name is copied, since opening an effect may change the list.
    static const std::size_t samples = sampleNames().size();
    for (std::size_t i = 0; i + samples < viewer.gallery.size(); ++i)
        galleryItem(viewer, std::string(viewer.gallery[i]));
    for (const SampleGroup& group : sampleGroups()) galleryGroup(viewer, group);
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
    ImGui::TextUnformatted(reading.live ? formatCount(*reading.live).c_str() : "-");
    label("Update", column);
    ImGui::Text("%.2f ms", reading.updateMs);
    label("Draw", column);
    ImGui::Text("%.2f ms", reading.drawMs);
    label("Sent", column);
    ImGui::Text("%s B/frame", formatCount(reading.uploadBytes).c_str());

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
        label(input, 6.5F);
        ImGui::TextUnformatted(effect);
    };
    beginPanel("Help", {1, 1}, 18);
    row("Drag", "Orbit");
    row("Right drag", "Pan");
    row("Wheel", "Zoom");
    if (viewer.scene.effect().preview.burstOnClick) row("Click", "Another burst");
    for (const KeyBinding& binding : keyBindings()) row(binding.label, binding.help);
    ImGui::End();
}

/// Keeps only the first few lines, so that the panel leaves the effect in view.
std::string abridged(const std::string& text) {
    constexpr int maxLines = 6;
    constexpr std::size_t maxCharacters = 800;
    std::size_t end = 0;
    for (int line = 0; line < maxLines && end < text.size(); ++line) end = text.find('\n', end + 1);
    end = std::min(end, maxCharacters);
    return end < text.size() ? text.substr(0, end) + " ..." : text;
}

void noticePanel(Viewer& viewer) {
    Document& document = viewer.document;
    Errors errors = document.reloadErrors();
    // Errors are held back while the user types, since a half-typed value is often wrong for a moment.
    if (!ImGui::GetIO().WantTextInput) errors.insert(errors.end(), document.errors().begin(), document.errors().end());
    errors.insert(errors.end(), viewer.engineErrors.begin(), viewer.engineErrors.end());
    if (errors.empty() && viewer.problem.empty() && !document.inConflict()) return;

    const auto [corner, size] = viewportInWindow(viewer);
    beginPanelAt("Notices", {corner.x + size.x / 2, corner.y + lines(1)},
                 {std::clamp(size.x - lines(2), lines(12), lines(44)), 0}, {0.5F, 0});
    if (!errors.empty()) {
        warning(abridged(toString(errors)));
        landmark("errors", toString(errors));
        note("The last good version plays meanwhile, or a stand-in if there was none.");
        if (document.canMendText() && toolButton("Mend the text", 0, "Edit the file's text here")) mendText(viewer);
    }
    if (document.inConflict()) {
        warning(fileNameOf(document.name()) + " has changed on disk, and you have unsaved edits.");
        if (toolButton("Load the file", 0, "Undo brings your edits back")) document.revert();
        ImGui::SameLine();
        if (toolButton("Keep my edits", 0, "Saving will replace the file")) document.keepEdits();
    }
    if (!viewer.problem.empty()) {
        warning(abridged(viewer.problem));
        landmark("problem", viewer.problem);
        if (toolButton("Dismiss", 0, "")) viewer.problem.clear();
    }
    ImGui::End();
}

void galleryPanels(Viewer& viewer) {
    galleryPanel(viewer);
    figuresPanel(viewer);
    transportPanel(viewer);
    // In a small window the help would cover the other panels.
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    if (viewer.helpShown && size.x > lines(78) && size.y > lines(50)) helpPanel(viewer);
}

}  // namespace

void showPanels(Viewer& viewer) {
    keepSelectionInRange(viewer);
    viewer.viewport = {};
    if (viewer.panelsShown) {
        const auto panels = viewer.cpuSide        ? showComparisonPanels
                            : viewer.editor.shown ? showEditorPanels
                                                  : galleryPanels;
        panels(viewer);
    }
    noticePanel(viewer);
    showDialog(viewer);
}

}  // namespace spindrift::samples
