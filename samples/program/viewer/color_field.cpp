#include "program/viewer/color_field.hpp"

#include "program/editor/colors.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

namespace spindrift::samples {
namespace {

Color scaledColor(const Color& color, float factor) {
    return {glm::vec3(color) * factor, color.a};
}

/// Returns whether the swatch was pressed.
bool swatch(const Color& color, float width, bool hasAlpha) {
    const float intensity = intensityOf(color);
    const Color hue = scaledColor(color, 1 / intensity);
    const ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoDragDrop | ImGuiColorEditFlags_NoTooltip |
                                      (hasAlpha ? ImGuiColorEditFlags_AlphaPreviewHalf : ImGuiColorEditFlags_NoAlpha);
    const bool pressed =
        ImGui::ColorButton("##color", {hue.r, hue.g, hue.b, hue.a}, flags, {width, ImGui::GetFrameHeight()});
    landmark("");
    if (intensity > 1) {
        const bool isLight = glm::dot(glm::vec3(hue), {0.3F, 0.6F, 0.1F}) > 0.45F;
        const ImVec2 corner = ImGui::GetItemRectMin();
        clippedText(formatted("×%.3g", intensity), {corner.x + lines(0.5F), corner.y}, ImGui::GetItemRectMax(),
                    isLight ? IM_COL32_BLACK : IM_COL32_WHITE);
    }
    return pressed;
}

/// Takes the effect file's #rrggbb or #rrggbbaa, and ignores a text that is not yet either.
bool hexField(Color& hue, float width, bool hasAlpha) {
    std::string text = hexOf(hue, hasAlpha);
    ImGui::SetNextItemWidth(width);
    const bool isTyped = ImGui::InputText("##hex", &text, ImGuiInputTextFlags_AutoSelectAll);
    landmark("hex");
    const std::optional<Color> typed = isTyped ? colorFromHex(text) : std::nullopt;
    if (typed) hue = {glm::vec3(*typed), hasAlpha ? typed->a : hue.a};
    return typed.has_value();
}

bool picker(Color& color, bool hasAlpha) {
    constexpr float widthLines = 19;
    constexpr float greatestIntensity = 1000;
    // The intensity is remembered while the picker is open, since a darkened hue no longer tells it.
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("intensity"), 1);
    float intensity = ImGui::IsWindowAppearing() ? intensityOf(color) : kept;
    if (intensityOf(color) > 1.001F * intensity) intensity = intensityOf(color);
    kept = intensity;
    Color hue = scaledColor(color, 1 / intensity);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    landmarkAt("picker", corner, {corner.x + lines(widthLines / 2), corner.y + lines(widthLines / 2)});
    ImGui::SetNextItemWidth(lines(widthLines));
    bool changed = ImGui::ColorPicker4("##picker", &hue.r,
                                       ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                           ImGuiColorEditFlags_DisplayRGB | ImGuiColorEditFlags_Float |
                                           (hasAlpha ? ImGuiColorEditFlags_AlphaBar : ImGuiColorEditFlags_NoAlpha));
    changed |= hexField(hue, lines(widthLines), hasAlpha);
    ImGui::SetNextItemWidth(lines(widthLines));
    changed |= ImGui::DragFloat("##intensity", &intensity, intensity / 100, 1, greatestIntensity, "Intensity ×%.2f");
    landmark("intensity");
    tooltip("Multiplies red, green and blue. Above 1, the colour is brighter than white, and blooms more.");
    if (!changed) return false;
    intensity = std::clamp(intensity, 1.0F, greatestIntensity);
    ImGui::GetStateStorage()->SetFloat(ImGui::GetID("intensity"), intensity);
    color = scaledColor(glm::clamp(hue, 0.0F, 1.0F), intensity);
    return true;
}

}  // namespace

bool colorButton(Color& color, float width, bool hasAlpha) {
    if (swatch(color, width, hasAlpha)) ImGui::OpenPopup("picker");
    if (!ImGui::BeginPopup("picker")) return false;
    const bool changed = picker(color, hasAlpha);
    ImGui::EndPopup();
    return changed;
}

}  // namespace spindrift::samples
