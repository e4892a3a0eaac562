#include "program/viewer/parameter_panel.hpp"

#include "program/viewer/color_field.hpp"
#include "program/viewer/icons.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

namespace spindrift::samples {
namespace {

/// Returns whether the value was changed.
bool parameterField(const ParameterControl& control, ParameterValue& value, float width) {
    constexpr float changePerPixel = 0.02F;
    if (value.length == Color::length()) return colorButton(value.components, width, true);
    ImGui::SetNextItemWidth(width);
    float& first = value.components.x;
    const bool changed = value.length > 1 ? ImGui::DragScalarN("##vector", ImGuiDataType_Float, &first, value.length,
                                                               changePerPixel, nullptr, nullptr, "%.3g")
                                          : ImGui::SliderFloat("##number", &first, control.least, control.greatest,
                                                               control.isWhole ? "%.0f" : "%.2f");
    landmark("", formatted("%g", first));
    if (value.length == 1) value = first;
    return changed;
}

void parameterRow(Viewer& viewer, const ParameterControl& control) {
    constexpr float nameLines = 5.5F;
    const LandmarkScope scope("parameter/" + control.name);
    const Parameters& set = viewer.scene.options().parameters;
    const auto found = set.find(control.name);
    const bool isSet = found != set.end() && found->second;
    ParameterValue value = isSet ? *found->second : control.resting;

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({lines(nameLines), ImGui::GetFrameHeight()});
    clippedText(control.name, corner, ImGui::GetItemRectMax(),
                ImGui::GetColorU32(isSet ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    ImGui::SameLine(0, 0);
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x;
    if (parameterField(control, value, width)) setParameter(viewer, control.name, value);
    ImGui::SameLine();
    if (iconButton(Icon::Remove, "Reset", "Go back to the effect as it is written", isSet)) {
        setParameter(viewer, control.name, {});
    }
}

}  // namespace

void showParameters(Viewer& viewer, const std::vector<ParameterControl>& controls) {
    sectionTitle("Parameters");
    tooltip("Try the values that a game can set. They are not saved.");
    ImGui::BeginChild("parameters");
    if (controls.empty()) note("Right-click a key in the inspector to let a game change it.");
    if (!viewer.editor.parameterProblem.empty()) {
        ImGui::SetNextWindowPos(ImGui::GetWindowPos(), ImGuiCond_Always, {0, 1});
        ImGui::SetNextWindowSize({ImGui::GetWindowWidth(), 0});
        ImGui::BeginTooltip();
        warning(viewer.editor.parameterProblem);
        ImGui::EndTooltip();
        if (!ImGui::IsAnyItemActive()) viewer.editor.parameterProblem.clear();
    }
    for (const ParameterControl& control : controls) {
        ImGui::PushID(control.name.c_str());
        parameterRow(viewer, control);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace spindrift::samples
