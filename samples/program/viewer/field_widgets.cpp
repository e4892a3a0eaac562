#include "program/viewer/field_widgets.hpp"

#include "program/editor/properties.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

/// A pixel of dragging changes a number by a hundredth of itself, so that one control serves every magnitude.
double draggedNumber(const Property& property, double number, float width, const std::string& unit) {
    const bool isWhole = property.kind() == Property::Kind::Count;
    // These are the least changes for a pixel, which let a number be dragged away from zero.
    constexpr double minWholeSpeed = 0.1;
    constexpr double minFractionSpeed = 0.004;
    const double speed = std::max(std::abs(number) / 100, isWhole ? minWholeSpeed : minFractionSpeed);
    const std::string format = (isWhole ? "%.0f" : "%.6g") + (unit.empty() ? "" : " " + unit);
    double changed = number;
    ImGui::SetNextItemWidth(width);
    if (!ImGui::DragScalar("##number", ImGuiDataType_Double, &changed, static_cast<float>(speed), nullptr, nullptr,
                           format.c_str())) {
        return number;
    }
    if (!ImGui::GetIO().WantTextInput) {
        const double scale = std::max(std::pow(10.0, -std::floor(std::log10(speed))), 1.0);
        changed = std::round(changed * scale) / scale;
    }
    changed = std::clamp(changed, property.least(), property.greatest());
    return property.allows(changed) ? changed : number;
}

void endField(const Property& range, std::size_t end, float width) {
    const Property value = range[end];
    ImGui::PushID(static_cast<int>(end));
    if (value.kind() == Property::Kind::Number) numberField(value, width);
    if (value.kind() == Property::Kind::Vector) vectorField(value, width);
    if (value.kind() == Property::Kind::Rgba) colorField(value, width);
    ImGui::PopID();
}

bool endsDiffer(const Property& range) {
    if (range[0].kind() == Property::Kind::Number) return range[0].number() != range[1].number();
    const std::span<float> min = range[0].components();
    return !std::equal(min.begin(), min.end(), range[1].components().begin());
}

void bothEnds(const Property& range, float width) {
    const bool stacked = range[0].kind() == Property::Kind::Vector;
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const ImGuiID lastHeld = ImGui::GetID("held");
    for (const int end : {0, 1}) {
        if (end == 1 && !stacked) ImGui::SameLine();
        ImGui::BeginGroup();
        endField(range, static_cast<std::size_t>(end), stacked ? width : itemWidth(width, 2));
        ImGui::EndGroup();
        if (ImGui::IsItemActive()) state.SetInt(lastHeld, end);
    }
    // The ends are not ordered while the user types, because the 2 on the way to 25 must not push the other end down.
    if (!ImGui::GetIO().WantTextInput) keepInOrder(range, static_cast<std::size_t>(state.GetInt(lastHeld)));
}

}  // namespace

void flagField(const Property& flag) {
    if (bool on = flag.flag(); ImGui::Checkbox("##flag", &on)) flag.setFlag(on);
}

void numberField(const Property& number, float width) {
    std::string_view unit = width > lines(10) ? number.unit() : "";
    if (unit.starts_with("1/")) unit.remove_prefix(1);  // Beside the number, the 1 would read as a digit.
    number.setNumber(draggedNumber(number, number.number(), width, std::string(unit)));
}

void textField(const Property& text, float width) {
    const char* const hint = text.kind() == Property::Kind::File ? "file name" : "";
    ImGui::SetNextItemWidth(width);
    if (std::string typed = text.text(); ImGui::InputTextWithHint("##text", hint, &typed)) text.setText(typed);
}

bool choiceField(const Property& property, float width) {
    const std::vector<std::string_view> choices = property.choices();
    const std::optional<std::size_t> before = property.choice();
    ImGui::SetNextItemWidth(width);
    const std::string shown(before ? choices[*before] : "custom");
    if (!ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) return false;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (ImGui::Selectable(std::string(choices[i]).c_str(), i == before) && i != before) property.choose(i);
    }
    ImGui::EndCombo();
    return property.choice() != before;
}

void vectorField(const Property& vector, float width) {
    const std::span<float> components = vector.components();
    for (std::size_t i = 0; i < components.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        ImGui::PushID(static_cast<int>(i));
        components[i] =
            static_cast<float>(draggedNumber(vector, components[i], itemWidth(width, components.size()), {}));
        ImGui::PopID();
    }
}

void colorField(const Property& color, float width) {
    constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_HDR | ImGuiColorEditFlags_Float |
                                          ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_AlphaPreviewHalf;
    float* const rgba = color.components().data();
    if (ImGui::ColorButton("##color", {rgba[0], rgba[1], rgba[2], rgba[3]}, flags | ImGuiColorEditFlags_NoDragDrop,
                           {width, ImGui::GetFrameHeight()})) {
        ImGui::OpenPopup("picker");
    }
    if (!ImGui::BeginPopup("picker")) return;
    ImGui::SetNextItemWidth(lines(20));
    ImGui::ColorPicker4("##picker", rgba, flags | ImGuiColorEditFlags_NoSidePreview);
    ImGui::EndPopup();
}

void rangeField(const Property& range, float width) {
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const ImGuiID isRange = ImGui::GetID("isRange");
    // The choice is remembered, so that the field stays a range while its ends pass through being equal.
    bool both = endsDiffer(range) || state.GetBool(isRange);
    const float side = ImGui::GetFrameHeight();
    const float room = width - side - ImGui::GetStyle().ItemSpacing.x;
    const float left = ImGui::GetCursorPosX();

    ImGui::BeginGroup();
    both ? bothEnds(range, room) : endField(range, 0, room);
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width - side);
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(both ? ImGuiCol_ButtonHovered : ImGuiCol_FrameBg));
    if (toolButton("~", side, both ? "Give every particle one value" : "Draw from a range")) both = !both;
    ImGui::PopStyleColor();

    state.SetBool(isRange, both);
    if (!both) copyValue(range[0], range[1]);
}

}  // namespace spindrift::samples
