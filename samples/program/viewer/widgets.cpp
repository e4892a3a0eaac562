#include "program/viewer/widgets.hpp"

#include "program/viewer/fonts.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace spindrift::samples {

float lines(float count) {
    // Dear ImGui's font size includes the room above and below the letters.
    constexpr float letterShare = 13.0F / 15;
    return count * letterShare * ImGui::GetFontSize();
}

Region viewportInWindow(const Viewer& viewer) {
    const glm::vec2 window = toVec(ImGui::GetIO().DisplaySize);
    return {viewer.viewport.corner * window, viewer.viewport.size * window};
}

bool isClickReleased() {
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) && toVec(ImGui::GetMouseDragDelta()) == glm::vec2(0);
}

std::string formatted(const char* format, double number) {
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), format, number);
    return text.data();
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

void sectionTitle(const char* text) {
    ImGui::PushFont(fontOf(Typeface::Strong));
    ImGui::TextUnformatted(text);
    ImGui::PopFont();
}

void clippedText(const std::string& text, ImVec2 min, ImVec2 max, ImU32 color) {
    requireGlyphs(text);
    const ImVec4 clip(min.x, min.y, max.x, max.y);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {min.x, std::floor((min.y + max.y - ImGui::GetFontSize()) / 2)},
                                        color, text.c_str(), nullptr, 0, &clip);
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

bool switchButton(const char* text, bool on, const char* help) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(on ? ImGuiCol_Header : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetStyleColorVec4(on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool pressed = toolButton(text, 0, help);
    ImGui::PopStyleColor(2);
    return pressed;
}

bool beginMenu(const char* text, bool enabled) {
    const bool isOpen = ImGui::BeginMenu(text, enabled);
    if (!isOpen) landmark(text);
    return isOpen;
}

bool menuItem(const char* text, const char* keys, bool enabled, bool isTicked) {
    requireGlyphs(text);
    const bool chosen = ImGui::MenuItem(text, keys, isTicked, enabled);
    landmark(text, enabled ? "" : "disabled");
    return chosen;
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

void scrollToItem() {
    const float top = ImGui::GetWindowPos().y;
    const float above = std::min(ImGui::GetItemRectMin().y - top, 0.0F);
    const float below = std::max(ImGui::GetItemRectMax().y - top - ImGui::GetWindowHeight(), 0.0F);
    if (above + below != 0) ImGui::SetScrollY(ImGui::GetScrollY() + above + below);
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
    if (!viewer.cpuSide) button("Edit", toggleEditor);
    ImGui::Text("%8.2f s", viewer.scene.time());
}

}  // namespace spindrift::samples
