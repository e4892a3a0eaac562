#include "program/viewer/panels.hpp"

#include "program/viewer/controls.hpp"
#include "program/viewer/overlay.hpp"

#include <imgui.h>

#include <algorithm>
#include <string>

namespace spindrift::samples {
namespace {

/// Lengths are in lines of text, so that they follow the display's scale.
float lines(float count) {
    return count * ImGui::GetFontSize();
}

/// The anchor is a place in the window: (0, 0) top left, (1, 1) bottom right. A width of 0 fits the content.
void beginPanel(const char* name, ImVec2 anchor, float width) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float margin = lines(1);
    const ImVec2 room(size.x - 2 * margin, size.y - 2 * margin);
    ImGui::SetNextWindowPos({margin + anchor.x * room.x, margin + anchor.y * room.y}, ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSize({lines(width), 0});
    ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
}

void heading(const char* text, const ImVec4& color) {
    ImGui::PushFont(Overlay::headingFont());
    ImGui::TextColored(color, "%s", text);
    ImGui::PopFont();
}

void note(const std::string& text) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text.c_str());
    ImGui::PopTextWrapPos();
}

/// Leaves the cursor where the value goes.
void label(const char* text, float width) {
    ImGui::TextDisabled("%s", text);
    ImGui::SameLine(lines(width));
}

std::string grouped(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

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
    ImGui::End();
}

void figuresPanel(const Viewer& viewer) {
    constexpr float column = 7;
    const Meter::Reading& reading = viewer.meter.reading();
    beginPanel("Figures", {1, 0}, 18);
    heading((std::string(modeName(viewer)) + " mode").c_str(),
            viewer.scene.options().mode == Mode::Gpu ? palette::accent : palette::warning);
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

    const auto& history = viewer.meter.history();
    const float top = 1.1F * *std::max_element(history.begin(), history.end());
    ImGui::PlotLines("##history", history.data(), static_cast<int>(history.size()), 0, nullptr, 0, top,
                     {ImGui::GetContentRegionAvail().x, lines(3)});
    note(std::string(versionName(viewer.api)) + (viewer.renderer.software ? " in software, on " : " on ") +
         viewer.renderer.name);
    ImGui::End();
}

void transportPanel(Viewer& viewer) {
    const auto button = [&](const char* text, void (*action)(Viewer&)) {
        if (ImGui::Button(text, {lines(5.5F), 0})) action(viewer);
        ImGui::SameLine();
    };
    beginPanel("Transport", {0.5F, 1}, 0);
    button(viewer.paused ? "Play" : "Pause", togglePause);
    button("Step", stepOnce);
    button("Restart", restart);
    button("GPU/CPU", switchMode);
    ImGui::Text("%8.2f s", viewer.scene.time());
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
    galleryPanel(viewer);
    figuresPanel(viewer);
    transportPanel(viewer);
    // In a small window the help would cover the other panels.
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    if (viewer.helpShown && size.x > lines(72) && size.y > lines(44)) helpPanel(viewer);
}

}  // namespace spindrift::samples
