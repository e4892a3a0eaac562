#include "program/viewer/field_widgets.hpp"

#include "program/editor/labels.hpp"
#include "program/editor/properties.hpp"
#include "program/viewer/color_field.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>
#include <glm/gtc/type_ptr.hpp>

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
    const bool isChanged = ImGui::DragScalar("##number", ImGuiDataType_Double, &changed, static_cast<float>(speed),
                                             nullptr, nullptr, format.c_str());
    landmark("", formatted("%g", number));
    if (!isChanged) return number;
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
        const LandmarkScope scope(LandmarkScope::within(range[end].key()));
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
    landmark("");
}

void numberField(const Property& number, float width) {
    std::string_view unit = width > lines(10) ? number.unit() : "";
    if (unit.starts_with("1/")) unit.remove_prefix(1);  // Beside the number, the 1 would read as a digit.
    number.setNumber(draggedNumber(number, number.number(), width, std::string(unit)));
}

void textField(const Property& text, float width) {
    const char* const hint = text.kind() == Property::Kind::File ? "File name" : "";
    ImGui::SetNextItemWidth(width);
    if (std::string typed = text.text(); ImGui::InputTextWithHint("##text", hint, &typed)) text.setText(typed);
    requireGlyphs(text.text());
    landmark("", text.text());
}

bool choiceField(const Property& property, float width) {
    const std::optional<std::size_t> chosen = choiceBox(property.choices(), property.choice(), width);
    if (chosen) property.choose(*chosen);
    return chosen.has_value();
}

void vectorField(const Property& vector, float width) {
    const std::span<float> components = vector.components();
    for (std::size_t i = 0; i < components.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        const LandmarkScope scope(LandmarkScope::within(std::string_view("xyzw").substr(i, 1)));
        ImGui::PushID(static_cast<int>(i));
        components[i] =
            static_cast<float>(draggedNumber(vector, components[i], itemWidth(width, components.size()), {}));
        ImGui::PopID();
    }
}

void colorField(const Property& color, float width) {
    Color value = glm::make_vec4(color.components().data());
    if (colorButton(value, width, true))
        std::copy_n(glm::value_ptr(value), Color::length(), color.components().begin());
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
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(both ? ImGuiCol_Header : ImGuiCol_Button));
    if (toolButton("~", side, both ? "Give every particle one value" : "Draw from a range")) both = !both;
    ImGui::PopStyleColor();

    state.SetBool(isRange, both);
    if (!both) copyValue(range[0], range[1]);
}

bool beginChoices(const std::string& shown, float width) {
    requireGlyphs(shown);
    const glm::vec2 corner = toVec(ImGui::GetCursorScreenPos());
    const glm::vec2 size(std::max(width, ImGui::GetFrameHeight()), ImGui::GetFrameHeight());
    if (ImGui::IsRectVisible({size.x, 1}) &&
        ImGui::IsRectVisible(toImVec(corner + size - 1.0F), toImVec(corner + size))) {
        landmarkAt("choice", toImVec(corner), toImVec(corner + size), shown);
    }
    ImGui::SetNextItemWidth(size.x);
    return ImGui::BeginCombo("##choice", shown.c_str(),
                             ImGuiComboFlags_HeightLargest | (width > 0 ? 0 : ImGuiComboFlags_NoPreview));
}

bool choiceItem(const std::string& text, bool isChosen) {
    requireGlyphs(text);
    const bool pressed = ImGui::Selectable(text.c_str(), isChosen);
    landmark(text);
    return pressed && !isChosen;
}

std::optional<std::size_t> choiceBox(const std::vector<std::string_view>& names, std::optional<std::size_t> chosen,
                                     float width) {
    std::optional<std::size_t> newlyChosen;
    if (!beginChoices(chosen ? wordsFor(names[*chosen]) : "Custom", width)) return newlyChosen;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (choiceItem(wordsFor(names[i]), i == chosen)) newlyChosen = i;
    }
    ImGui::EndCombo();
    return newlyChosen;
}

void captioned(const char* caption, float width, const std::function<void(float)>& field) {
    constexpr float captionLines = 4.3F;
    const LandmarkScope scope(LandmarkScope::within(caption));
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", caption);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + lines(captionLines));
    ImGui::PushID(caption);
    field(width - lines(captionLines));
    ImGui::PopID();
}

}  // namespace spindrift::samples
