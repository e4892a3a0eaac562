#include "program/viewer/inspector_rows.hpp"

#include "program/editor/emitters.hpp"
#include "program/editor/labels.hpp"
#include "program/editor/properties.hpp"
#include "program/viewer/asset_picker.hpp"
#include "program/viewer/curve_editor.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/gradient_editor.hpp"
#include "program/viewer/icons.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>

namespace spindrift::samples {
namespace {

using Kind = Property::Kind;

constexpr float labelLines = 10.5F;

/// Returns the kind of a list's values if its items are stops: Number for a curve, and Rgba for a gradient.
std::optional<Kind> stopKindOf(const Property& list) {
    if (list.kind() != Kind::List) return {};
    const bool wasEmpty = list.size() == 0;
    const Property item = wasEmpty ? list.append() : list[0];
    const std::optional<Kind> kind =
        item.kind() == Kind::Stop ? std::optional(item.child("value").kind()) : std::nullopt;
    if (wasEmpty) list.erase(0);
    return kind;
}

bool hasBody(const Property& property) {
    const Kind kind = property.kind();
    if (kind == Kind::MinMax || property.size() == 0) return false;
    return kind == Kind::Variant || kind == Kind::Optional ? hasBody(property[0]) : true;
}

/// A row starts folded when its head already shows all that is set.
bool startsUnfolded(const Property& property, bool isDefault) {
    if (property.kind() == Kind::Animated) return property[1].size() + property[2].size() > 0;
    return property.kind() != Kind::Group || (!property.choice() && !isDefault);
}

float roomAfterSquare(float width) {
    return width - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x;
}

void showHead(const Property& property, const RowLocation& location, float width);

void optionalHead(const Property& optional, const RowLocation& location, float width) {
    if (bool given = optional.size() > 0; ImGui::Checkbox("##given", &given)) {
        given ? appendValid(optional) : optional.erase(0);
    }
    landmark("given");
    if (optional.size() == 0) return;
    ImGui::SameLine();
    showHead(optional[0], location, roomAfterSquare(width));
}

/// Stands in for the head of spawn.from, so that one choice makes a sub-emitter that works.
void parentHead(Inspection& inspection, float width) {
    Effect& effect = inspection.effect;
    const std::size_t index = inspection.viewer.editor.selected;
    const std::optional<SpawnFrom>& from = effect.emitters[index].spawn.from;
    if (!beginChoices(from ? from->emitter : "None", width)) return;
    if (choiceItem("None", !from)) setParent(effect, index, {});
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (descendsFrom(effect, i, index)) continue;
        if (choiceItem(displayName(effect, i), parentOf(effect, index) == i)) setParent(effect, index, i);
    }
    ImGui::EndCombo();
}

void listHead(const Property& list, float width) {
    const std::optional<Kind> stops = stopKindOf(list);
    const float half = itemWidth(width, 2);
    if (!stops || list.size() == 0) {
        if (toolButton("Add", half, "", list.size() < list.greatestSize())) appendValid(list);
    } else if (toolButton("Clear", half, "Remove all the stops. To remove one, right-click it.",
                          list.leastSize() == 0)) {
        while (list.size() > 0) list.erase(0);
    }
    if (stops != Kind::Number) return;
    ImGui::SameLine();
    curvePresetButton(list, half);
}

void choiceHead(const Property& property, float width) {
    if (property.choices().empty()) return ImGui::Dummy({0, ImGui::GetFrameHeight()});
    // A range shares the row with the words that can take its place, as in a lifetime.
    const auto isRange = [&] { return property.kind() == Kind::Variant && property[0].kind() == Kind::MinMax; };
    const bool wasRange = isRange();
    if (choiceField(property, wasRange ? 0 : width)) makeValid(property);
    if (!wasRange || !isRange()) return;
    ImGui::SameLine();
    rangeField(property[0], roomAfterSquare(width));
}

void showHead(const Property& property, const RowLocation& location, float width) {
    switch (property.kind()) {
        case Kind::Flag:
            return flagField(property);
        case Kind::Number:
        case Kind::Count:
            return numberField(property, width);
        case Kind::Text:
            return textField(property, width);
        case Kind::File:
            return fileField(location.inspection.viewer, property, location.path, width);
        case Kind::Vector:
            return vectorField(property, width);
        case Kind::Rgba:
            return colorField(property, width);
        case Kind::MinMax:
            return rangeField(property, width);
        case Kind::Animated:
            return rangeField(property.child("start"), width);
        case Kind::Optional:
            if (location.keyInEmitter() == "spawn.from") return parentHead(location.inspection, width);
            return optionalHead(property, location, width);
        case Kind::List:
            return listHead(property, width);
        case Kind::Enum:
        case Kind::Variant:
        case Kind::Group:
        case Kind::Stop:
            return choiceHead(property, width);
    }
}

std::string helpFor(const Property& property, const RowLocation& location) {
    std::string details = location.keyInEmitter().empty() ? location.path : location.keyInEmitter();
    for (const std::string& part : {std::string(property.unit()), rangeText(property)}) {
        if (!part.empty()) details += "; " + part;
    }
    return std::string(property.help()) + (property.help().empty() ? "" : "\n") + details;
}

/// An item of a list is named after the list, as "Force 2" is.
std::string labelOf(const Property& parent, std::size_t index, const RowLocation& location) {
    if (location.keyInEmitter() == "spawn.from") return "Parent";
    if (parent.kind() != Kind::List) return wordsFor(parent[index].key());
    std::string noun = parent.key().empty() ? "Item" : wordsFor(parent.key());
    if (noun.ends_with('s')) noun.pop_back();
    return noun + " " + std::to_string(index + 1);
}

/// Shows a row's label, leaves the cursor where the head goes, and returns whether the body is unfolded.
bool showLabel(const Property& property, const std::string& text, bool isDefault, const RowLocation& location) {
    const bool folds = hasBody(property);
    const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_NoTreePushOnOpen | (folds ? 0 : ImGuiTreeNodeFlags_Leaf) |
                                     (startsUnfolded(property, isDefault) ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    const ImVec4& plain = ImGui::GetStyleColorVec4(isDefault ? ImGuiCol_TextDisabled : ImGuiCol_Text);
    ImGui::AlignTextToFramePadding();
    ImGui::PushStyleColor(ImGuiCol_Text, location.hasErrors() ? palette::warning : plain);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool unfolded = ImGui::TreeNodeEx("label", flags, "%s", text.c_str());
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    landmark("label", text);
    if (ImGui::IsItemHovered()) tooltip(helpFor(property, location));
    rowMenu(property, location);
    // The open state is stored, because otherwise the row would fold by itself as soon as its default changed back.
    if (folds && unfolded) ImGui::GetStateStorage()->SetBool(ImGui::GetID("label"), true);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), lines(labelLines)));
    return unfolded;
}

