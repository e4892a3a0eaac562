#include "program/viewer/widgets.hpp"

#include "program/viewer/overlay.hpp"

namespace spindrift::samples {

float lines(float count) {
    return count * ImGui::GetFontSize();
}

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

void label(const char* text, float width) {
    ImGui::TextDisabled("%s", text);
    ImGui::SameLine(lines(width));
}

const ImVec4& modeColor(Mode mode) {
    return mode == Mode::Gpu ? palette::accent : palette::warning;
}

void modeHeading(Mode mode) {
    heading((std::string(modeName(mode)) + " mode").c_str(), modeColor(mode));
}

void rendererNote(const Viewer& viewer) {
    note(std::string(versionName(viewer.api)) + (viewer.renderer.software ? " in software, on " : " on ") +
         viewer.renderer.name);
}

void transportButtons(Viewer& viewer) {
    const auto button = [&](const char* text, void (*action)(Viewer&)) {
        if (ImGui::Button(text, {lines(5.5F), 0})) action(viewer);
        ImGui::SameLine();
    };
    button(viewer.paused ? "Play" : "Pause", togglePause);
    button("Step", stepOnce);
    button("Restart", restart);
    if (!viewer.twin) button("GPU/CPU", switchMode);
    button(viewer.twin ? "Single" : "Compare", toggleComparison);
    ImGui::Text("%8.2f s", viewer.scene.time());
}

}  // namespace spindrift::samples
