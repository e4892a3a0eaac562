#include "program/viewer/inspector.hpp"

#include "program/editor/completion.hpp"
#include "program/editor/emitters.hpp"
#include "program/editor/labels.hpp"
#include "program/editor/properties.hpp"
#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/icons.hpp"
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
void showRows(std::size_t owner, Rows rows) {
    ImGui::BeginChild("rows");
    landmarkAt("inspector", ImGui::GetWindowPos(),
               toImVec(toVec(ImGui::GetWindowPos()) + toVec(ImGui::GetWindowSize())));
    ImGui::PushID(static_cast<int>(owner));
    rows();
    ImGui::PopID();
    ImGui::EndChild();
}

template <class Rows>
void finishTab(std::size_t owner, Rows rows) {
    showRows(owner, rows);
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
        ImGui::PushID("preview");
        for (std::size_t i = 0; i < effect.size(); ++i) {
            if (effect[i].key() == "preview") showBody(effect[i], location.child(effect, i));
        }
        ImGui::PopID();
        for (std::size_t i = 0; i < effect.size(); ++i) {
            if (effect[i].kind() == Property::Kind::Text) showRow(effect, i, location);
        }
    });
}

/// Shows each row that matches the search, under the key of what holds it. Returns whether there was any.
bool showMatches(const Property& parent, const RowLocation& location, const std::string& search) {
    using enum Property::Kind;
    bool hasMatches = false;
    bool hasCaption = false;
    for (std::size_t i = 0; i < parent.size(); ++i) {
        const Property::Kind kind = parent[i].kind();
        // The name has a field of its own, which keeps the links to it whole.
        const bool isName = location.keyInEmitter().empty() && parent[i].key() == "name";
        if (!parent[i].key().empty() && !isName && matchesSearch(parent[i].key(), search)) {
            if (!std::exchange(hasCaption, true)) note(wordsFor(location.keyInEmitter()));
            showRow(parent, i, location);
            hasMatches = true;
        } else if (kind == Group || kind == Optional || kind == Variant || kind == List) {
            ImGui::PushID(static_cast<int>(i));
            if (showMatches(parent[i], location.child(parent, i), search)) {
                hasMatches = true;
                hasCaption = false;
            }
            ImGui::PopID();
        }
    }
    return hasMatches;
}

void searchField(std::string& search) {
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - style.ItemSpacing.x);
    ImGui::InputTextWithHint("##search", "Search", &search, ImGuiInputTextFlags_AutoSelectAll);
    landmark("Search");
    ImGui::SameLine();
    if (iconButton(Icon::Remove, "End search", "Show the tabs again", !search.empty())) search.clear();
}

/// An emitter keeps its switches in the tree through a change of name.
void nameField(Editor& editor, Effect& effect) {
    const std::string before = displayName(effect, editor.selected);
    std::string name = effect.emitters[editor.selected].name;
    requireGlyphs(name);
    ImGui::AlignTextToFramePadding();
    sectionTitle("Emitter");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(0.52F * ImGui::GetContentRegionAvail().x);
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
    ImGui::SameLine();
    searchField(viewer.editor.search);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {lines(0.45F), lines(0.23F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {lines(0.31F), lines(0.31F)});
    const Property root(inspection.effect);
    const RowLocation top{inspection};
    std::size_t list = 0;
    while (root[list].key() != "emitters") ++list;
    const Property emitter = root[list][selected];
    const RowLocation location = top.child(root, list).child(root[list], selected);
    if (!viewer.editor.search.empty()) {
        showRows(selected, [&] {
            if (!showMatches(emitter, location, viewer.editor.search)) note("No key of this emitter has that name.");
        });
    } else if (ImGui::BeginTabBar("parts", ImGuiTabBarFlags_NoTooltip)) {
        emitterTabs(emitter, location, selected);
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
