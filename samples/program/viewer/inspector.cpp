#include "program/viewer/inspector.hpp"

#include "program/editor/completion.hpp"
#include "program/editor/emitters.hpp"
#include "program/editor/labels.hpp"
#include "program/editor/properties.hpp"
#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/inspector_rows.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>

#include <utility>

namespace spindrift::samples {
namespace {

/// Shows a tab, and returns whether it is the open one.
bool beginTab(const std::string& name, bool hasErrors) {
    ImGui::PushStyleColor(ImGuiCol_Text, hasErrors ? palette::warning : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    const bool selected = ImGui::BeginTabItem(name.c_str());
    ImGui::PopStyleColor();
    landmark(name);
    return selected;
}

/// Each owner has its own folds and selected stops, but all share the tab and how far it is scrolled.
template <class Rows>
void finishTab(std::size_t owner, Rows rows) {
    ImGui::BeginChild("rows");
    landmarkAt("inspector", ImGui::GetWindowPos(),
               toImVec(toVec(ImGui::GetWindowPos()) + toVec(ImGui::GetWindowSize())));
    ImGui::PushID(static_cast<int>(owner));
    rows();
    ImGui::PopID();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

/// Shows a tab for each group, and one for the keys that are left.
void emitterTabs(const Property& emitter, const RowLocation& location, std::size_t number) {
    std::vector<std::size_t> others;
    bool othersHaveErrors = false;
    for (std::size_t i = 0; i < emitter.size(); ++i) {
        const Property part = emitter[i];
        const RowLocation partLocation = location.child(emitter, i);
        if (part.kind() == Property::Kind::Group) {
            const bool isOpen = beginTab(wordsFor(part.key()), partLocation.hasErrors());
            rowMenu(part, partLocation);
            if (isOpen) finishTab(number, [&] { showBody(part, partLocation); });
        } else if (part.key() != "name") {
            others.push_back(i);
            othersHaveErrors = othersHaveErrors || partLocation.hasErrors();
        }
    }
    if (!beginTab("Other", othersHaveErrors)) return;
    finishTab(number, [&] {
        for (const std::size_t index : others) showRow(emitter, index, location);
    });
}

void effectTab(const Property& effect, const RowLocation& location) {
    if (!beginTab("Effect", hasErrorAt(location.inspection.viewer.document.errors(), "preview"))) return;
    finishTab(0, [&] {
        for (std::size_t i = 0; i < effect.size(); ++i) {
            if (effect[i].key() == "preview") showBody(effect[i], location.child(effect, i));
        }
        for (std::size_t i = 0; i < effect.size(); ++i) {
            if (effect[i].kind() == Property::Kind::Text) showRow(effect, i, location);
        }
    });
}

/// An emitter keeps its switches in the tree through a change of name.
void nameField(Editor& editor, Effect& effect) {
    const std::string before = displayName(effect, editor.selected);
    std::string name = effect.emitters[editor.selected].name;
    requireGlyphs(name);
    ImGui::AlignTextToFramePadding();
    sectionTitle("Emitter");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::PushID(static_cast<int>(editor.selected));
    const bool changed = ImGui::InputTextWithHint("##name", "No name", &name, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    landmark("name", name);
    if (!changed) return;
    renameEmitter(effect, editor.selected, name);
    for (std::set<std::string>* names : {&editor.visibility.muted, &editor.visibility.soloed, &editor.folded}) {
        if (names->erase(before) > 0) names->insert(displayName(effect, editor.selected));
    }
}

}  // namespace

void showInspector(Viewer& viewer) {
    const std::size_t selected = viewer.editor.selected;
    Inspection inspection{viewer, viewer.document.effect()};
    ImGui::PushID(viewer.document.name().c_str());
    nameField(viewer.editor, inspection.effect);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {lines(0.45F), lines(0.23F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {lines(0.31F), lines(0.31F)});
    if (ImGui::BeginTabBar("parts", ImGuiTabBarFlags_NoTooltip)) {
        const Property root(inspection.effect);
        const RowLocation top{inspection};
        for (std::size_t i = 0; i < root.size(); ++i) {
            if (root[i].key() != "emitters") continue;
            emitterTabs(root[i][selected], top.child(root, i).child(root[i], selected), selected);
        }
        effectTab(root, top);
        ImGui::EndTabBar();
    }
    ImGui::PopStyleVar(2);
    ImGui::PopID();

    if (!inspection.isVerbatim) {
        completeEdit(viewer.document.effect().emitters[selected], inspection.effect.emitters[selected], unitOf(viewer));
    }
    viewer.document.edit(std::move(inspection.effect));
}

}  // namespace spindrift::samples
