#include "program/viewer/widgets.hpp"

#include "program/viewer/fonts.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"

#include <cmath>

namespace spindrift::samples {

float lines(float count) {
    // Dear ImGui's font size includes the room above and below the letters.
    constexpr float letterShare = 13.0F / 15;
    return count * letterShare * ImGui::GetFontSize();
}

void beginPanel(const char* name, ImVec2 anchor, float width) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float margin = lines(1);
    const ImVec2 room(size.x - 2 * margin, size.y - 2 * margin);
    beginPanelAt(name, {margin + anchor.x * room.x, margin + anchor.y * room.y}, {lines(width), 0}, anchor);
}

void beginPanelAt(const char* name, ImVec2 place, ImVec2 size, ImVec2 pivot) {
    ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void heading(const char* text, const ImVec4& color) {
    requireGlyphs(text);
    ImGui::PushFont(fontOf(Typeface::Heading));
    ImGui::TextColored(color, "%s", text);
    ImGui::PopFont();
}

void note(const std::string& text) {
    requireGlyphs(text);
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text.c_str());
    ImGui::PopTextWrapPos();
}

void warning(const std::string& text) {
    requireGlyphs(text);
    ImGui::PushTextWrapPos();
    ImGui::TextColored(palette::warning, "%s", text.c_str());
    ImGui::PopTextWrapPos();
}

void tooltip(const std::string& text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    requireGlyphs(text);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(lines(26));
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool toolButton(const char* text, float width, const char* help, bool enabled) {
    requireGlyphs(text);
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(text, {width, 0});
    ImGui::EndDisabled();
    landmark(text);
    tooltip(help);
    return pressed;
}

float itemWidth(float width, std::size_t items) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((width + gap) / static_cast<float>(items) - gap);
}

std::string fileNameOf(const std::string& name) {
    requireGlyphs(name);
    return name.substr(name.find_last_of("/\\") + 1);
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
        landmark(text);
        ImGui::SameLine();
    };
    button(viewer.paused ? "Play" : "Pause", togglePause);
    button("Step", stepOnce);
    button("Restart", restart);
    if (!viewer.cpuSide) button("GPU/CPU", switchMode);
    button(viewer.cpuSide ? "Single" : "Compare", toggleComparison);
    if (!viewer.cpuSide) button(viewer.editor.shown ? "Gallery" : "Edit", toggleEditor);
    ImGui::Text("%8.2f s", viewer.scene.time());
}

}  // namespace spindrift::samples
