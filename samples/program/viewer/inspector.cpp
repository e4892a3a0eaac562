#include "program/viewer/inspector.hpp"

#include "program/editor/emitters.hpp"
#include "program/editor/properties.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/stop_editor.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

// A row is a label and a head, which is the control beside it. Its body is the rows under it, which fold away.
namespace spindrift::samples {
namespace {

using Kind = Property::Kind;

constexpr float labelLines = 11.5F;

struct Location {
    std::string path;
    const Errors& errors;

    Location child(const Property& parent, std::size_t index) const { return {childPath(parent, path, index), errors}; }
};

bool isCurveOrGradient(const Property& property) {
    return property.kind() == Kind::List && property.size() > 0 && property[0].kind() == Kind::Stop;
}

bool hasBody(const Property& property) {
    const Kind kind = property.kind();
    if (kind == Kind::MinMax || property.size() == 0) return false;
    if (kind == Kind::Variant && property[0].kind() != Kind::Group) return true;
    return kind == Kind::Variant || kind == Kind::Optional ? hasBody(property[0]) : true;
}

/// A row starts folded when its head already shows all that is set.
bool startsUnfolded(const Property& property) {
    if (property.kind() == Kind::Animated) return property[1].size() + property[2].size() > 0;
    return property.kind() != Kind::Group || !property.choice();
}

void showHead(const Property& property, float width);

void optionalHead(const Property& optional, float width) {
    if (bool given = optional.size() > 0; ImGui::Checkbox("##given", &given)) {
        given ? appendValid(optional) : optional.erase(0);
    }
    if (optional.size() == 0) return;
    ImGui::SameLine();
    showHead(optional[0], width - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
}

void listHead(const Property& list) {
    if (!isCurveOrGradient(list)) {
        if (toolButton("Add", lines(5), "", list.size() < list.greatestSize())) appendValid(list);
        return;
    }
    const bool cleared = toolButton("Clear", lines(5), "", list.leastSize() == 0);
    while (cleared && list.size() > 0) list.erase(0);
    ImGui::SameLine();
    ImGui::TextDisabled("?");
    tooltip("Click to add a stop, drag to move it, and right-click to remove it.");
}

void showHead(const Property& property, float width) {
    switch (property.kind()) {
        case Kind::Flag:
            return flagField(property);
        case Kind::Number:
        case Kind::Count:
            return numberField(property, width);
        case Kind::Text:
        case Kind::File:
            return textField(property, width);
        case Kind::Vector:
            return vectorField(property, width);
        case Kind::Rgba:
            return colorField(property, width);
        case Kind::MinMax:
            return rangeField(property, width);
        case Kind::Animated:
            return rangeField(property.child("start"), width);
        case Kind::Optional:
            return optionalHead(property, width);
        case Kind::List:
            return listHead(property);
        case Kind::Enum:
        case Kind::Variant:
        case Kind::Group:
        case Kind::Stop:
            if (property.choices().empty()) return ImGui::Dummy({0, ImGui::GetFrameHeight()});
            if (choiceField(property, width)) makeValid(property);
    }
}

std::string helpFor(const Property& property) {
    std::string details(property.unit());
    const std::string range = rangeText(property);
    details += (details.empty() || range.empty() ? "" : "; ") + range;
    return std::string(property.help()) + (details.empty() || property.help().empty() ? "" : "\n") + details;
}

/// Shows a row's label, leaves the cursor where the head goes, and returns whether the body is unfolded.
bool showLabel(const Property& property, const std::string& text, bool isDefault, const Location& location) {
    const bool folds = hasBody(property);
    const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_NoTreePushOnOpen | (folds ? 0 : ImGuiTreeNodeFlags_Leaf) |
                                     (startsUnfolded(property) ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    const ImVec4& plain = ImGui::GetStyleColorVec4(isDefault ? ImGuiCol_TextDisabled : ImGuiCol_Text);
    ImGui::AlignTextToFramePadding();
    ImGui::PushStyleColor(ImGuiCol_Text, hasErrorAt(location.errors, location.path) ? palette::warning : plain);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {lines(0.1F), ImGui::GetStyle().FramePadding.y});
    const bool unfolded = ImGui::TreeNodeEx("label", flags, "%s", text.c_str());
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (ImGui::IsItemHovered()) tooltip(helpFor(property));
    // The open state is stored, because otherwise the row would fold by itself as soon as its default changed back.
    if (folds && unfolded) ImGui::GetStateStorage()->SetBool(ImGui::GetID("label"), true);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), lines(labelLines)));
    return unfolded;
}

void showBody(const Property& property, const Location& location);