/// Shows the rows after the start, which is in the head. A new end begins as a copy of the start, so that switching it
/// on changes little. An easing needs an end, so it comes and goes with it.
void animatedBody(const Property& animated, const RowLocation& location) {
    const Property end = animated.child("end");
    const bool hadEnd = end.size() > 0;
    for (std::size_t i = 1; i < animated.size(); ++i) {
        if (hadEnd || animated[i].key() != "easing") showRow(animated, i, location);
    }
    if (end.size() == 0) animated.child("easing").choose(static_cast<std::size_t>(Easing::Linear));
    if (!hadEnd && end.size() > 0 && !location.inspection.isVerbatim) copyValue(animated.child("start"), end[0]);
}

/// Returns whether a row has no use just now. A sub-emitter has no schedule, and its parent is chosen in the head.
bool isIdle(const Property& parent, std::size_t index, const RowLocation& parentLocation) {
    const std::string group = parentLocation.keyInEmitter();
    const std::string_view key = parent[index].key();
    const Inspection& inspection = parentLocation.inspection;
    const std::optional<SpawnFrom>& from = inspection.effect.emitters[inspection.viewer.editor.selected].spawn.from;
    if (group == "spawn") return from && key != "from" && parent.isDefault(index);
    if (group != "spawn.from") return false;
    return key == "emitter" || (key == (from->on == Trigger::Life ? "count" : "rate") && parent.isDefault(index));
}

}  // namespace

void showRow(const Property& parent, std::size_t index, const RowLocation& parentLocation) {
    const Property property = parent[index];
    const RowLocation location = parentLocation.child(parent, index);
    const LandmarkScope scope(location.keyInEmitter().empty() ? location.path : location.keyInEmitter());
    const bool isItem = parent.kind() == Kind::List;
    const bool isDefault = parent.kind() == Kind::Group ? parent.isDefault(index) : !isItem && property.size() == 0;

    ImGui::PushID(static_cast<int>(index));
    const bool unfolded = showLabel(property, labelOf(parent, index, location), isDefault, location);
    const float width = ImGui::GetContentRegionAvail().x;
    const float right = ImGui::GetCursorPosX() + width;
    showHead(property, location, isItem ? roomAfterSquare(width) : width);
    bool removed = false;
    if (isItem) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(right - ImGui::GetFrameHeight());
        removed = iconButton(Icon::Remove, "Remove", "Remove", parent.size() > parent.leastSize());
    }
    if (unfolded && hasBody(property)) {
        ImGui::Indent();
        ImGui::PushID("body");
        showBody(property, location);
        ImGui::PopID();
        ImGui::Unindent();
    }
    ImGui::PopID();
    if (removed) parent.erase(index);
}

void showBody(const Property& property, const RowLocation& location) {
    const Kind kind = property.kind();
    const std::optional<Kind> stops = stopKindOf(property);
    if (stops == Kind::Number) return curveEditor(property);
    if (stops == Kind::Rgba)
        return gradientEditor(property, location.inspection.viewer.editor.gradients[location.path]);
    if (kind == Kind::Animated) return animatedBody(property, location);
    if (kind == Kind::Optional || kind == Kind::Variant) return showBody(property[0], location.child(property, 0));
    for (std::size_t i = 0; i < property.size(); ++i) {
        if (!isIdle(property, i, location)) showRow(property, i, location);
    }
}

}  // namespace spindrift::samples