/// Shows the row of one of the parent's children.
void showRow(const Property& parent, std::size_t index, const Location& parentLocation) {
    const Property property = parent[index];
    const Location location = parentLocation.child(parent, index);
    const bool isItem = parent.kind() == Kind::List;
    const std::string key(property.key().empty() ? "value" : property.key());
    const bool isDefault = parent.kind() == Kind::Group ? parent.isDefault(index) : !isItem && property.size() == 0;

    ImGui::PushID(static_cast<int>(index));
    const bool unfolded = showLabel(property, isItem ? "[" + std::to_string(index) + "]" : key, isDefault, location);
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const float side = ImGui::GetFrameHeight();
    showHead(property, right - ImGui::GetCursorPosX() - (isItem ? side + ImGui::GetStyle().ItemSpacing.x : 0));
    bool removed = false;
    if (isItem) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(right - side);
        removed = toolButton("x", side, "Remove", parent.size() > parent.leastSize());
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

/// Shows the rows after the start, which is in the head. A new end begins as a copy of the start, so that switching it
/// on changes little. An easing needs an end, so it comes and goes with it.
void animatedBody(const Property& animated, const Location& location) {
    const Property end = animated.child("end");
    const bool hadEnd = end.size() > 0;
    for (std::size_t i = 1; i < animated.size(); ++i) {
        if (hadEnd || animated[i].key() != "easing") showRow(animated, i, location);
    }
    if (end.size() == 0) animated.child("easing").choose(static_cast<std::size_t>(Easing::Linear));
    if (!hadEnd && end.size() > 0) copyValue(animated.child("start"), end[0]);
}

void showBody(const Property& property, const Location& location) {
    const Kind kind = property.kind();
    if (isCurveOrGradient(property)) return stopEditor(property);
    if (kind == Kind::Animated) return animatedBody(property, location);
    if (kind == Kind::Optional || (kind == Kind::Variant && property[0].kind() == Kind::Group)) {
        return showBody(property[0], location);
    }
    for (std::size_t i = 0; i < property.size(); ++i) showRow(property, i, location);
}

template <class Rows>
void showTab(const std::string& name, bool hasErrors, Rows rows) {
    ImGui::PushStyleColor(ImGuiCol_Text, hasErrors ? palette::warning : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    const bool selected = ImGui::BeginTabItem(name.c_str());
    ImGui::PopStyleColor();
    if (!selected) return;
    ImGui::BeginChild("rows");
    rows();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

/// Shows a tab for each group, and one for the keys that are left.
void emitterTabs(const Property& emitter, const Location& location, int number) {
    const auto showEmitterTab = [number](const std::string& name, bool hasErrors, auto rows) {
        showTab(name, hasErrors, [&] {
            ImGui::PushID(number);  // Each emitter has its own folds and selected stops, but they share the tab.
            rows();
            ImGui::PopID();
        });
    };
    std::vector<std::size_t> others;
    bool othersHaveErrors = false;
    for (std::size_t i = 0; i < emitter.size(); ++i) {
        const Property part = emitter[i];
        const Location partLocation = location.child(emitter, i);
        const bool hasErrors = hasErrorAt(location.errors, partLocation.path);
        if (part.kind() == Kind::Group) {
            showEmitterTab(std::string(part.key()), hasErrors, [&] { showBody(part, partLocation); });
        } else if (part.key() != "name") {
            others.push_back(i);
            othersHaveErrors = othersHaveErrors || hasErrors;
        }
    }
    showEmitterTab("other", othersHaveErrors, [&] {
        for (const std::size_t index : others) showRow(emitter, index, location);
    });
}

void effectTab(const Property& effect, const Location& location) {
    showTab("effect", hasErrorAt(location.errors, "preview"), [&] {
        for (std::size_t i = 0; i < effect.size(); ++i) {
            if (effect[i].key() != "emitters") showRow(effect, i, location);
        }
    });
}

}  // namespace

void inspect(Effect& effect, std::size_t emitter, const Errors& errors) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Emitter");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::PushID(static_cast<int>(emitter));
    if (std::string name = effect.emitters[emitter].name; ImGui::InputTextWithHint("##name", "no name", &name)) {
        renameEmitter(effect, emitter, name);
    }
    ImGui::PopID();

    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {lines(0.45F), lines(0.23F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {lines(0.31F), lines(0.31F)});
    if (ImGui::BeginTabBar("parts")) {
        const Property root(effect);
        const Property emitters = root.child("emitters");
        emitterTabs(emitters[emitter], Location{"emitters", errors}.child(emitters, emitter),
                    static_cast<int>(emitter));
        effectTab(root, {{}, errors});
        ImGui::EndTabBar();
    }
    ImGui::PopStyleVar(2);
}

}  // namespace spindrift::samples
